//! Where a flight's config comes from, so that it can be read again when a file changes.

use std::path::PathBuf;
use std::time::SystemTime;

use super::disk::{Folders, Watch};
use super::missions::listing;
use crate::config::{Config, ConfigError, Layer};
use crate::modes::mission::{Date, Mission};

/// The layers that the command line names.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ConfigSource {
    pub mission: Option<MissionChoice>,
    /// `--config`.
    pub file: Option<PathBuf>,
    /// Each `--set`.
    pub pairs: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MissionChoice {
    /// An id as `--mission` takes it, for which a file of the player's comes first.
    Id(String),
    /// One of [`Mission::built_in_ids`], whatever files the player has.
    BuiltIn(&'static str),
}

impl From<MissionChoice> for ConfigSource {
    fn from(mission: MissionChoice) -> Self {
        Self { mission: Some(mission), ..Self::default() }
    }
}

/// What is to be flown, but for the seed.
#[derive(Clone, Debug)]
pub(crate) struct ResolvedConfig {
    pub config: Config,
    /// `None` in free flight.
    pub mission: Option<Mission>,
}

/// The date of the daily flight.
pub(crate) fn today() -> Date {
    SystemTime::now().into()
}

impl ConfigSource {
    /// The config of today's [`Self::resolve`].
    pub fn load(&self, folders: &Folders) -> Result<Config, ConfigError> {
        Ok(self.resolve(folders, today())?.config)
    }

    /// The defaults, then the mission, then the config file, then each pair.
    pub fn resolve(&self, folders: &Folders, today: Date) -> Result<ResolvedConfig, ConfigError> {
        let mission = match &self.mission {
            None => None,
            Some(MissionChoice::Id(id)) => Some(listing::find_mission(folders, id, today)?),
            Some(MissionChoice::BuiltIn(id)) => Mission::built_in(id, today),
        };
        let usual = || Some(folders.config_file()).filter(|path| mission.is_none() && path.exists());
        let file = self.file.clone().or_else(usual).map(|path| Layer::read(&path));
        let pairs = self.pairs.iter().map(|pair| Layer::set(pair));
        let changes = file.into_iter().chain(pairs).collect::<Result<Vec<_>, _>>()?;
        let config = Config::resolve(mission.iter().map(Mission::layer).chain(changes))?;
        Ok(ResolvedConfig { config, mission })
    }

    /// Makes the setup again whenever one of its files is saved, made or taken away.
    pub fn watch(&self, folders: &Folders, today: Date) -> Watch<Result<ResolvedConfig, ConfigError>> {
        let (looked_at, read) = ((self.clone(), folders.clone()), (self.clone(), folders.clone()));
        Watch::start(move || looked_at.0.files(&looked_at.1), move || read.0.resolve(&read.1, today))
    }

    /// Those that the setup is read from, or would be if they existed.
    pub fn files(&self, folders: &Folders) -> Vec<PathBuf> {
        let missions = match &self.mission {
            Some(MissionChoice::Id(id)) => listing::files_named(folders, id),
            Some(MissionChoice::BuiltIn(_)) | None => Vec::new(),
        };
        let usual = || self.mission.is_none().then(|| folders.config_file());
        missions.into_iter().chain(self.file.clone().or_else(usual)).collect()
    }
}

impl ResolvedConfig {
    /// As a player knows it.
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

    /// The seed that the window opens on, if everyone is given the same flight.
    pub fn opening_seed(&self) -> Option<u64> {
        self.fixed_seed().or(self.config.mission.seed)
    }

    /// The par that a mission of the campaign carries for its own flight, kg.
    pub fn kept_par(&self, seed: u64) -> Option<f64> {
        let mission = self.mission.as_ref().filter(|mission| mission.config.mission.seed == Some(seed))?;
        Some(mission.data().filter(|_| mission.config.has_same_flight(&self.config))?.par_fuel)
    }

    /// The mission, if no layer changes its flight or its stars, and it may be flown on this seed.
    pub fn unchanged_mission(&self, seed: u64) -> Option<&Mission> {
        let mission =
            self.mission.as_ref().filter(|mission| mission.config.has_same_challenge(&self.config))?;
        mission.fixed_seed.is_none_or(|fixed| fixed == seed).then_some(mission)
    }

    /// Whether a player's unaided flight on this seed can set a record.
    pub fn counts(&self, seed: u64) -> bool {
        self.is_free_flight() || self.unchanged_mission(seed).is_some()
    }

    /// Whether it can also set the best score. Scores must compare, so a mission with a seed allows only that one.
    pub fn ranks(&self, seed: u64) -> bool {
        self.mission
            .as_ref()
            .map_or_else(|| self.is_free_flight(), |mission| mission.ranks(&self.config, seed))
    }

    /// Whether a landing shows that the player has learnt to land. A config of their own could land itself.
    pub(super) fn proves_landing(&self, seed: u64) -> bool {
        self.is_free_flight() || self.unchanged_mission(seed).is_some_and(|mission| mission.is_built_in)
    }

    /// The default flight and stars, under no mission's name.
    fn is_free_flight(&self) -> bool {
        let is_nameless = self.mission.is_none() && self.config.mission.title().is_none();
        is_nameless && self.config.has_same_challenge(&Config::default())
    }
}
