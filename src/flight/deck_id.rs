//! Names one of the things that a route can lead to.

use crate::config::{BOAT_NAME, Constants};

/// One of a world's decks. As a flight's target or a stop of its route, it may also be a gate or a load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DeckId {
    /// The boat.
    Boat,
    /// The pad at this index of [`World::pads`](super::World::pads).
    Pad(usize),
    /// The gate at this index of the config's `gates`.
    Gate(usize),
    /// The load at this index of the config's `loads`.
    Load(usize),
}

impl DeckId {
    /// Whether this is something to land on, and not a gate or a load.
    pub fn is_deck(self) -> bool {
        matches!(self, Self::Boat | Self::Pad(_))
    }

    /// The deck, gate or load that has this name.
    pub(crate) fn named(name: &str, config: &Constants) -> Option<Self> {
        let pad = config.pads.iter().position(|pad| pad.name == name).map(Self::Pad);
        pad.or_else(|| config.gates.iter().position(|gate| gate.name == name).map(Self::Gate))
            .or_else(|| config.loads.iter().position(|load| load.name == name).map(Self::Load))
            .or((name == BOAT_NAME && config.has_boat()).then_some(Self::Boat))
    }
}
