//! The pages of the settings screen: which rows each has, and what it says about them.

use super::rows::{Page, SettingRow, action_name};
use crate::app::paint::{Vec2, vec2};
use crate::files::{Action, Level, PadBindings};

pub(super) type NamedRow = (SettingRow, &'static str);

const MAIN: [NamedRow; 13] = [
    (SettingRow::Level(Level::Effects), "Sound effects"),
    (SettingRow::Level(Level::Music), "Music"),
    (SettingRow::FullScreen, "Full screen"),
    (SettingRow::Quality, "Graphics quality"),
    (SettingRow::Zoom, "Camera zoom"),
    (SettingRow::ReducedMotion, "Reduced motion"),
    (SettingRow::TextSize, "Text size"),
    (SettingRow::Path, "Coach: show my path"),
    (SettingRow::BurnCue, "Coach: show when to burn"),
    (SettingRow::CueSound, "Coach: beep when to burn"),
    (SettingRow::UnlockAll, "Open all chapters"),
    (SettingRow::Page(Page::Assists), Page::Assists.title()),
    (SettingRow::Page(Page::Gamepad), Page::Gamepad.title()),
];
const ASSISTS: [NamedRow; 4] = [
    (SettingRow::Level(Level::GameSpeed), "Game speed"),
    (SettingRow::StrongHull, "Stronger hull"),
    (SettingRow::SelfLevelling, "Level out by itself"),
    (SettingRow::HoldHeight, "A key that holds your height"),
];
const STICK: [NamedRow; 2] = [
    (SettingRow::Level(Level::DeadZone), "Dead zone"),
    (SettingRow::Level(Level::Sensitivity), "Sensitivity"),
];

/// The actions that are listed only for a player who tunes a config. Their rows come last, so they are easy to hide.
const TUNER_KEYS: [Action; 2] = [Action::Overlay, Action::StepTick];

impl Page {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Main => "Settings",
            Self::Assists => "Assists",
            Self::Gamepad => "Gamepad and mouse",
        }
    }

    /// The most room that the page takes, in points.
    pub(super) fn size(self) -> Vec2 {
        match self {
            Self::Main => vec2(900.0, 610.0),
            Self::Assists => vec2(560.0, 430.0),
            Self::Gamepad => vec2(900.0, 450.0),
        }
    }

    /// The rows of the left column.
    pub(super) fn options(self) -> &'static [NamedRow] {
        match self {
            Self::Main => &MAIN,
            Self::Assists => &ASSISTS,
            Self::Gamepad => &STICK,
        }
    }

    /// The rows of the left column, and then the keys or buttons of the right one.
    pub(super) fn rows(self, with_tuner_keys: bool) -> Vec<NamedRow> {
        let mut rows = self.options().to_vec();
        match self {
            Self::Main => {
                let key = |action| (SettingRow::Key(action), action_name(action));
                rows.extend(Action::ALL.into_iter().filter(|action| !TUNER_KEYS.contains(action)).map(key));
                rows.push((SettingRow::ResetKeys, "Reset all keys"));
                rows.extend(TUNER_KEYS.map(key).into_iter().filter(|_| with_tuner_keys));
            }
            Self::Assists => {}
            Self::Gamepad => {
                rows.extend(
                    PadBindings::DEFAULTS
                        .map(|(action, _)| (SettingRow::Button(action), action_name(action))),
                );
                rows.push((SettingRow::ResetButtons, "Reset all buttons"));
            }
        }
        rows
    }

    /// The words under the left column, whichever row has the focus.
    pub(super) fn note(self) -> &'static str {
        match self {
            Self::Main => "",
            Self::Assists => {
                "Use whatever makes it fun. A landing with assists wins its first star and opens what comes next. \
                 Best scores, best times and voyages are flown without them."
            }
            Self::Gamepad => {
                "You can also fly with the mouse alone. Hold the left button for thrust, and point left or right of \
                 the craft to steer. Roll the wheel down to cut the engine. A right click pauses."
            }
        }
    }
}

/// What a row does, where its name does not say.
pub(super) fn about(row: SettingRow) -> &'static str {
    match row {
        SettingRow::Level(Level::GameSpeed) => "Slows the whole world, so there is more time to think.",
        SettingRow::StrongHull => "Bounce off rock and decks that would have ended the flight.",
        SettingRow::SelfLevelling => "A craft that leans stands up straight when you let go.",
        SettingRow::HoldHeight => "Press it to hover. Thrust climbs, and the cut key sinks gently.",
        SettingRow::Level(Level::DeadZone) => "Raise it if the craft steers by itself.",
        SettingRow::Level(Level::Sensitivity) => "How much a small push of the stick or pointer steers.",
        _ => "",
    }
}
