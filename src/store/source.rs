//! Where a flight's config comes from, so that it can be read again when a file changes.

use std::path::PathBuf;

use super::Folders;
use crate::config::{Config, ConfigError, Layer};

/// The layers that the command line names.
#[derive(Clone, Debug, Default)]
pub(crate) struct ConfigSource {
    /// `--config`.
    pub file: Option<PathBuf>,
    /// Each `--set`.
    pub pairs: Vec<String>,
}

impl ConfigSource {
    /// The defaults, then the config file, then each pair.
    pub fn load(&self, folders: &Folders) -> Result<Config, ConfigError> {
        let usual = || Some(folders.config_file()).filter(|path| path.exists());
        let file = self.file.clone().or_else(usual).map(|path| Layer::read(&path));
        let pairs = self.pairs.iter().map(|pair| Layer::set(pair));
        Config::resolve(file.into_iter().chain(pairs).collect::<Result<Vec<_>, _>>()?)
    }
}
