//! What the player chooses on the settings screen.

mod bindings;
mod file;
mod reading;

use serde::{Deserialize, Serialize};

pub(crate) use bindings::{Action, Bindings};
pub(crate) use file::SettingsStore;

pub(crate) const FULL_VOLUME: u8 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// The volume of everything but the music, from 0 to [`FULL_VOLUME`].
    pub volume: u8,
    /// The volume of the music, from 0 to [`FULL_VOLUME`].
    pub music_volume: u8,
    pub full_screen: bool,
    pub zoom: Zoom,
    /// Turns off screen shake and flashes.
    pub reduced_motion: bool,
    pub text_size: TextSize,
    pub quality: Quality,
    pub show_path: bool,
    pub show_burn_cue: bool,
    pub cue_sound: bool,
    /// Opens every chapter, however few stars the player has.
    pub unlock_all: bool,
    /// Whether the names in `keys` are known to be physical key positions. On X11, version 1 of the file named each key
    /// after its symbol in the player's keyboard layout.
    pub keys_by_place: bool,
    pub keys: Bindings,
}

/// How far the camera zooms in during the approach.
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

impl Settings {
    /// Converts bindings that were saved as layout symbols to key positions, so that the same physical keys still work.
    /// `place_of` returns the position of a symbol.
    pub fn move_keys_to_places(&mut self, place_of: impl Fn(&str) -> String) {
        let moved = self.keys.renamed(place_of).filter(|moved| !self.keys_by_place && *moved != self.keys);
        if let Some(moved) = moved {
            (self.keys, self.keys_by_place) = (moved, true);
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80,
            music_volume: 70,
            full_screen: false,
            zoom: Zoom::Close,
            reduced_motion: false,
            text_size: TextSize::Normal,
            quality: Quality::High,
            show_path: true,
            show_burn_cue: true,
            cue_sound: true,
            unlock_all: false,
            keys_by_place: false,
            keys: Bindings::default(),
        }
    }
}
