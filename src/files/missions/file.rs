//! Reads and writes the text of a mission or config file, for the editor.

use std::fs;
use std::path::{Path, PathBuf};

use super::listing::id_of;
use crate::config::{ConfigError, MAX_NAME_CHARACTERS, read_text};
use crate::files::disk::{FileError, Folders, Watch, atomic_write, create_first_free, files_in, numbered};
use crate::modes::mission::Mission;

/// File names that Windows reserves for devices, whatever their extension. `com` and `lpt` are followed by a digit.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Returns `None` if the file does not exist.
pub(crate) fn read_mission_text(path: &Path) -> Result<Option<String>, ConfigError> {
    match fs::metadata(path) {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(None),
        // Reading a pipe would wait for ever.
        Ok(file) if !file.is_file() => {
            Err(ConfigError::new(&path.display().to_string(), "it is not an ordinary file".into()))
        }
        _ => read_text(path).map(Some),
    }
}

/// Reports once at the start, and then whenever the file is saved, created or deleted.
pub(crate) fn watch_file(path: &Path) -> Watch<()> {
    let path = path.to_owned();
    Watch::start_with_reading(move || vec![path.clone()], || ())
}

/// Creates or replaces the file atomically.
pub(crate) fn write_mission(path: &Path, text: &str) -> Result<(), FileError> {
    if fs::symlink_metadata(path).is_err() {
        return atomic_write::create_new(path, text);
    }
    atomic_write::replace(path, text).map_err(FileError::write(path))
}

/// Creates a file in the player's missions folder, with a unique id that is derived from `name`.
pub(crate) fn add_mission(folders: &Folders, name: &str, text: &str) -> Result<PathBuf, FileError> {
    let (folder, stem) = (folders.missions(), file_stem(name));
    let files = files_in(&folder, "toml").map_err(FileError::write(&folder))?;
    let own = files.iter().map(|path| id_of(path).to_lowercase());
    let taken: Vec<_> = own.chain(Mission::built_in_ids().map(String::from)).collect();
    create_first_free(numbered(&folder.join(stem), "toml").filter(|path| !taken.contains(&id_of(path))), text)
}

/// Turns a mission's name into a file name: its words in lower case, joined by hyphens.
pub(super) fn file_stem(name: &str) -> String {
    safe_name(&name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), " "), "mission")
        .replace(' ', "-")
}

/// Turns any text into a name that every system allows for a file or a folder. If nothing is left, it is `kind`.
pub(super) fn safe_name(name: &str, kind: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter));
    let name: String = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(MAX_NAME_CHARACTERS)
        .collect();
    match name.trim_end() {
        "" => kind.into(),
        name if DEVICES.contains(&name.to_lowercase().trim_end_matches(char::is_numeric)) => {
            format!("{name} {kind}")
        }
        name => name.into(),
    }
}
