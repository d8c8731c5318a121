//! The par of the flight on the screen, which the autopilot works out on another thread while the player flies.

use std::sync::{Arc, OnceLock};

use crate::budget::Budget;
use crate::config::Config;
use crate::modes::mission::{self, Goals};

/// Its clones share their answer, so whichever thread needs it first works it out for all.
#[derive(Clone)]
pub(super) struct Par {
    config: Config,
    pub seed: u64,
    /// The fuel in kg, or `None` where the autopilot cannot land.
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

    /// Has the autopilot fly, unless the answer is known. That can take a second or two, so no frame calls this.
    pub fn work_out(&self, budget: &Budget) {
        if !self.is_known() {
            let fuel = mission::par_fuel(&self.config, self.seed, budget);
            if !budget.is_cancelled() {
                self.fuel.get_or_init(|| fuel);
            }
        }
    }

    /// What the stars ask for. Until par is known, it is as if there were none.
    pub fn goals(&self) -> Goals {
        Goals::new(&self.config, self.fuel.get().copied().flatten())
    }
}
