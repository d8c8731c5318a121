//! The one way in which a versioned file is read and written.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::atomic_write;
use crate::format::FormatError;

/// Another copy of the game holds a lock for a few milliseconds. One that is stuck must not stop this one.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(3);

/// A kind of file that the game keeps.
pub(super) trait Document: Sized {
    const MAX_MEGABYTES: u64;

    fn parse(text: &str) -> Result<Self, FormatError>;
    fn to_text(&self) -> String;
}

/// What went wrong with a file, in one line.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is {cause}", path.display())]
    Format { path: PathBuf, cause: FormatError },
}

impl FileError {
    pub fn format(path: &Path) -> impl FnOnce(FormatError) -> Self {
        |cause| Self::Format { path: path.into(), cause }
    }

    pub(super) fn write(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Write { path: path.into(), cause }
    }

    pub(super) fn is_damage(&self) -> bool {
        matches!(self, Self::Format { cause: FormatError::Damaged(_), .. })
    }
}

pub(super) fn read<D: Document>(path: &Path) -> Result<D, FileError> {
    let most = D::MAX_MEGABYTES * 1_000_000;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .map_err(|cause| FileError::Read { path: path.into(), cause })?;
    parse(path, &bytes)
}

/// The bytes of a file. Messages call it `path`.
pub(super) fn parse<D: Document>(path: &Path, bytes: &[u8]) -> Result<D, FileError> {
    let parsed = if bytes.len() as u64 > D::MAX_MEGABYTES * 1_000_000 {
        Err(FormatError::damaged(format!("too large (such a file is at most {} MB)", D::MAX_MEGABYTES)))
    } else {
        str::from_utf8(bytes)
            .map_err(|_| FormatError::damaged("not UTF-8 text"))
            .and_then(|text| D::parse(text.trim_start_matches('\u{feff}')))
    };
    parsed.map_err(FileError::format(path))
}

/// `None` where there is no such file yet.
pub(super) fn read_if_there<D: Document>(path: &Path) -> Result<Option<D>, FileError> {
    match read(path) {
        Err(FileError::Read { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// A kill at any moment leaves the old file or the new one.
pub(super) fn write(path: &Path, document: &impl Document) -> Result<(), FileError> {
    atomic_write::replace(path, &document.to_text()).map_err(FileError::write(path))
}

/// While it lives, no other copy of the game changes the files in a folder.
pub(super) struct Lock {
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
    pub fn read_or_set_aside<D: Document>(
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
