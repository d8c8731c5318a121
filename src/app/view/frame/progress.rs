//! How far the followed craft has got, which the decks show.

use crate::flight::DeckId;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RouteProgress {
    /// With no craft there is none, and every deck is lit.
    pub target: Option<DeckId>,
    pub standing: Option<DeckId>,
    pub stops_made: usize,
    /// Whether the crates of the last stop are still on their way.
    pub is_loading: bool,
}

impl RouteProgress {
    pub fn is_target(&self, deck: DeckId) -> bool {
        self.target.is_none_or(|target| target == deck)
    }
}
