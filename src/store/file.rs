//! The one way in which a versioned file is read and written.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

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

    fn write(path: &Path) -> impl FnOnce(io::Error) -> Self {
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
    let parsed = if bytes.len() as u64 > most {
        Err(FormatError::damaged(format!("too large (such a file is at most {} MB)", D::MAX_MEGABYTES)))
    } else {
        str::from_utf8(&bytes)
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
    replace(path, &document.to_text()).map_err(FileError::write(path))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A rename would put a new file in the place of a link, a device or a read-only file.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    match fs::metadata(&target) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    let folder = target.parent().unwrap_or(&target);
    // Only the kind is kept: the whole error would name the draft, which nobody has heard of.
    let mut draft = NamedTempFile::new_in(folder).map_err(|cause| cause.kind())?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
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
