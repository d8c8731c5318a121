//! What things cost, for searches that must be bounded. The unit of work is one tick of motion in open air.
//!
//! Work is counted and never timed, so a bounded search gives the same answer on every machine.

/// Placing the rocket's outline.
pub(crate) const OUTLINE: u64 = 3;
/// Placing the boat on the waves.
pub(crate) const BOAT: u64 = 6;
/// Finding the water's height at one place.
pub(crate) const WAVES: u64 = 4;
/// Finding the outline's lowest point over some columns.
pub(crate) const UNDERSIDE: u64 = 3;

/// The most that is spent on looking for contacts in ticks that are known to have none.
pub(crate) const MOST_RECHECKED: u64 = 10_000_000;

/// How many sides of rock can be looked at for one unit.
pub(super) const ROCK_SIDES: u64 = 4;
