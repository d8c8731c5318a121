//! A way through a world to just above a deck, with room to spare. It knows shapes, and nothing of speed.

mod search;
mod smooth;
mod space;
#[cfg(test)]
mod tests;

use crate::budget::Budget;
use crate::flight::{DeckId, Rocket, World};
use crate::geometry::Point;
pub(super) use space::Space;

/// A course from a deck begins straight up, by at most this share of the ample room.
const CLIMB_AMPLES: f64 = 0.35;

/// Places for the rocket's centre, from where it is to just above the target as that lies at `time`.
///
/// There are at least two, and the rocket fits all along the lines between them. `None` if no way was found.
pub(crate) fn find(
    world: &World,
    from: &Rocket,
    target: DeckId,
    time: f64,
    budget: &Budget,
) -> Option<Vec<Point>> {
    find_in(&Space::new(world, from, budget), from, target, time)
}

/// The same, in a space that the caller goes on using.
pub(super) fn find_in(space: &Space, from: &Rocket, target: DeckId, time: f64) -> Option<Vec<Point>> {
    let here = from.centre();
    let is_low = from.resting_on().is_some() || !space.is_clear(here, space.cell / 2.0);
    let start = is_low.then(|| space.roomiest_over(here, CLIMB_AMPLES)).flatten().unwrap_or(here);
    let mut points = search::search(space, start, space.over_deck(target, time)?)?;
    if start != here {
        points.insert(0, here);
    }
    Some(smooth::smooth(space, points))
}
