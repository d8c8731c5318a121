//! What there is to see at one moment: all that drawing needs besides the world.

use super::scene::Scene;
use super::{Boat, DeckId, Flight, Phase, Rocket, World};
use crate::physics::lerp;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    /// Seconds from lift-off.
    pub clock: f64,
    pub phase: Phase,
    pub rocket: Rocket,
    /// In a world with no boat, the target.
    pub boat: Boat,
    pub target: DeckId,
    pub stops_made: usize,
}

impl Pose {
    pub fn of(flight: &Flight) -> Self {
        Self {
            clock: flight.clock(),
            phase: flight.phase(),
            rocket: *flight.rocket(),
            boat: flight.boat(),
            target: flight.target(),
            stops_made: flight.stops().len(),
        }
    }

    pub fn scene<'a>(&self, world: &'a World) -> Scene<'a> {
        Scene { world, time: self.clock, phase: self.phase, rocket: self.rocket, target: self.target }
    }

    /// The pose a `share` of the way from this one to `next`.
    pub fn part_way(&self, next: &Self, share: f64) -> Self {
        // With no boat, a new target is another pad, and there is no deck between the two.
        let (from, to) = (if self.target == next.target { &self.boat } else { &next.boat }, &next.boat);
        Self {
            clock: lerp(self.clock, next.clock, share),
            rocket: self.rocket.part_way(&next.rocket, share),
            boat: Boat {
                x: lerp(from.x, to.x, share),
                y: lerp(from.y, to.y, share),
                vx: lerp(from.vx, to.vx, share),
                vy: lerp(from.vy, to.vy, share),
                slope: lerp(from.slope, to.slope, share),
                ..*to
            },
            ..*next
        }
    }
}
