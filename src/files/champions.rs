//! A bred pilot as a file.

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

/// Where a run keeps its best pilot so far.
#[derive(Clone, Debug)]
pub(crate) enum ChampionFile {
    At(PathBuf),
    /// This path with `.json`, or else the first of `-2.json`, `-3.json` and so on that is free at the first save.
    Unused(PathBuf),
}

impl ChampionFile {
    /// Gives the file, which later saves then replace.
    pub fn save(&mut self, champion: &Champion) -> Result<PathBuf, FileError> {
        let path = match self {
            Self::At(path) => versioned::write(path, champion).map(|()| path.clone())?,
            Self::Unused(stem) => create_first_free(numbered(stem, "json"), &champion.to_json())?,
        };
        *self = Self::At(path.clone());
        Ok(path)
    }
}
