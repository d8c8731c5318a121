//! The limits on a world's size, and on the number of things in it.

/// The longest side of a world, in metres. No coordinate of a point may be farther from zero than this.
pub(crate) const MAX_SIDE: f64 = 100_000.0;
/// The strongest hull, in m/s.
pub(super) const MAX_HULL: f64 = 10_000.0;
pub(super) const MIN_COLUMNS: usize = 10;
pub(crate) const MAX_PADS: usize = 100;
pub(crate) const MAX_ROCKS: usize = 200;
/// The most points in all the rocks together.
pub(crate) const MAX_ROCK_POINTS: usize = 10_000;
pub(crate) const MAX_CURRENTS: usize = 100;
pub(crate) const MAX_GATES: usize = 200;
pub(crate) const MAX_LOADS: usize = 20;
pub(crate) const MAX_PROPS: usize = 100;
/// The most rocks and pads that move, counted together.
pub(crate) const MAX_MOVERS: usize = 50;
/// The fastest that any part of a rock or a pad may move, in m/s. The work of a tick grows with this speed.
pub(crate) const MAX_MOVER_SPEED: f64 = 10_000.0;
/// The most stops in a route.
pub(crate) const MAX_STOPS: usize = 100;
/// The most characters in the name of a pad, a gate or a load.
pub(crate) const MAX_NAME_CHARACTERS: usize = 40;
