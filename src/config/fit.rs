//! Values that are each in range, but do not fit together. No check here depends on the seed.

use super::keys::Constants;
use super::shoreline::Span;

pub(super) struct Misfit {
    /// The keys that could be changed to mend it, likeliest first.
    pub keys: &'static [&'static str],
    /// The index of the item at fault, if the first key is a list and one item is to blame.
    pub item: Option<usize>,
    pub problem: String,
}

impl Misfit {
    pub fn of(keys: &'static [&'static str], problem: String) -> Self {
        Self { keys, item: None, problem }
    }
}

pub(super) fn check(config: &Constants) -> Result<(), Misfit> {
    let misfit = |keys, problem| Err(Misfit::of(keys, problem));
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
    super::deck_fit::check(config)?;
    if config.has_boat() {
        check_boat(config)?;
    }
    super::cannon_fit::check(&config.cannon)
}

fn check_boat(config: &Constants) -> Result<(), Misfit> {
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
