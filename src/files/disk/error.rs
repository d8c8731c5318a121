//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

use crate::file_format::FormatError;

/// A failure to read, write or parse a file. Its message is a single line.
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

    pub fn write(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Write { path: path.into(), cause }
    }

    /// Whether another copy of the game has the lock.
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Write { cause, .. } if cause.kind() == io::ErrorKind::ResourceBusy)
    }

    pub fn is_damaged(&self) -> bool {
        matches!(self, Self::Format { cause: FormatError::Damaged(_), .. })
    }
}
