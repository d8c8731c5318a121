//! Keeps two running copies of the game from changing a file at once.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::FileError;
use super::versioned::{VersionedFile, read_if_there};

/// How many times to try for a lock. Another copy of the game normally holds it for a few milliseconds, and the limit
/// keeps a copy that has hung from blocking this one.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(3);

/// A file lock that other copies of the game respect. It is released when it is dropped or the game is killed.
#[derive(Debug)]
pub struct Lock {
    _held: File,
}

impl Lock {
    /// Locks the folder that contains `path`, creating the folder if it is missing. Waits for 0.3 s at most.
    pub fn folder_of(path: &Path) -> Result<Self, FileError> {
        Self::take(&path.with_file_name(".lock")).map_err(FileError::write(path))
    }

    /// Uses `path` itself as the lock file, creating it if it is missing. Waits for 0.3 s at most.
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

    /// Reads a file that is about to be replaced. A damaged file is set aside, and then counts as missing.
    pub fn read_or_set_aside<D: VersionedFile>(
        &self,
        path: &Path,
        notices: &mut Vec<String>,
    ) -> Result<Option<D>, FileError> {
        match read_if_there(path) {
            Err(damage) if damage.is_damaged() => self.set_aside(path, damage, notices).map(|()| None),
            other => other,
        }
    }

    /// Renames a damaged file to `NAME.damaged-N` and adds a notice. If the rename fails, returns `damage`.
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

    /// Renames a file to the first of `names` that is not in use, and returns that name.
    pub fn rename_to_first_free(
        &self,
        path: &Path,
        mut names: impl Iterator<Item = PathBuf>,
    ) -> io::Result<PathBuf> {
        let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(path, &free).map(|()| free)
    }
}

/// Like [`Lock::read_or_set_aside`], but takes the lock only if the file is damaged.
pub fn read_or_set_aside<D: VersionedFile>(
    path: &Path,
    notices: &mut Vec<String>,
) -> Result<Option<D>, FileError> {
    match read_if_there(path) {
        Err(damage) if damage.is_damaged() => {
            Lock::folder_of(path).or(Err(damage))?.read_or_set_aside(path, notices)
        }
        other => other,
    }
}
