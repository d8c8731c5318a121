//! Values that are each in range, but do not fit together. No check here depends on the seed.

mod boat;
mod cannon;
mod decks;

use super::Constants;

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
    decks::check(config)?;
    if config.has_boat() {
        boat::check(config)?;
    }
    cannon::check(&config.cannon)
}
