//! The cost of each operation, in the work units of a [`Budget`](crate::budget::Budget).

use crate::config::Constants;

/// The most work that one flight by a pilot may take, which is a second or two on one core.
pub(crate) const WHOLE_FLIGHT: u64 = 50_000_000;

/// The cost of placing the rocket's outline.
pub(crate) const OUTLINE: u64 = 3;
/// The cost of placing the boat on the waves.
pub(crate) const BOAT: u64 = 6;
/// The cost of finding the water's height at one place.
pub(crate) const WAVES: u64 = 4;
/// The cost of finding the outline's lowest point over some columns.
pub(crate) const UNDERSIDE: u64 = 3;

/// The cost of looking for obstacles in one box.
pub(crate) const BOX: u64 = 2;
/// How many pads or sides of rock can be tested against a box for one unit.
pub(crate) const SHAPES_PER_UNIT: u64 = 8;

/// The most work that a replay spends on looking for contacts in ticks that are known to have none.
pub(crate) const MAX_RECHECK_WORK: u64 = 10_000_000;

/// How many sides of rock can be looked at for one unit.
pub(crate) const ROCK_SIDES_PER_UNIT: u64 = 4;

/// The cost of one pass over every current and pad of a world.
pub(crate) fn of_pads_and_currents(config: &Constants) -> u64 {
    (config.currents.len() / 2 + config.pads.len() / 8) as u64
}

/// The cost of one tick, not counting the pilot's planning or the search for contacts.
pub(crate) fn of_tick(config: &Constants) -> u64 {
    4 + of_pads_and_currents(config)
}

/// The cost of generating the world for one seed.
pub(crate) fn of_world(config: &Constants) -> u64 {
    8 * u64::from(config.world.width)
}

/// The cost of checking a config after a change to it, and of rebuilding its rock map.
pub(crate) fn of_config_check(config: &Constants) -> u64 {
    let corners: usize = config.rocks.iter().map(|rock| rock.points.len()).sum();
    let ground = config.terrain.points.as_ref().map_or(0, Vec::len);
    of_world(config) + (20 * ground + corners * corners / 10) as u64
}
