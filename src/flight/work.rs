//! What things cost, in the units of a [`Budget`](crate::budget::Budget).

use crate::config::Constants;

/// The most for one flight by a pilot, from start to end, which is a second or two of one core.
pub(crate) const WHOLE_FLIGHT: u64 = 50_000_000;

/// Placing the rocket's outline.
pub(crate) const OUTLINE: u64 = 3;
/// Placing the boat on the waves.
pub(crate) const BOAT: u64 = 6;
/// Finding the water's height at one place.
pub(crate) const WAVES: u64 = 4;
/// Finding the outline's lowest point over some columns.
pub(crate) const UNDERSIDE: u64 = 3;

/// Looking for obstacles in one box.
pub(crate) const BOX: u64 = 2;
/// How many pads or sides of rock can be tested against a box for one unit.
pub(crate) const SHAPES: u64 = 8;

/// The most that is spent on looking for contacts in ticks that are known to have none.
pub(crate) const MOST_RECHECKED: u64 = 10_000_000;

/// How many sides of rock can be looked at for one unit.
pub(crate) const ROCK_SIDES: u64 = 4;

/// Passing over every current and pad of a world once.
pub(crate) fn of_items(config: &Constants) -> u64 {
    (config.currents.len() / 2 + config.pads.len() / 8) as u64
}

/// One tick of a whole flight, besides its pilot's plans and the search for contacts.
pub(crate) fn of_tick(config: &Constants) -> u64 {
    4 + of_items(config)
}

/// Making the world for one seed.
pub(crate) fn of_world(config: &Constants) -> u64 {
    8 * u64::from(config.world.width)
}

/// Checking a config after a change to it, and mapping its rocks again.
pub(crate) fn of_checking(config: &Constants) -> u64 {
    let corners: usize = config.rocks.iter().map(|rock| rock.points.len()).sum();
    let ground = config.terrain.points.as_ref().map_or(0, Vec::len);
    of_world(config) + (20 * ground + corners * corners / 10) as u64
}
