//! settings.toml: loading it, and saving changes into it without losing its comments or another copy's changes.

use toml::{Table, Value};

use super::{FULL_VOLUME, Settings};
use crate::config::edit_toml;
use crate::format::{self, FormatError};
use crate::store::files::{FileError, Folders, Lock, VersionedFile, read_or_set_aside, versioned};

const FORMAT_VERSION: u32 = 2;
const MUSIC_VOLUME: &str = "music_volume";
/// A file says version 2 only once it has one of these, so that the first release can read it until then.
const ADDED_IN_VERSION_2: [&str; 3] = [MUSIC_VOLUME, "unlock_all", "keys_by_place"];
const KEYS: &str = "keys";

struct SettingsFile {
    text: String,
    settings: Settings,
    /// It has a key of version 2, and does not say that version.
    understates_version: bool,
}

impl Settings {
    /// The kept settings, or else the defaults, and notices of anything that went wrong.
    pub fn load(folders: &Folders) -> (Self, Vec<String>) {
        let (path, mut notices) = (folders.settings_file(), Vec::new());
        let kept = read_or_set_aside::<SettingsFile>(&path, &mut notices);
        let kept = kept.inspect_err(|error| notices.push(format!("Using the default settings: {error}")));
        (kept.ok().flatten().map(|file| file.settings).unwrap_or_default(), notices)
    }

    /// Keeps what differs from `before`, so that another running copy's changes stay too. Returns notices.
    pub fn save(&self, before: &Self, folders: &Folders) -> Vec<String> {
        let mut notices = Vec::new();
        if self != before
            && let Err(error) = self.merge_into_file(before, folders, &mut notices)
        {
            notices.push(format!("Settings are not saved: {error}"));
        }
        notices
    }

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

    fn from_table(table: Table) -> Result<Self, FormatError> {
        let tidy: Table = table.into_iter().map(|(key, value)| (key, standard_spelling(value))).collect();
        let is_volume =
            |value: &Value| value.clone().try_into().is_ok_and(|volume: u8| volume <= FULL_VOLUME);
        for key in ["volume", MUSIC_VOLUME] {
            if let Some(value) = tidy.get(key).filter(|value| !is_volume(value)) {
                let cause = format!("{key} = {value}: it must be a whole number from 0 to {FULL_VOLUME}");
                return Err(FormatError::damaged(cause));
            }
        }
        let has_music_volume = tidy.contains_key(MUSIC_VOLUME);
        let settings: Self = tidy.try_into().map_err(FormatError::damaged)?;
        // Version 1 has one volume, and whoever turned that off wants no music either.
        let is_muted = settings.volume == 0 && !has_music_volume;
        Ok(if is_muted { Self { music_volume: 0, ..settings } } else { settings })
    }
}

/// `"High"` is as good as `"high"`, and `50.0` as `50`.
fn standard_spelling(value: Value) -> Value {
    match value {
        Value::String(word) => word.to_lowercase().into(),
        Value::Float(number) if number.fract() == 0.0 => (number as i64).into(),
        other => other,
    }
}

/// `kept`, with what has changed from `before` to `now`.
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

/// Each changed action takes its keys from any other that has them. One that is left with none gets its keys
/// from `now` too. That ends, because no two actions in `now` share a key.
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
        let mut oldest = settings.table();
        oldest.retain(|key, _| !ADDED_IN_VERSION_2.contains(&key));
        Self::parse(&format!("version = 1\n{oldest}"))?.edited_to(&settings.table())
    }

    fn edited_to(&self, wanted: &Table) -> Result<Self, FormatError> {
        let edit = |file: &Self| {
            Self::parse(&edit_toml(&file.text, &file.settings.table(), wanted).map_err(FormatError::damaged)?)
        };
        // The first edit can change what a key that is left out means: an action regains a default key that is now
        // free, or the music follows the volume to 0. The second undoes that.
        let edited = edit(&edit(self)?)?;
        if !edited.understates_version {
            return Ok(edited);
        }
        let version = Table::from_iter([("version".into(), FORMAT_VERSION.into())]);
        Self::parse(&edit_toml(&edited.text, &Table::new(), &version).map_err(FormatError::damaged)?)
    }
}

impl VersionedFile for SettingsFile {
    const MAX_MEGABYTES: u64 = 1;

    fn parse(text: &str) -> Result<Self, FormatError> {
        let mut table: Table = text.parse().map_err(|cause: toml::de::Error| {
            let before = text.bytes().take(cause.span().map_or(0, |span| span.start));
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            FormatError::damaged(format!("line {line} is not valid TOML: {}", cause.message()))
        })?;
        let version = table.remove("version").map_or(Ok(1), |version| standard_spelling(version).try_into());
        let version = version.map_err(|_| FormatError::damaged("version must be a whole number"))?;
        format::check_version(version, FORMAT_VERSION)?;
        let understates_version =
            version < 2 && ADDED_IN_VERSION_2.iter().any(|key| table.contains_key(*key));
        Ok(Self { text: text.into(), settings: Settings::from_table(table)?, understates_version })
    }

    fn to_text(&self) -> String {
        self.text.clone()
    }
}
