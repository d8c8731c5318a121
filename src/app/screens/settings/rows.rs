//! The rows of the settings screen, and the values that each goes through.

use crate::app::ui::cycled;
use crate::files::{Action, FULL_VOLUME, Quality, Settings, TextSize, Zoom};

pub(super) const VOLUME_STEP: u8 = 5;
const ZOOMS: [(Zoom, &str); 3] = [(Zoom::Off, "Off"), (Zoom::Gentle, "Gentle"), (Zoom::Close, "Close")];
const TEXT_SIZES: [(TextSize, &str); 3] =
    [(TextSize::Normal, "Normal"), (TextSize::Large, "Large"), (TextSize::Larger, "Larger")];
const QUALITIES: [(Quality, &str); 3] =
    [(Quality::Low, "Low"), (Quality::Medium, "Medium"), (Quality::High, "High")];
const SWITCH: [(bool, &str); 2] = [(false, "Off"), (true, "On")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SettingRow {
    Volume(Volume),
    FullScreen,
    Quality,
    Zoom,
    ReducedMotion,
    TextSize,
    Path,
    BurnCue,
    CueSound,
    UnlockAll,
    Key(Action),
    ResetKeys,
}

/// Which volume a slider sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Volume {
    Effects,
    Music,
}

impl Volume {
    pub fn of(self, settings: &mut Settings) -> &mut u8 {
        match self {
            Self::Effects => &mut settings.volume,
            Self::Music => &mut settings.music_volume,
        }
    }
}

pub(super) const OPTIONS: [(SettingRow, &str); 11] = [
    (SettingRow::Volume(Volume::Effects), "Sound effects"),
    (SettingRow::Volume(Volume::Music), "Music"),
    (SettingRow::FullScreen, "Full screen"),
    (SettingRow::Quality, "Graphics quality"),
    (SettingRow::Zoom, "Camera zoom"),
    (SettingRow::ReducedMotion, "Reduced motion"),
    (SettingRow::TextSize, "Text size"),
    (SettingRow::Path, "Coach: show my path"),
    (SettingRow::BurnCue, "Coach: show when to burn"),
    (SettingRow::CueSound, "Coach: beep when to burn"),
    (SettingRow::UnlockAll, "Open all chapters"),
];

/// The actions that are listed only for a player who tunes a config. Their rows come last, so they are easy to hide.
pub(super) const TUNER_KEYS: [Action; 2] = [Action::Overlay, Action::StepTick];

pub(super) fn rows() -> impl Iterator<Item = (SettingRow, &'static str)> {
    let key = |action| (SettingRow::Key(action), action_name(action));
    let players = Action::ALL.into_iter().filter(|action| !TUNER_KEYS.contains(action)).map(key);
    OPTIONS
        .into_iter()
        .chain(players)
        .chain([(SettingRow::ResetKeys, "Reset all keys")])
        .chain(TUNER_KEYS.map(key))
}

impl SettingRow {
    /// Steps the row's setting by `by` choices, and returns the value to show. With 0 it only reads the value.
    pub fn turn(self, settings: &mut Settings, by: isize) -> Option<Value> {
        fn turn<T: Copy + PartialEq>(value: &mut T, all: &[(T, &'static str)], by: isize) -> Value {
            let place = all.iter().position(|(choice, _)| choice == value).unwrap_or(0);
            let (choice, name) = all[cycled(place, by, all.len())];
            *value = choice;
            Value { name, is_off: false }
        }
        let switch = |value: &mut bool| {
            let shown = turn(value, &SWITCH, by);
            Value { is_off: !*value, ..shown }
        };
        Some(match self {
            Self::FullScreen => switch(&mut settings.full_screen),
            Self::Quality => turn(&mut settings.quality, &QUALITIES, by),
            Self::Zoom => {
                let shown = turn(&mut settings.zoom, &ZOOMS, by);
                Value { is_off: settings.zoom == Zoom::Off, ..shown }
            }
            Self::ReducedMotion => switch(&mut settings.reduced_motion),
            Self::TextSize => turn(&mut settings.text_size, &TEXT_SIZES, by),
            Self::Path => switch(&mut settings.show_path),
            Self::BurnCue => switch(&mut settings.show_burn_cue),
            Self::CueSound => switch(&mut settings.cue_sound),
            Self::UnlockAll => switch(&mut settings.unlock_all),
            Self::Volume(volume) => {
                let volume = volume.of(settings);
                *volume = volume.saturating_add_signed(by as i8 * VOLUME_STEP as i8).min(FULL_VOLUME);
                return None;
            }
            Self::ResetKeys | Self::Key(_) => return None,
        })
    }
}

/// A row's value as it is shown.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub name: &'static str,
    pub is_off: bool,
}

pub(super) fn action_name(action: Action) -> &'static str {
    match action {
        Action::Thrust => "Thrust",
        Action::Left => "Steer left",
        Action::Right => "Steer right",
        Action::Cut => "Cut the engine",
        Action::Retry => "Retry",
        Action::NewFlight => "New flight",
        Action::Pause => "Pause",
        Action::Autopilot => "Autopilot",
        Action::Overlay => "Tuner's overlay",
        Action::StepTick => "Step while paused",
        Action::FullScreen => "Full screen",
    }
}
