//! What the player chooses on the settings screen.

mod bindings;
mod file;
mod pad;
mod reading;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(crate) use bindings::{Action, Bindings};
pub(crate) use file::SettingsStore;
pub(crate) use pad::{PadBindings, PadButton};

pub(crate) const FULL_VOLUME: u8 = 100;
pub(crate) const FULL_SPEED: u8 = 100;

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
    /// How fast a flight runs, in percent. This and the three switches after it are the assists.
    pub game_speed: u8,
    pub strong_hull: bool,
    pub self_levelling: bool,
    pub hold_height: bool,
    /// The percentage of the stick's travel that does nothing.
    pub stick_dead_zone: u8,
    /// How strongly a small push of the stick or the pointer steers, in percent. A full push always steers fully.
    pub sensitivity: u8,
    /// Whether the names in `keys` are known to be physical key positions. On X11, version 1 of the file named each key
    /// after its symbol in the player's keyboard layout.
    pub keys_by_place: bool,
    pub keys: Bindings,
    pub buttons: PadBindings,
}

/// A setting that is a whole percentage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Level {
    Effects,
    Music,
    GameSpeed,
    DeadZone,
    Sensitivity,
}

impl Level {
    /// The level that has this key in the file.
    fn named(key: &str) -> Option<Self> {
        Some(match key {
            "volume" => Self::Effects,
            "music_volume" => Self::Music,
            "game_speed" => Self::GameSpeed,
            "stick_dead_zone" => Self::DeadZone,
            "sensitivity" => Self::Sensitivity,
            _ => return None,
        })
    }

    pub fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Effects | Self::Music => 0..=FULL_VOLUME,
            Self::GameSpeed => 50..=FULL_SPEED,
            Self::DeadZone => 0..=50,
            Self::Sensitivity => 50..=200,
        }
    }

    pub fn of(self, settings: &mut Settings) -> &mut u8 {
        match self {
            Self::Effects => &mut settings.volume,
            Self::Music => &mut settings.music_volume,
            Self::GameSpeed => &mut settings.game_speed,
            Self::DeadZone => &mut settings.stick_dead_zone,
            Self::Sensitivity => &mut settings.sensitivity,
        }
    }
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
            game_speed: FULL_SPEED,
            strong_hull: false,
            self_levelling: false,
            hold_height: false,
            stick_dead_zone: 15,
            sensitivity: 100,
            keys_by_place: false,
            keys: Bindings::default(),
            buttons: PadBindings::default(),
        }
    }
}
