//! What the player chooses on the settings screen.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::Folders;
use super::bindings::Bindings;
use super::file::{self, Document, FileError, Lock};
use crate::format::{self, FormatError};

const FORMAT_VERSION: u32 = 1;
pub(crate) const FULL_VOLUME: u8 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// From 0 to [`FULL_VOLUME`].
    pub volume: u8,
    pub full_screen: bool,
    pub zoom: Zoom,
    /// No shake or flashes.
    pub reduced_motion: bool,
    pub text_size: TextSize,
    pub quality: Quality,
    pub show_path: bool,
    pub show_burn_cue: bool,
    pub cue_sound: bool,
    pub keys: Bindings,
}

/// How far the camera closes in on the approach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Zoom {
    Off,
    Gentle,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TextSize {
    Normal,
    Large,
    Larger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Quality {
    Low,
    Medium,
    High,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80,
            full_screen: false,
            zoom: Zoom::Close,
            reduced_motion: false,
            text_size: TextSize::Normal,
            quality: Quality::High,
            show_path: true,
            show_burn_cue: true,
            cue_sound: true,
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    /// The kept settings, or else the defaults, and notices of anything that went wrong.
    pub fn load(folders: &Folders) -> (Self, Vec<String>) {
        let (path, mut notices) = (folders.settings_file(), Vec::new());
        let kept = file::read_if_there(&path).or_else(|error| {
            match error.is_damage().then(|| Lock::folder_of(&path)) {
                Some(Ok(lock)) => lock.read_or_set_aside(&path, &mut notices),
                _ => Err(error),
            }
        });
        let kept = kept.inspect_err(|error| notices.push(format!("Using the default settings: {error}")));
        (kept.ok().flatten().unwrap_or_default(), notices)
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
        let mut merged = lock.read_or_set_aside(&path, notices)?.as_ref().unwrap_or(self).table();
        let before = before.table();
        merged.extend(self.table().into_iter().filter(|(key, value)| before.get(key) != Some(value)));
        file::write(&path, &Self::from_table(merged).map_err(FileError::format(&path))?)
    }

    fn table(&self) -> Table {
        Table::try_from(self).expect("numbers, words and lists all have a TOML form")
    }

    fn from_table(table: Table) -> Result<Self, FormatError> {
        let tidy: Table = table.into_iter().map(|(key, value)| (key, standard_spelling(value))).collect();
        match tidy.try_into::<Self>().map_err(FormatError::damaged)? {
            Self { volume, .. } if volume > FULL_VOLUME => {
                Err(FormatError::damaged(format!("volume = {volume}: it must be from 0 to {FULL_VOLUME}")))
            }
            settings => Ok(settings),
        }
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

impl Document for Settings {
    const MAX_MEGABYTES: u64 = 1;

    fn parse(text: &str) -> Result<Self, FormatError> {
        let mut table: Table = text.parse().map_err(|cause: toml::de::Error| {
            let before = text.bytes().take(cause.span().map_or(0, |span| span.start));
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            FormatError::damaged(format!("line {line} is not valid TOML: {}", cause.message()))
        })?;
        if let Some(version) = table.remove("version") {
            let version = standard_spelling(version).try_into();
            let version = version.map_err(|_| FormatError::damaged("version must be a whole number"))?;
            format::check_version(version, FORMAT_VERSION)?;
        }
        Self::from_table(table)
    }

    fn to_text(&self) -> String {
        format!("version = {FORMAT_VERSION}\n{}", self.table())
    }
}
