//! Where the game's files live.

use std::path::PathBuf;

use anyhow::Context;
use directories::ProjectDirs;

#[derive(Clone, Debug)]
pub(crate) struct Folders {
    /// What the player writes or chooses: the config, their own missions, the settings.
    pub config: PathBuf,
    /// What playing leaves behind: records and replays.
    pub data: PathBuf,
}

impl Folders {
    /// `HOVERSLAM_HOME` for both when it is set, else the platform's usual ones.
    pub fn find() -> anyhow::Result<Self> {
        if let Some(home) = std::env::var_os("HOVERSLAM_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::under(home.into()));
        }
        let usual = ProjectDirs::from("", "", "hoverslam")
            .context("cannot find your home folder; set HOVERSLAM_HOME to a folder for the game's files")?;
        Ok(Self { config: usual.config_dir().into(), data: usual.data_dir().into() })
    }

    pub fn under(home: PathBuf) -> Self {
        Self { config: home.clone(), data: home }
    }

    pub fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }
}
