//! Where a flight's config comes from, so that it can be read again when a file changes.

use std::path::PathBuf;
use std::time::SystemTime;

use super::disk::{Folders, Watch};
use super::missions::listing;
use crate::config::{Config, ConfigError, Layer};
use crate::modes::mission::{Date, Mission, ResolvedConfig};

/// The config layers that were given on the command line.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ConfigSource {
    pub mission: Option<MissionChoice>,
    /// The file given with `--config`.
    pub file: Option<PathBuf>,
    /// The `KEY=VALUE` text of each `--set`.
    pub pairs: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MissionChoice {
    /// An id as `--mission` takes it. A player's file with this id is preferred to a built-in mission.
    Id(String),
    /// One of [`Mission::built_in_ids`], whatever files the player has.
    BuiltIn(&'static str),
}

impl From<MissionChoice> for ConfigSource {
    fn from(mission: MissionChoice) -> Self {
        Self { mission: Some(mission), ..Self::default() }
    }
}

/// Today's date, which chooses the daily flight.
pub(crate) fn today() -> Date {
    SystemTime::now().into()
}

impl ConfigSource {
    /// Calls [`Self::resolve`] with today's date, and returns only the config.
    pub fn load(&self, folders: &Folders) -> Result<Config, ConfigError> {
        Ok(self.resolve(folders, today())?.config)
    }

    /// Builds the config from these layers, in order: the defaults, the mission, the config file and each `--set`.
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

    /// Resolves the config again whenever one of its files is saved, created or deleted.
    pub fn watch(&self, folders: &Folders, today: Date) -> Watch<Result<ResolvedConfig, ConfigError>> {
        let (looked_at, read) = ((self.clone(), folders.clone()), (self.clone(), folders.clone()));
        Watch::start(move || looked_at.0.files(&looked_at.1), move || read.0.resolve(&read.1, today))
    }

    /// The files that the config is read from, including any that would be read if they existed.
    pub fn files(&self, folders: &Folders) -> Vec<PathBuf> {
        let missions = match &self.mission {
            Some(MissionChoice::Id(id)) => listing::files_named(folders, id),
            Some(MissionChoice::BuiltIn(_)) | None => Vec::new(),
        };
        let usual = || self.mission.is_none().then(|| folders.config_file());
        missions.into_iter().chain(self.file.clone().or_else(usual)).collect()
    }
}
