//! Path finding: a course through the world to just above a deck, with room to spare. It ignores speed.
//!
//! The *room* at a point is the rocket's clearance there: how far it could move along both axes and touch nothing.

mod search;
mod smooth;
mod space;
#[cfg(test)]
mod tests;

use crate::budget::Budget;
use crate::flight::{DeckId, Rocket, World};
use crate::geometry::{Point, distance, point};
pub(super) use space::FreeSpace;

/// A course from a deck begins with a vertical climb of at most this fraction of the ample room.
const CLIMB_AMPLES: f64 = 0.35;
/// A coarse search divides the straight line to the deck into this many cells.
const COARSE_CELLS: f64 = 400.0;

/// Finds a path for the rocket's centre, from where it is to just above where the target will be at `time`.
///
/// The path has at least two points, and the rocket fits all along the lines between them. Returns `None` if no path
/// was found.
pub(crate) fn find(
    world: &World,
    from: &Rocket,
    target: DeckId,
    time: f64,
    budget: &Budget,
) -> Option<Vec<Point>> {
    let (fine, deck) = (FreeSpace::new(world, from, budget), world.deck(target, time));
    // A fine search over a long distance would explore every nook, so a coarse search comes first.
    let factor = distance(from.centre(), point(deck.x, deck.y)) / (COARSE_CELLS * fine.cell);
    let coarse = || find_in(&FreeSpace::new(world, from, budget).coarser(factor), from, target, time);
    let mut points = (factor > 1.0).then(coarse).flatten().unwrap_or_default();
    // The fine search goes on from where the coarse one ends.
    let rest =
        points.pop().map_or(*from, |Point { x, y }| Rocket { x, y, standing: None, leaving: None, ..*from });
    points.extend(find_in(&fine, &rest, target, time)?);
    Some(points)
}

/// Runs one search at the resolution of `space`, which the caller can go on using, and smooths the result.
pub(super) fn find_in(space: &FreeSpace, from: &Rocket, target: DeckId, time: f64) -> Option<Vec<Point>> {
    let here = from.centre();
    let is_low = from.resting_on().is_some() || !space.is_clear(here, space.cell / 2.0);
    let start = is_low.then(|| space.roomiest_over(here, CLIMB_AMPLES)).flatten().unwrap_or(here);
    let mut points = search::search(space, start, space.over_deck(target, time)?)?;
    if start != here {
        points.insert(0, here);
    }
    Some(smooth::smooth(space, points))
}
