//! Names for new files that must not take the place of any other.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{FileError, create_new};

/// `stem` with the extension, then with `-2` before that, then `-3`, without end.
pub fn numbered(stem: &Path, extension: &str) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(move |number| {
        let mut name = OsString::from(stem);
        name.push(if number == 1 { format!(".{extension}") } else { format!("-{number}.{extension}") });
        name.into()
    })
}

/// Writes `text` to the first of an endless list of paths that is free, and gives that path.
pub fn create_first_free(paths: impl Iterator<Item = PathBuf>, text: &str) -> Result<PathBuf, FileError> {
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
    let create = |path: PathBuf| match create_new(&path, text) {
        // Another copy of the game took the name between the look and the write.
        Err(_) if !is_free(&path) => None,
        written => Some(written.map(|()| path)),
    };
    paths.filter(is_free).find_map(create).expect("the list has no end")
}
