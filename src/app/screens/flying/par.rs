//! The par of the flight on the screen, which is worked out on another thread while the player flies.

use std::sync::{Arc, OnceLock};

use crate::budget::Budget;
use crate::config::Config;
use crate::modes::mission::{self, Goals};

/// The par for one config and seed. Clones share the answer, so one thread can work it out for all of them.
#[derive(Clone)]
pub(super) struct Par {
    config: Config,
    pub seed: u64,
    /// The fuel in kg, or `None` where no landing was found.
    fuel: Arc<OnceLock<Option<f64>>>,
}

impl Par {
    /// A par that has yet to be worked out.
    pub fn new(config: &Config, seed: u64) -> Self {
        Self { config: config.clone(), seed, fuel: Arc::default() }
    }

    pub fn known(config: &Config, seed: u64, fuel: Option<f64>) -> Self {
        Self { fuel: Arc::new(fuel.into()), ..Self::new(config, seed) }
    }

    pub fn is_for(&self, config: &Config, seed: u64) -> bool {
        self.seed == seed && self.config == *config
    }

    pub fn is_known(&self) -> bool {
        self.fuel.get().is_some()
    }

    /// Finds a landing to set par by, unless par is known. This can take a second or two, so no frame may call it.
    pub fn work_out(&self, budget: &Budget) {
        if !self.is_known() {
            let fuel = mission::par_fuel(&self.config, self.seed, budget);
            if !budget.is_cancelled() {
                self.fuel.get_or_init(|| fuel);
            }
        }
    }

    /// What the stars require. Until par is known, the goals are those of a flight that has no par.
    pub fn goals(&self) -> Goals {
        Goals::new(&self.config, self.fuel.get().copied().flatten())
    }
}
