//! Reads and writes files that have a format version and a size limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{FileError, atomic_write};
use crate::file_format::FormatError;

/// A kind of file that the game keeps.
pub trait VersionedFile: Sized {
    const MAX_MEGABYTES: u64;

    fn parse(text: &str) -> Result<Self, FormatError>;
    fn to_text(&self) -> String;
}

pub fn read<D: VersionedFile>(path: &Path) -> Result<D, FileError> {
    parse(path, &read_bytes(path, D::MAX_MEGABYTES * 1_000_000)?)
}

/// Reads at most `most + 1` bytes, which is enough for the caller to tell that a file is too long.
pub fn read_bytes(path: &Path, most: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .map_err(|cause| FileError::Read { path: path.into(), cause })?;
    Ok(bytes)
}

/// Parses bytes that have already been read. `path` is used only in error messages.
pub fn parse<D: VersionedFile>(path: &Path, bytes: &[u8]) -> Result<D, FileError> {
    let parsed = if bytes.len() as u64 > D::MAX_MEGABYTES * 1_000_000 {
        Err(FormatError::damaged(format!("too large (such a file is at most {} MB)", D::MAX_MEGABYTES)))
    } else {
        str::from_utf8(bytes)
            .map_err(|_| FormatError::damaged("not UTF-8 text"))
            .and_then(|text| D::parse(text.trim_start_matches('\u{feff}')))
    };
    parsed.map_err(FileError::format(path))
}

/// Like [`read`], but returns `None` if the file does not exist.
pub fn read_if_there<D: VersionedFile>(path: &Path) -> Result<Option<D>, FileError> {
    match read(path) {
        Err(FileError::Read { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Writes the file atomically. A document that would be too large to read back is refused.
pub fn write<D: VersionedFile>(path: &Path, document: &D) -> Result<(), FileError> {
    let text = document.to_text();
    let written = match text.len() as u64 > D::MAX_MEGABYTES * 1_000_000 {
        true => Err(io::Error::other(format!(
            "it would be over the {} MB that such a file may be",
            D::MAX_MEGABYTES
        ))),
        false => atomic_write::replace(path, &text),
    };
    written.map_err(FileError::write(path))
}
