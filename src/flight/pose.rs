//! A flight at one moment, as the window draws it.

use super::{ActionState, Boat, DeckId, Flight, MoverStarts, Phase, Rocket, Scene, World};
use crate::geometry::between;
use crate::physics::lerp;

/// All that drawing needs to know about one moment, besides the world. Unlike a scene, it borrows nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    /// Seconds from lift-off.
    pub clock: f64,
    pub phase: Phase,
    pub rocket: Rocket,
    /// The boat, or the target deck in a world with no boat.
    pub boat: Boat,
    pub target: DeckId,
    pub stops_made: usize,
    pub action: ActionState,
    pub mover_starts: MoverStarts,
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
            action: *flight.action(),
            mover_starts: *flight.world().mover_starts(),
        }
    }

    pub fn scene<'a>(&self, world: &'a World) -> Scene<'a> {
        Scene { world, time: self.clock, phase: self.phase, rocket: self.rocket, target: self.target }
    }

    /// The pose a `fraction` of the way from this one to `next`.
    pub fn part_way(&self, next: &Self, fraction: f64) -> Self {
        // With no boat, a change of target jumps to another pad, so the deck must not be interpolated.
        let (from, to) = (if self.target == next.target { &self.boat } else { &next.boat }, &next.boat);
        let mut action = next.action;
        if let (Some(from), Some(to)) = (self.action.load, &mut action.load) {
            *to = to.with(
                between(from.centre(), to.centre(), fraction),
                between(from.velocity(), to.velocity(), fraction),
            );
        }
        Self {
            action,
            clock: lerp(self.clock, next.clock, fraction),
            rocket: self.rocket.part_way(&next.rocket, fraction),
            boat: Boat {
                x: lerp(from.x, to.x, fraction),
                y: lerp(from.y, to.y, fraction),
                vx: lerp(from.vx, to.vx, fraction),
                vy: lerp(from.vy, to.vy, fraction),
                slope: lerp(from.slope, to.slope, fraction),
                ..*to
            },
            ..*next
        }
    }
}
