//! Names one of the decks of a world.

use crate::config::{BOAT_NAME, Constants};

/// One of a world's decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
