//! The most and the least that a world may have.

/// The longest side of a world. No coordinate of a point is farther from zero, m.
pub(crate) const MAX_SIDE: f64 = 100_000.0;
pub(super) const MIN_COLUMNS: usize = 10;
pub(crate) const MAX_PADS: usize = 100;
pub(crate) const MAX_ROCKS: usize = 200;
/// Of all rocks together.
pub(crate) const MAX_ROCK_POINTS: usize = 10_000;
pub(crate) const MAX_CURRENTS: usize = 100;
/// In a route.
pub(crate) const MAX_STOPS: usize = 100;
/// In the name of a deck.
pub(crate) const MAX_NAME_CHARACTERS: usize = 40;
