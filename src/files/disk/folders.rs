//! Where the game's files live.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Context;
use directories::ProjectDirs;

#[derive(Clone, Debug)]
pub(crate) struct Folders {
    /// The folder for what the player writes or chooses: the config, their own missions and the settings.
    pub config: PathBuf,
    /// The folder for what the game produces, such as records and replays.
    pub data: PathBuf,
}

impl Folders {
    /// Uses `HOVERSLAM_HOME` for both folders if it is set, and the platform's standard folders otherwise.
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

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn records_file(&self) -> PathBuf {
        self.data.join("records.json")
    }

    /// A copy of the last saved records, which is used if the records file is damaged.
    pub fn records_backup(&self) -> PathBuf {
        self.data.join("records.json.backup")
    }

    pub fn window_file(&self) -> PathBuf {
        self.data.join("window.json")
    }

    pub fn voyages_file(&self) -> PathBuf {
        self.data.join("voyages.json")
    }

    /// The pilots that were saved in the flight school.
    pub fn champions(&self) -> PathBuf {
        self.data.join("champions")
    }

    /// The files that the player has made to send to friends.
    pub fn shared(&self) -> PathBuf {
        self.data.join("shared")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }
}

/// Lists the files in `folder` that have this extension, sorted by name. Hidden files, such as those that text editors
/// leave, are skipped. A missing folder gives an empty list.
pub fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let has_extension =
        |path: &Path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(extension));
    // A directory entry already knows its type, so `path.is_file()` makes a system call only for links and folders.
    entries_in(folder, |path, kind| has_extension(path) && (kind.is_file() || path.is_file()))
}

/// Lists the folders in `folder`, as [`files_in`] does its files.
pub fn folders_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    entries_in(folder, |path, kind| !kind.is_file() && path.is_dir())
}

fn entries_in(folder: &Path, is_wanted: impl Fn(&Path, fs::FileType) -> bool) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => other?,
    };
    let mut paths = Vec::new();
    for entry in entries {
        let entry = entry?;
        let path = entry.path();
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden && entry.file_type().is_ok_and(|kind| is_wanted(&path, kind)) {
            paths.push(path);
        }
    }
    paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}
