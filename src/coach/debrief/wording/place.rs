//! Puts into words where something happened.

use super::Wording;
use crate::coach::debrief::finding::DeckOffset;
use crate::coach::debrief::numbers::{amount, as_shown};
use crate::flight::DeckId;

/// A height above or below the deck is not mentioned if it is less than this, in metres.
const LEVEL_M: f64 = 5.0;

impl Wording<'_> {
    /// For example, `the boat` or `pad "ridge"`.
    pub(super) fn deck(&self, deck: DeckId) -> String {
        let kind = match deck {
            DeckId::Boat => return "the boat".into(),
            DeckId::Pad(_) => "pad",
            DeckId::Gate(_) => "ring",
            DeckId::Load(_) => "load",
        };
        format!("{kind} \"{}\"", self.world.deck_name(deck))
    }

    /// For example, `the boat's middle` or `the middle of "ridge"`.
    pub(super) fn middle(&self, deck: DeckId) -> String {
        match deck {
            DeckId::Boat => "the boat's middle".into(),
            _ => format!("the middle of \"{}\"", self.world.deck_name(deck)),
        }
    }

    /// For example, `40 m left of the boat's middle`.
    pub(super) fn beside(&self, place: DeckOffset) -> String {
        format!("{} m {} of {}", gap(place), side(place.offset), self.middle(place.deck))
    }

    /// For example, `12 m above pad "ridge"`.
    pub(super) fn level(&self, place: DeckOffset) -> String {
        format!("{} {}", above(place.height), self.deck(place.deck))
    }

    /// For example, `40 m left of the middle of "ridge" and 12 m above it`.
    pub(super) fn place(&self, place: DeckOffset) -> String {
        match (place.is_in_line, place.height.abs() >= LEVEL_M) {
            (true, _) => self.level(place),
            (false, true) => format!("{} and {} it", self.beside(place), above(place.height)),
            (false, false) => self.beside(place),
        }
    }
}

pub(super) fn side(rightward: f64) -> &'static str {
    if rightward < 0.0 { "left" } else { "right" }
}

/// The distance from the middle of the deck, as the readout "off centre" shows it.
pub(super) fn gap(place: DeckOffset) -> String {
    as_shown(place.offset)
}

/// For example, `12 m above`.
pub(super) fn above(height: f64) -> String {
    format!("{} m {}", amount(height), if height < 0.0 { "below" } else { "above" })
}

/// For example, `40 m up`.
pub(super) fn up(height: f64) -> String {
    format!("{} m {}", amount(height), if height < 0.0 { "below the deck" } else { "up" })
}
