//! How far the followed craft has got, which the decks show.

use super::footing::DeckId;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    pub standing: Option<DeckId>,
}
