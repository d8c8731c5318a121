//! Which flights may set a record.

use crate::config::Config;
use crate::modes::mission::{Mission, ResolvedConfig};

impl ResolvedConfig {
    /// The mission, provided that no other layer changes its flight or its stars and that it allows this seed.
    pub fn unchanged_mission(&self, seed: u64) -> Option<&Mission> {
        let mission =
            self.mission.as_ref().filter(|mission| mission.config.has_same_challenge(&self.config))?;
        mission.fixed_seed.is_none_or(|fixed| fixed == seed).then_some(mission)
    }

    /// Whether a player's unaided flight on this seed can set a record.
    pub fn can_set_record(&self, seed: u64) -> bool {
        self.is_free_flight() || self.unchanged_mission(seed).is_some()
    }

    /// Whether such a flight can also set the best score. Scores must be comparable, so a mission that has its own seed
    /// ranks only flights on that seed.
    pub fn can_set_best(&self, seed: u64) -> bool {
        self.mission
            .as_ref()
            .map_or_else(|| self.is_free_flight(), |mission| mission.can_set_best(&self.config, seed))
    }

    /// Whether a landing shows that the player has learnt to land. A custom config does not, as it could be trivial.
    pub(in crate::files) fn proves_landing(&self, seed: u64) -> bool {
        self.is_free_flight() || self.unchanged_mission(seed).is_some_and(|mission| mission.is_built_in)
    }

    /// Whether this is the default flight with the default stars, with no mission and no mission name.
    fn is_free_flight(&self) -> bool {
        let is_nameless = self.mission.is_none() && self.config.mission.title().is_none();
        is_nameless && self.config.has_same_challenge(&Config::default())
    }
}
