//! Values that are each in range, but do not fit together. No check here depends on the seed.

use super::keys::Constants;

pub(super) struct Misfit {
    /// The keys that could be changed to mend it, likeliest first.
    pub keys: &'static [&'static str],
    pub problem: String,
}

pub(super) fn check(config: &Constants) -> Result<(), Misfit> {
    let misfit = |keys, problem| Err(Misfit { keys, problem });
    let width = f64::from(config.world.width);
    if config.rocket.width > width {
        return misfit(
            &["rocket.width", "world.width", "terrain.heights"],
            format!(
                "the rocket ({} m) is wider than the world ({width} m): rocket.width must be at most world.width",
                config.rocket.width
            ),
        );
    }
    if config.terrain.water_level >= config.world.height {
        return misfit(
            &["terrain.water_level", "world.height"],
            format!(
                "the water ({} m) fills the world ({} m): terrain.water_level must be below world.height",
                config.terrain.water_level, config.world.height
            ),
        );
    }

    let waters = config.waters();
    let longest = waters.iter().map(|water| water.length()).fold(0.0, f64::max);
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
                 shorten the boat, or put more ground below terrain.water_level",
                config.boat.length
            ),
        );
    }
    if longest < config.rocket.width && !config.start.is_given() {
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
        && let Some(room) = config.nearest_room(x, config.boat.length)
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
            ],
            format!(
                "the boat would not be wholly in the water: the nearest place for its centre is {} to {} m",
                room.left, room.right
            ),
        );
    }
    super::cannon_fit::check(&config.cannon)
}
