//! The decks of a world: the boat, and pads, which are decks that do not move.

use super::boat::Boat;
use super::terrain::Terrain;
use super::world::World;
use crate::config::{BOAT_NAME, Constants, PadConfig, Span};

/// From a pad's top to its underside, m.
pub const PAD_THICKNESS_M: f64 = 1.0;

/// One of a world's decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DeckId {
    /// The boat.
    Boat,
    /// The pad at this index of [`World::pads`](super::World::pads).
    Pad(usize),
}

impl DeckId {
    /// The deck that a route or `start.on` calls by this name.
    pub(crate) fn named(name: &str, config: &Constants) -> Option<Self> {
        let pad = config.pads.iter().position(|pad| pad.name == name).map(Self::Pad);
        pad.or((name == BOAT_NAME && config.has_boat()).then_some(Self::Boat))
    }
}

/// A pad as it lies in one world.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pad {
    /// Unique in its world.
    pub name: String,
    /// Its middle, m.
    pub x: f64,
    /// Its top, m.
    pub y: f64,
    /// m.
    pub width: f64,
    /// Multiplies the score.
    pub bonus: f64,
    /// Taken on at the first stop there, kg.
    pub fuel: f64,
    /// Taken on at a stop of the route, kg; negative unloads.
    pub cargo: f64,
}

impl Pad {
    pub(super) fn new(pad: &PadConfig, config: &Constants, terrain: &Terrain) -> Self {
        let PadConfig { name, x, y, width, bonus, fuel, cargo } = pad.clone();
        let ground = terrain.heights()[pad.span().columns_within()].iter().copied().fold(f64::MIN, f64::max);
        Self { name, x, y: y.unwrap_or(config.pad_top_over(ground)), width, bonus, fuel, cargo }
    }

    /// From one end to the other.
    #[inline]
    pub(crate) fn span(&self) -> Span {
        Span::around(self.x, self.width / 2.0)
    }

    /// Whether it covers the middle of a column.
    pub(crate) fn covers(&self, column: usize) -> bool {
        self.span().distance_to(column as f64 + 0.5) == 0.0
    }

    /// Whether its slab is in a box, or touches it.
    #[inline]
    pub(crate) fn meets(&self, span: Span, bottom: f64, top: f64) -> bool {
        let own = self.span();
        bottom <= self.y
            && top >= self.y - PAD_THICKNESS_M
            && span.left <= own.right
            && span.right >= own.left
    }

    pub(super) fn deck(&self) -> Boat {
        Boat { x: self.x, y: self.y, vx: 0.0, vy: 0.0, slope: 0.0, slope_rate: 0.0, length: self.width }
    }
}

impl World {
    /// Every deck: the boat if there is one, and then the pads.
    pub fn decks(&self) -> impl Iterator<Item = DeckId> + Clone + use<> {
        self.has_boat().then_some(DeckId::Boat).into_iter().chain((0..self.pads().len()).map(DeckId::Pad))
    }

    /// One of its [decks](Self::decks).
    #[inline]
    pub fn deck(&self, deck: DeckId, time: f64) -> Boat {
        self.pad(deck).map_or_else(|| self.boat(time), Pad::deck)
    }

    /// `None` for the boat.
    pub fn pad(&self, deck: DeckId) -> Option<&Pad> {
        match deck {
            DeckId::Boat => None,
            DeckId::Pad(index) => self.pads().get(index),
        }
    }

    /// What a route calls a deck.
    pub fn deck_name(&self, deck: DeckId) -> &str {
        self.pad(deck).map_or(BOAT_NAME, |pad| &pad.name)
    }
}
