//! How far the followed craft has got, which the decks show.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {}
