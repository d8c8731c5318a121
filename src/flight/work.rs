//! What things cost, for searches that must be bounded. The unit of work is one tick of motion in open air.
//!
//! Work is counted and never timed, so a bounded search gives the same answer on every machine.

use super::bounds::Bounds;
use super::solids::Solids;
use crate::config::Span;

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
const ROCK_SIDES: u64 = 4;

/// One question to `is_simulation_over`, about a rocket within these bounds.
pub(crate) fn of_exact_test(bounds: &Bounds) -> u64 {
    let (solids, span) = (&bounds.from.world.solids, bounds.span());
    let is_near_a_rock = solids.is_near_a_rock(span, bounds.bottom, bounds.top);
    let rocks =
        if is_near_a_rock { 2 * UNDERSIDE + of_rocks(solids, Span::around(span.middle(), 0.0)) } else { 0 };
    2 * OUTLINE + BOAT + (WAVES + UNDERSIDE + rocks) * (span.length() as u64 + 1)
}

/// One exact question about the rocks over a span.
pub(super) fn of_rocks(solids: &Solids, span: Span) -> u64 {
    solids.rocks.as_ref().map_or(0, |rocks| 2 * rocks.cost(span) as u64 / ROCK_SIDES)
}
