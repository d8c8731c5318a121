//! Reads and writes the files that hold pilots bred by the flight school.

use std::path::{Path, PathBuf};

use super::disk::{FileError, VersionedFile, create_first_free, numbered, versioned};
use crate::file_format::FormatError;
use crate::pilot::school::Champion;

impl VersionedFile for Champion {
    const MAX_MEGABYTES: u64 = 1;

    fn parse(text: &str) -> Result<Self, FormatError> {
        Self::from_json(text)
    }

    fn to_text(&self) -> String {
        self.to_json()
    }
}

pub(crate) fn read_champion(path: &Path) -> Result<Champion, FileError> {
    versioned::read(path)
}

/// The file in which a breeding run saves its best pilot so far.
#[derive(Clone, Debug)]
pub(crate) enum ChampionFile {
    At(PathBuf),
    /// A path with no extension. The first save adds `.json`, or `-2.json`, `-3.json` and so on if that is taken.
    Unused(PathBuf),
}

impl ChampionFile {
    /// Saves the champion and returns the path of its file. Later saves overwrite the same file.
    pub fn save(&mut self, champion: &Champion) -> Result<PathBuf, FileError> {
        let path = match self {
            Self::At(path) => versioned::write(path, champion).map(|()| path.clone())?,
            Self::Unused(stem) => create_first_free(numbered(stem, "json"), &champion.to_json())?,
        };
        *self = Self::At(path.clone());
        Ok(path)
    }
}
