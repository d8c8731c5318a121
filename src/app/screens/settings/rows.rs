//! The rows of the settings screen, and the values that each goes through.

use crate::app::ui::cycled;
use crate::files::{Action, Level, Quality, Settings, TextSize, Zoom};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::app) enum Page {
    #[default]
    Main,
    Assists,
    Gamepad,
}

/// A slider moves in steps of this many percent.
pub(super) const LEVEL_STEP: u8 = 5;
const ZOOMS: [(Zoom, &str); 3] = [(Zoom::Off, "Off"), (Zoom::Gentle, "Gentle"), (Zoom::Close, "Close")];
const TEXT_SIZES: [(TextSize, &str); 3] =
    [(TextSize::Normal, "Normal"), (TextSize::Large, "Large"), (TextSize::Larger, "Larger")];
const QUALITIES: [(Quality, &str); 3] =
    [(Quality::Low, "Low"), (Quality::Medium, "Medium"), (Quality::High, "High")];
const SWITCH: [(bool, &str); 2] = [(false, "Off"), (true, "On")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SettingRow {
    Level(Level),
    FullScreen,
    Quality,
    Zoom,
    ReducedMotion,
    TextSize,
    Path,
    BurnCue,
    CueSound,
    UnlockAll,
    StrongHull,
    SelfLevelling,
    HoldHeight,
    /// Opens another page.
    Page(Page),
    Key(Action),
    ResetKeys,
    Button(Action),
    ResetButtons,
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
            Self::StrongHull => switch(&mut settings.strong_hull),
            Self::SelfLevelling => switch(&mut settings.self_levelling),
            Self::HoldHeight => switch(&mut settings.hold_height),
            Self::Level(level) => {
                let ((least, most), value) = (level.range().into_inner(), level.of(settings));
                *value = value.saturating_add_signed(by as i8 * LEVEL_STEP as i8).clamp(least, most);
                return None;
            }
            Self::Page(_) | Self::Key(_) | Self::ResetKeys | Self::Button(_) | Self::ResetButtons => {
                return None;
            }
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
        Action::HoldHeight => "Hold height",
        Action::Retry => "Retry",
        Action::NewFlight => "New flight",
        Action::Pause => "Pause",
        Action::Autopilot => "Autopilot",
        Action::Overlay => "Tuner's overlay",
        Action::StepTick => "Step while paused",
        Action::FullScreen => "Full screen",
    }
}
