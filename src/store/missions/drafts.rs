//! Unsaved work in the editor, kept so that a kill loses nothing. Each session has a file of its own.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::format::{self, FormatError};
use crate::store::files::{FileError, Folders, VersionedFile, files_in, versioned};

const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draft {
    version: u32,
    /// The file that was being edited. A new mission has none.
    pub file: Option<PathBuf>,
    /// The checksum of that file's text, to tell whether it has changed since.
    base: Option<u32>,
    pub text: String,
}

/// Where one draft is kept.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DraftSlot(PathBuf);

impl Draft {
    /// `base` is the text that `file` has.
    pub fn new(file: Option<PathBuf>, base: Option<&str>, text: String) -> Self {
        // JSON holds only Unicode. Under any other name the work is still kept, as a new mission.
        let file = file.filter(|path| path.to_str().is_some());
        Self { version: FORMAT_VERSION, file, base: base.map(checksum), text }
    }

    pub fn is_based_on(&self, text: Option<&str>) -> bool {
        self.base == text.map(checksum)
    }
}

fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

impl VersionedFile for Draft {
    const MAX_MEGABYTES: u64 = 16;

    fn parse(text: &str) -> Result<Self, FormatError> {
        format::from_json(text, FORMAT_VERSION)
    }

    fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("it holds only Unicode text and numbers") + "\n"
    }
}

impl DraftSlot {
    pub fn new(folders: &Folders) -> Self {
        Self(folder(folders).join(format!("{:016x}.json", RandomState::new().hash_one(()))))
    }

    pub fn write(&self, draft: &Draft) -> Result<(), FileError> {
        self.0.parent().map_or(Ok(()), fs::create_dir_all).map_err(FileError::write(&self.0))?;
        versioned::write(&self.0, draft)
    }

    pub fn clear(&self) -> Result<(), FileError> {
        let is_gone = |cause: &io::Error| {
            matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
        };
        match fs::remove_file(&self.0) {
            Err(cause) if !is_gone(&cause) => Err(FileError::write(&self.0)(cause)),
            _ => Ok(()),
        }
    }
}

fn folder(folders: &Folders) -> PathBuf {
    folders.data.join("drafts")
}

/// The newest first. One that cannot be read is left as it is, with a warning.
pub(crate) fn drafts(folders: &Folders, warnings: &mut Vec<String>) -> Vec<(DraftSlot, Draft)> {
    let mut paths = files_in(&folder(folders), "json").unwrap_or_default();
    paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
    let read = |path: PathBuf| {
        let draft = versioned::read(&path).inspect_err(|error| warnings.push(error.to_string())).ok()?;
        Some((DraftSlot(path), draft))
    };
    paths.into_iter().rev().filter_map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_of_version_1_opens_whole() {
        let sample = include_str!("../../../tests/samples/draft-1.json");
        let expected = Draft::new(Some("/missions/cave.toml".into()), Some(""), "world.gravity = 3\n".into());
        assert_eq!(Draft::parse(sample).unwrap(), expected);
        assert!(matches!(Draft::parse(&sample.replacen('1', "2", 1)), Err(FormatError::Newer { .. })));
    }
}
