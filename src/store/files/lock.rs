//! Keeps two running copies of the game from changing a file at once.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use super::FileError;
use super::versioned::{VersionedFile, read_if_there};

/// Another copy of the game holds a lock for a few milliseconds. One that is stuck must not stop this one.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(3);

/// While it lives, no other copy of the game changes the files in a folder.
pub struct Lock {
    _held: File,
}

impl Lock {
    /// Makes the folder of `path` if need be, and waits for it for 0.3 s at most.
    pub fn folder_of(path: &Path) -> Result<Self, FileError> {
        Self::take(path.parent().unwrap_or(path)).map_err(FileError::write(path))
    }

    fn take(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let file = File::options().create(true).write(true).truncate(false).open(folder.join(".lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _held: file }),
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(cause)) => return Err(cause),
            }
        }
        Err(io::Error::other("another copy of the game is using it"))
    }

    /// Reads a file that is about to be replaced. A damaged one is moved to a new name, with a notice.
    pub fn read_or_set_aside<D: VersionedFile>(
        &self,
        path: &Path,
        notices: &mut Vec<String>,
    ) -> Result<Option<D>, FileError> {
        match read_if_there(path) {
            Err(damage) if damage.is_damage() => {
                let mut names =
                    (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
                match names.find(|name| !name.exists()) {
                    Some(aside) if fs::rename(path, &aside).is_ok() => {
                        let name = aside.file_name().unwrap_or_default().display();
                        notices.push(format!("Set aside as {name}: {damage}"));
                        Ok(None)
                    }
                    _ => Err(damage),
                }
            }
            other => other,
        }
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
