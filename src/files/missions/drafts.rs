//! Drafts of unsaved work in the editor, so that nothing is lost if the game is killed. Each editing session has its
//! own draft file.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::file_format::{self, FormatError};
use crate::files::disk::{FileError, Folders, Lock, VersionedFile, files_in, versioned};

const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draft {
    version: u32,
    /// The file that was being edited. A new mission has none.
    pub file: Option<PathBuf>,
    /// The checksum of the text that the file had, to tell whether the file has changed since.
    base: Option<u32>,
    pub text: String,
}

/// The place on disk for one draft. While the slot holds a draft it also holds a lock file beside it, so that another
/// running copy of the game neither offers the draft nor deletes it.
#[derive(Clone, Debug)]
pub(crate) struct DraftSlot {
    path: PathBuf,
    lock: Arc<Mutex<Option<Lock>>>,
}

impl Draft {
    /// `base` is the text that `file` has on disk, and `text` is the unsaved work.
    pub fn new(file: Option<PathBuf>, base: Option<&str>, text: String) -> Self {
        // JSON cannot store a path that is not valid Unicode. The work is then kept as a new mission with no file.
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
        file_format::from_json(text, FORMAT_VERSION)
    }

    fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("it holds only Unicode text and numbers") + "\n"
    }
}

impl DraftSlot {
    pub fn new(folders: &Folders) -> Self {
        Self::at(folder(folders).join(format!("{:016x}.json", RandomState::new().hash_one(()))))
    }

    fn at(path: PathBuf) -> Self {
        Self { path, lock: Arc::default() }
    }

    fn lock_path(&self) -> PathBuf {
        self.path.with_extension("lock")
    }

    /// Takes the lock, unless this slot already holds it.
    fn hold(&self) -> Result<(), FileError> {
        let mut lock = self.lock.lock().unwrap_or_else(PoisonError::into_inner);
        if lock.is_none() {
            *lock = Some(Lock::file(&self.lock_path())?);
        }
        Ok(())
    }

    pub fn write(&self, draft: &Draft) -> Result<(), FileError> {
        self.hold()?;
        versioned::write(&self.path, draft)
    }

    pub fn clear(&self) -> Result<(), FileError> {
        let is_gone = |cause: &io::Error| {
            matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
        };
        if let Some(cause) = fs::remove_file(&self.path).err().filter(|cause| !is_gone(cause)) {
            return Err(FileError::write(&self.path)(cause));
        }
        self.lock.lock().unwrap_or_else(PoisonError::into_inner).take();
        // Ignore a failure here, because a leftover lock file is empty and harmless.
        _ = fs::remove_file(self.lock_path());
        Ok(())
    }
}

fn folder(folders: &Folders) -> PathBuf {
    folders.data.join("drafts")
}

/// Lists the drafts that no running editor is using, newest first, and locks their slots. A draft that cannot be read
/// is left on disk, and adds a warning.
pub(crate) fn drafts(folders: &Folders, warnings: &mut Vec<String>) -> Vec<(DraftSlot, Draft)> {
    let mut paths = files_in(&folder(folders), "json").unwrap_or_default();
    paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
    let read = |path: PathBuf| {
        let slot = DraftSlot::at(path);
        // Skip only drafts that another editor has locked. In a read-only folder locking fails too, but no editor can
        // be writing drafts there.
        if slot.hold().is_err_and(|error| error.is_busy()) {
            return None;
        }
        let draft = versioned::read_if_there(&slot.path)
            .inspect_err(|error| warnings.push(error.to_string()))
            .ok()??;
        Some((slot, draft))
    };
    paths.into_iter().rev().filter_map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_is_on_offer_only_once_its_editor_has_gone_and_then_to_one_at_a_time() {
        let home = tempfile::tempdir().unwrap();
        let (folders, draft) = (Folders::under(home.path().into()), Draft::new(None, None, "# Mine".into()));
        let offers = || drafts(&folders, &mut Vec::new());
        let live = DraftSlot::new(&folders);
        live.write(&draft).unwrap();
        assert!(offers().is_empty());

        drop(live);
        let offered = offers();
        assert!(offered[0].1 == draft && offers().is_empty());
        offered[0].0.clear().unwrap();
        assert_eq!(fs::read_dir(folder(&folders)).unwrap().count(), 0);
    }

    #[test]
    fn the_sample_of_version_1_opens_whole() {
        let sample = include_str!("../../../tests/samples/draft-1.json");
        let expected = Draft::new(Some("/missions/cave.toml".into()), Some(""), "world.gravity = 3\n".into());
        assert_eq!(Draft::parse(sample).unwrap(), expected);
        assert!(matches!(Draft::parse(&sample.replacen('1', "2", 1)), Err(FormatError::Newer { .. })));
    }
}
