//! A flight at one moment: the [`Scene`] that the rules judge, and the [`Pose`] that the window draws.

use super::outline::Outline;
use super::{Boat, DeckId, Flight, Phase, Rocket, World};
use crate::physics::lerp;

/// A snapshot of where everything is, for [`is_simulation_over`](super::collision::is_simulation_over) to judge. Get
/// one from [`Flight::scene`](super::Flight::scene), and change it as you like.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// The terrain, the sea, the decks and the rocks.
    pub world: &'a World,
    /// Seconds since lift-off. The time decides where the waves and the boat are.
    pub time: f64,
    /// Who is flying.
    pub phase: Phase,
    /// Where the rocket is.
    pub rocket: Rocket,
    /// The deck that an [`Approach`](super::Approach) is measured against. It has no part in what ends a flight.
    pub target: DeckId,
}

impl Scene<'_> {
    /// Whether any part of the rocket is past the left or right edge of the world. Exactly on an edge is not past it.
    pub fn is_past_an_edge(&self) -> bool {
        let (rocket, world) = (self.outline().span(), self.world.span());
        rocket.right > world.right || rocket.left < world.left
    }

    pub(crate) fn outline(&self) -> Outline {
        Outline::of(&self.rocket, &self.world.config().rocket)
    }
}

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

    /// The pose a `fraction` of the way from this one to `next`.
    pub fn part_way(&self, next: &Self, fraction: f64) -> Self {
        // With no boat, a change of target jumps to another pad, so the deck must not be interpolated.
        let (from, to) = (if self.target == next.target { &self.boat } else { &next.boat }, &next.boat);
        Self {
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
