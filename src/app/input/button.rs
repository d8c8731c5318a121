//! The things that can be pressed, and the keys and gamepad buttons that press them.

use crate::app::gamepad::PadButton;
use crate::store::Action;

/// The name of a key that is pressed with Ctrl, or with Cmd on macOS, as if the two were one key.
macro_rules! chord {
    ($key:literal) => {
        if cfg!(target_os = "macos") { concat!("Cmd+", $key) } else { concat!("Ctrl+", $key) }
    };
}
pub(crate) use chord;

pub(super) const PASTE_KEYS: &str = chord!("V");

/// Something that can be pressed: by key, on a gamepad, or by clicking its hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Confirm,
    Back,
    /// A screen's second choice.
    Alternate,
    Up,
    Down,
    Left,
    Right,
    TakeOver,
    ShowSave,
    Watch,
    Race,
    SwitchAir,
    Details,
    LastStop,
    /// Copies a code.
    Share,
    /// Opens the code on the clipboard.
    Paste,
    /// Takes something out of a list.
    Remove,
    /// One that only one screen has, by the names of its keys. A hint shows the first.
    Key(&'static [&'static str]),
    /// One whose keys the player chooses.
    Bound(Action),
}

impl Button {
    /// The keys that every menu needs. There, they do nothing else that they are bound to.
    pub const MENU: &[Self] = &[Self::Up, Self::Down, Self::Left, Self::Right, Self::Confirm];
    pub const MENU_AND_ALTERNATE: &[Self] =
        &[Self::Up, Self::Down, Self::Left, Self::Right, Self::Confirm, Self::Alternate];
    /// Letters for things that a menu or Enter also reaches, each with what it does. They give way to a binding.
    pub const SHORTCUTS: [(Self, &str); 8] = [
        (Self::TakeOver, "Rewind"),
        (Self::ShowSave, "Show me how"),
        (Self::Watch, "Watch"),
        (Self::Details, "Details"),
        (Self::LastStop, "Practise from last stop"),
        (Self::Race, "Race this ghost"),
        (Self::Share, "Share"),
        (Self::SwitchAir, "Switch the air"),
    ];

    pub fn fixed_keys(self) -> &'static [&'static str] {
        match self {
            Self::Confirm => &["Enter", "KpEnter"],
            Self::Back => &["Escape"],
            Self::Alternate => &["Space"],
            Self::Up => &["Up"],
            Self::Down => &["Down"],
            Self::Left => &["Left"],
            Self::Right => &["Right"],
            Self::TakeOver => &["T"],
            Self::ShowSave => &["S"],
            Self::Watch => &["V"],
            Self::Details => &["D"],
            Self::LastStop => &["L"],
            Self::Race => &["G"],
            Self::SwitchAir => &["A"],
            Self::Share => &["C"],
            Self::Paste => &[PASTE_KEYS],
            Self::Remove => &["Delete", "Backspace"],
            Self::Key(keys) => keys,
            Self::Bound(_) => &[],
        }
    }

    pub(super) fn on_pad(self) -> Option<PadButton> {
        Some(match self {
            Self::Confirm => PadButton::South,
            Self::Back => PadButton::East,
            Self::Alternate | Self::TakeOver => PadButton::West,
            Self::ShowSave | Self::Race | Self::Bound(Action::Autopilot) => PadButton::North,
            Self::SwitchAir => PadButton::North,
            Self::Up => PadButton::Up,
            Self::Down => PadButton::Down,
            Self::Left => PadButton::Left,
            Self::Right => PadButton::Right,
            Self::Watch | Self::Remove | Self::Bound(Action::StepTick) => PadButton::Select,
            Self::Bound(Action::Retry) => PadButton::LeftBumper,
            Self::Paste | Self::Bound(Action::NewFlight) => PadButton::RightBumper,
            Self::Share | Self::Bound(Action::Pause) => PadButton::Start,
            Self::Details | Self::LastStop | Self::Key(_) | Self::Bound(_) => return None,
        })
    }
}

/// A key's name as it is printed on the key.
pub(crate) fn key_label(key: &str) -> &str {
    match key {
        "Escape" => "Esc",
        "Delete" => "Del",
        _ => key.strip_prefix("Key").unwrap_or(key),
    }
}
