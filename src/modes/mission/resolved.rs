//! A config with all of its layers applied, together with the mission that it began as.

use super::Mission;
use crate::config::Config;

/// Everything that defines a flight except its seed.
#[derive(Clone, Debug)]
pub(crate) struct ResolvedConfig {
    pub config: Config,
    /// The mission that the config began as. `None` in free flight.
    pub mission: Option<Mission>,
}

impl ResolvedConfig {
    /// The name that is shown to the player.
    pub fn name(&self) -> &str {
        match &self.mission {
            Some(mission) => mission.name(),
            None => self.config.mission.title().unwrap_or("Free flight"),
        }
    }

    pub fn mission_id(&self) -> Option<&str> {
        self.mission.as_ref().map(|mission| mission.id.as_str())
    }

    /// The seed to fly when none is given, if the mission has one of its own.
    pub fn fixed_seed(&self) -> Option<u64> {
        self.mission.as_ref()?.fixed_seed
    }

    /// The seed that the window starts with, if every player is given the same flight.
    pub fn initial_seed(&self) -> Option<u64> {
        self.fixed_seed().or(self.config.mission.seed)
    }

    /// The stored par of a campaign mission, in kg. `None` if the seed or the flight differs from the mission's own.
    pub fn stored_par(&self, seed: u64) -> Option<f64> {
        let mission = self.mission.as_ref().filter(|mission| mission.config.mission.seed == Some(seed))?;
        Some(mission.data().filter(|_| mission.config.has_same_flight(&self.config))?.par_fuel)
    }
}
