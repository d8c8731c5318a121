//! Whether there is water for the boat, and for the end of the boost.

use super::Misfit;
use crate::config::Constants;
use crate::geometry::Span;

pub(super) fn check(config: &Constants) -> Result<(), Misfit> {
    let misfit = |keys, problem| Err(Misfit::of(keys, problem));
    let longest_of = |waters: Vec<Span>| waters.into_iter().map(Span::length).fold(0.0, f64::max);
    let longest = longest_of(config.waters());
    if longest < config.boat.length {
        return misfit(
            &[
                "boat.length",
                "terrain.land_share",
                "terrain.heights",
                "terrain.points",
                "terrain.water_level",
                "world.width",
            ],
            format!(
                "there is no water for the boat: boat.length is {} m and the longest water is {longest} m; \
                 shorten the boat, put more ground below terrain.water_level, or set boat.present = false",
                config.boat.length
            ),
        );
    }
    let open = longest_of(config.boat_waters());
    if open < config.boat.length {
        return misfit(
            &["pads", "rocks", "boat.length"],
            format!(
                "there is no water for the boat: it keeps clear of pads and low rocks, which leave it {open} m, \
                 and boat.length is {} m; move them, shorten the boat, or set boat.present = false",
                config.boat.length
            ),
        );
    }
    if longest < config.rocket.width && config.has_boost() {
        return misfit(
            &[
                "rocket.width",
                "terrain.land_share",
                "terrain.heights",
                "terrain.points",
                "terrain.water_level",
                "world.width",
            ],
            format!(
                "the boost must end over water, but rocket.width is {} m and the longest water is {longest} m; \
                 narrow the rocket, widen the water, or give a [start]",
                config.rocket.width
            ),
        );
    }
    if let Some(x) = config.boat.x
        && let Some(room) = config.nearest_berth(x)
        && room.distance_to(x) > 0.0
    {
        return misfit(
            &[
                "boat.x",
                "boat.length",
                "terrain.land_share",
                "terrain.heights",
                "terrain.points",
                "world.width",
                "pads",
                "rocks",
            ],
            format!(
                "the boat would not be wholly in the water: the nearest place for its centre is {} to {} m",
                room.left, room.right
            ),
        );
    }
    Ok(())
}
