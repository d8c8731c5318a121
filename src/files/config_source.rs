//! Where a flight's config comes from, so that it can be read again when a file changes.

use std::path::PathBuf;
use std::time::SystemTime;

use super::disk::{Folders, Watch};
use super::missions::listing;
use crate::config::{Config, ConfigError, Layer};
use crate::modes::mission::ResolvedConfig;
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
