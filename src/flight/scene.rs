//! A flight at one moment, as the rules judge it.

use super::outline::Outline;
use super::{DeckId, Phase, Rocket, World};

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
