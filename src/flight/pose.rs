//! What there is to see at one moment: all that drawing needs besides the world.

use super::{Boat, Flight, Phase, Rocket};
use crate::physics::lerp;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    /// Seconds from lift-off.
    pub clock: f64,
    pub phase: Phase,
    pub rocket: Rocket,
    pub boat: Boat,
}

impl Pose {
    pub fn of(flight: &Flight) -> Self {
        Self { clock: flight.clock(), phase: flight.phase(), rocket: *flight.rocket(), boat: flight.boat() }
    }

    /// The pose a `share` of the way from this one to `next`.
    pub fn part_way(&self, next: &Self, share: f64) -> Self {
        let (from, to) = (&self.boat, &next.boat);
        Self {
            clock: lerp(self.clock, next.clock, share),
            phase: next.phase,
            rocket: self.rocket.part_way(&next.rocket, share),
            boat: Boat {
                x: lerp(from.x, to.x, share),
                y: lerp(from.y, to.y, share),
                vx: lerp(from.vx, to.vx, share),
                vy: lerp(from.vy, to.vy, share),
                slope: lerp(from.slope, to.slope, share),
                ..*to
            },
        }
    }
}
