//! Reads and writes replay files.

use std::path::Path;

use crate::file_format::FormatError;
use crate::files::disk::{FileError, VersionedFile, versioned};
use crate::replay::{Replay, UncheckedReplay};

impl VersionedFile for UncheckedReplay {
    /// This is enough for an hour of controls that change on every tick, over the widest terrain.
    const MAX_MEGABYTES: u64 = 16;

    fn parse(text: &str) -> Result<Self, FormatError> {
        Self::from_json(text)
    }

    fn to_text(&self) -> String {
        self.replay.to_json()
    }
}

impl VersionedFile for Replay {
    const MAX_MEGABYTES: u64 = UncheckedReplay::MAX_MEGABYTES;

    fn parse(text: &str) -> Result<Self, FormatError> {
        UncheckedReplay::from_json(text)?.verify_checksum()
    }

    fn to_text(&self) -> String {
        self.to_json()
    }
}

/// Reads a replay. A file that is truncated, altered, too large or from a newer version is refused.
pub(crate) fn read_replay(path: &Path) -> Result<Replay, FileError> {
    versioned::read(path)
}

/// Reads a replay without verifying its checksum, so that an altered replay can still be flown and compared.
pub(crate) fn read_unchecked_replay(path: &Path) -> Result<UncheckedReplay, FileError> {
    versioned::read(path)
}

/// Writes a replay to a path that the user chose, replacing any file that is there.
pub(crate) fn write_replay(path: &Path, replay: &Replay) -> Result<(), FileError> {
    versioned::write(path, replay)
}
