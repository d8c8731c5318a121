//! A bred pilot as a file.

use std::path::{Path, PathBuf};

use super::create_new;
use super::file::{self, Document, FileError};
use crate::format::FormatError;
use crate::school::Champion;

impl Document for Champion {
    const MAX_MEGABYTES: u64 = 1;

    fn parse(text: &str) -> Result<Self, FormatError> {
        Self::from_json(text)
    }

    fn to_text(&self) -> String {
        self.to_json()
    }
}

pub(crate) fn read_champion(path: &Path) -> Result<Champion, FileError> {
    file::read(path)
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
            Self::At(path) => file::write(path, champion).map(|()| path.clone())?,
            Self::Unused(stem) => create_numbered(stem, &champion.to_json())?,
        };
        *self = Self::At(path.clone());
        Ok(path)
    }
}

fn create_numbered(stem: &Path, text: &str) -> Result<PathBuf, FileError> {
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    let mut number = 1;
    loop {
        let mut name = stem.as_os_str().to_owned();
        name.push(if number == 1 { ".json".into() } else { format!("-{number}.json") });
        let path = PathBuf::from(name);
        // Another run may take the name between the look and the write.
        match (!is_taken(&path)).then(|| create_new(&path, text)) {
            Some(Ok(())) => return Ok(path),
            Some(Err(failure)) if !is_taken(&path) => return Err(failure),
            _ => number += 1,
        }
    }
}
