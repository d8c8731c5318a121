//! Loads and saves `settings.toml`. Saving keeps the file's comments and any changes made by another running game.

use toml::{Table, Value};

use super::Settings;
use super::reading::{self, KEYS, normalised};
use crate::config::edit_toml;
use crate::file_format::{self, FormatError};
use crate::files::disk::{FileError, Folders, Lock, VersionedFile, read_or_set_aside, versioned};

const FORMAT_VERSION: u32 = 3;

/// Saves the settings as they change, and tries again when that fails.
pub(crate) struct SettingsStore {
    folders: Folders,
    /// The settings as this copy of the game last read or wrote them.
    saved: Settings,
    wanted: Settings,
}

impl SettingsStore {
    pub fn new(folders: &Folders, loaded: &Settings) -> Self {
        Self { folders: folders.clone(), saved: loaded.clone(), wanted: loaded.clone() }
    }

    pub fn save(&mut self, settings: Settings, notices: &mut Vec<String>) {
        self.wanted = settings;
        let failure = self.retry(notices);
        notices.extend(failure);
    }

    /// Writes only what has changed since the last save, so that another running game's changes are kept. Returns a
    /// message if the write fails.
    pub fn retry(&mut self, notices: &mut Vec<String>) -> Option<String> {
        if self.wanted != self.saved {
            if let Err(error) = self.wanted.merge_into_file(&self.saved, &self.folders, notices) {
                return Some(format!("Settings are not saved: {error}"));
            }
            self.saved = self.wanted.clone();
        }
        None
    }
}

struct SettingsFile {
    text: String,
    settings: Settings,
    /// A message for each invalid value that was replaced by its default.
    faults: Vec<String>,
}

impl Settings {
    /// Loads the settings, or falls back to the defaults, and returns notices of anything that went wrong.
    pub fn load(folders: &Folders) -> (Self, Vec<String>) {
        let (path, mut notices) = (folders.settings_file(), Vec::new());
        let kept = read_or_set_aside::<SettingsFile>(&path, &mut notices);
        let kept = kept.inspect_err(|error| notices.push(format!("Using the default settings: {error}")));
        let Some(SettingsFile { settings, faults, .. }) = kept.ok().flatten() else {
            return (Self::default(), notices);
        };
        if let Some((first, others)) = faults.split_first() {
            let more = if others.is_empty() { String::new() } else { format!(", and {} more", others.len()) };
            notices.push(format!("Skipped in settings.toml: {first}{more}. Your other settings are kept."));
        }
        (settings, notices)
    }

    /// Saves only the settings that differ from `before`, and leaves the rest of the file as it is.
    fn merge_into_file(
        &self,
        before: &Self,
        folders: &Folders,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let path = folders.settings_file();
        let lock = Lock::folder_of(&path)?;
        let merged = match lock.read_or_set_aside::<SettingsFile>(&path, notices)? {
            Some(kept) => kept.edited_to(&merge(kept.settings.table(), &before.table(), &self.table())),
            None => SettingsFile::holding(self),
        };
        versioned::write(&path, &merged.map_err(FileError::format(&path))?)
    }

    fn table(&self) -> Table {
        Table::try_from(self).expect("numbers, words and lists all have a TOML form")
    }
}

/// Applies the changes between `before` and `now` to `kept`, the settings that are in the file.
fn merge(mut kept: Table, before: &Table, now: &Table) -> Table {
    for (name, value) in now.iter().filter(|(name, value)| before.get(*name) != Some(value)) {
        match (kept.get_mut(name), before.get(name), value) {
            (Some(Value::Table(kept)), Some(Value::Table(before)), Value::Table(now)) if name == KEYS => {
                merge_bindings(kept, before, now);
            }
            _ => drop(kept.insert(name.clone(), value.clone())),
        }
    }
    kept
}

/// Merges changed key bindings into `kept`. Each changed action takes its keys away from any other action, and an
/// action that is left with none also gets its keys from `now`. The loop ends because no two actions in `now` share a
/// key.
fn merge_bindings(kept: &mut Table, before: &Table, now: &Table) {
    let is_same_key =
        |a: &Value, b: &Value| a.as_str().zip(b.as_str()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
    let mut pending: Vec<_> = now.iter().filter(|(action, keys)| before.get(*action) != Some(keys)).collect();
    while let Some((action, keys)) = pending.pop() {
        let is_taken = |key: &Value| keys.as_array().into_iter().flatten().any(|own| is_same_key(own, key));
        for (other, others_keys) in kept.iter_mut().filter(|(other, _)| *other != action) {
            let Some(others_keys) = others_keys.as_array_mut() else { continue };
            others_keys.retain(|key| !is_taken(key));
            if others_keys.is_empty() {
                pending.extend(now.get_key_value(other));
            }
        }
        kept.insert(action.clone(), keys.clone());
    }
}

impl SettingsFile {
    fn holding(settings: &Settings) -> Result<Self, FormatError> {
        Self::parse(&format!("version = {FORMAT_VERSION}\n{}", settings.table()))
    }

    fn edited_to(&self, wanted: &Table) -> Result<Self, FormatError> {
        let edit = |file: &Self| {
            Self::parse(&edit_toml(&file.text, &file.settings.table(), wanted).map_err(FormatError::damaged)?)
        };
        // Edit twice, because the first edit can change a value that the file leaves out: an action regains a default
        // key that is now free, or the music follows the volume to 0. The second edit corrects such values.
        edit(&edit(self)?)
    }
}

impl VersionedFile for SettingsFile {
    const MAX_MEGABYTES: u64 = 1;

    fn parse(text: &str) -> Result<Self, FormatError> {
        let mut faults = Vec::new();
        let (text, mut table) = reading::parse_leniently(text, &mut faults)?;
        let version = match table.remove("version").map(normalised) {
            None => 1,
            Some(Value::Integer(version @ 1..)) => version as u64,
            Some(other) => {
                faults.push(FormatError::one_line(format!(
                    "version = {other}: it must be a whole number from 1"
                )));
                FORMAT_VERSION.into()
            }
        };
        file_format::check_version(version, FORMAT_VERSION)?;
        Ok(Self { text, settings: reading::settings_from(table, &mut faults), faults })
    }

    fn to_text(&self) -> String {
        self.text.clone()
    }
}
