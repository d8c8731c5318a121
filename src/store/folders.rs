//! Where the game's files live.

use std::path::{Path, PathBuf};
use std::{fs, io};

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

    /// The player's own mission files.
    pub fn missions(&self) -> PathBuf {
        self.config.join("missions")
    }

    pub(super) fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(super) fn records_file(&self) -> PathBuf {
        self.data.join("records.json")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }
}

/// Sorted, and without hidden files such as editors leave. A folder that is not there has none.
pub(super) fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => other?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let has_extension = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(extension));
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        has_extension && path.is_file() && !is_hidden
    });
    paths.sort();
    Ok(paths)
}
