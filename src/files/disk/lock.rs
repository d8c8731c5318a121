//! Keeps two running copies of the game from changing a file at once.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::FileError;
use super::versioned::{VersionedFile, read_if_there};

/// Another copy of the game holds a lock for a few milliseconds. One that is stuck must not stop this one.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(3);

/// While it lives, no other copy of the game changes the files that it stands for. A kill releases it.
#[derive(Debug)]
pub struct Lock {
    _held: File,
}

impl Lock {
    /// Makes the folder of `path` if need be, and waits for it for 0.3 s at most.
    pub fn folder_of(path: &Path) -> Result<Self, FileError> {
        Self::take(&path.with_file_name(".lock")).map_err(FileError::write(path))
    }

    /// Locks this file, which is made if need be, as [`Self::folder_of`] locks a folder's.
    pub fn file(path: &Path) -> Result<Self, FileError> {
        Self::take(path).map_err(FileError::write(path))
    }

    fn take(path: &Path) -> io::Result<Self> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _held: file }),
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(cause)) => return Err(cause),
            }
        }
        Err(io::Error::new(io::ErrorKind::ResourceBusy, "another copy of the game is using it"))
    }

    /// Reads a file that is about to be replaced. A damaged one is moved to a new name, with a notice.
    pub fn read_or_set_aside<D: VersionedFile>(
        &self,
        path: &Path,
        notices: &mut Vec<String>,
    ) -> Result<Option<D>, FileError> {
        match read_if_there(path) {
            Err(damage) if damage.is_damage() => self.set_aside(path, damage, notices).map(|()| None),
            other => other,
        }
    }

    /// Moves a damaged file to a new name, with a notice. If it cannot be moved, the error is its damage.
    pub fn set_aside(
        &self,
        path: &Path,
        damage: FileError,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let names = (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
        let Ok(aside) = self.rename_to_first_free(path, names) else { return Err(damage) };
        notices.push(format!("Set aside as {}: {damage}", aside.file_name().unwrap_or_default().display()));
        Ok(())
    }

    /// Gives a file the first of these names that no file has.
    pub fn rename_to_first_free(
        &self,
        path: &Path,
        mut names: impl Iterator<Item = PathBuf>,
    ) -> io::Result<PathBuf> {
        let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(path, &free).map(|()| free)
    }
}

/// As [`Lock::read_or_set_aside`], but it takes the lock only if the file is damaged.
pub fn read_or_set_aside<D: VersionedFile>(
    path: &Path,
    notices: &mut Vec<String>,
) -> Result<Option<D>, FileError> {
    match read_if_there(path) {
        Err(damage) if damage.is_damage() => {
            Lock::folder_of(path).or(Err(damage))?.read_or_set_aside(path, notices)
        }
        other => other,
    }
}
