//! The things that can be pressed, and the keys and gamepad buttons that press them.

use super::key::Key;
use super::shortcut::Shortcut::{self, At, Chord, ShiftInsert};
use crate::files::{Action, PadButton};

/// Something that can be pressed: by key, on a gamepad, or by clicking its hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Confirm,
    Back,
    /// A screen's secondary action.
    Alternate,
    Up,
    Down,
    Left,
    Right,
    TakeOver,
    ShowRescue,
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
    /// A button that only one screen uses, given by its keys. A hint shows the first key.
    Key(&'static [Shortcut]),
    /// An action whose keys the player chooses in the settings.
    Bound(Action),
}

impl Button {
    /// The buttons that every menu needs. In a menu, their keys do not also trigger the actions that they are bound to.
    pub const MENU: &[Self] = &[Self::Up, Self::Down, Self::Left, Self::Right, Self::Confirm];
    pub const MENU_AND_ALTERNATE: &[Self] =
        &[Self::Up, Self::Down, Self::Left, Self::Right, Self::Confirm, Self::Alternate];
    /// Letter shortcuts, with their labels, for commands that a menu or Enter also reaches. A key binding can override
    /// them.
    pub const SHORTCUTS: [(Self, &str); 8] = [
        (Self::TakeOver, "Rewind"),
        (Self::ShowRescue, "Show me how"),
        (Self::Watch, "Watch"),
        (Self::Details, "Details"),
        (Self::LastStop, "Carry on"),
        (Self::Race, "Race this ghost"),
        (Self::Share, "Share"),
        (Self::SwitchAir, "Switch the air"),
    ];

    pub fn fixed_keys(self) -> &'static [Shortcut] {
        match self {
            Self::Confirm => &[At(Key::Enter), At(Key::KpEnter)],
            Self::Back => &[At(Key::Escape)],
            Self::Alternate => &[At(Key::Space)],
            Self::Up => &[At(Key::Up)],
            Self::Down => &[At(Key::Down)],
            Self::Left => &[At(Key::Left)],
            Self::Right => &[At(Key::Right)],
            Self::TakeOver => &[At(Key::T)],
            Self::ShowRescue => &[At(Key::S)],
            Self::Watch => &[At(Key::V)],
            Self::Details => &[At(Key::D)],
            Self::LastStop => &[At(Key::L)],
            Self::Race => &[At(Key::G)],
            Self::SwitchAir => &[At(Key::A)],
            Self::Share => &[At(Key::C), Chord(Key::C)],
            Self::Paste => &[Chord(Key::V), ShiftInsert],
            Self::Remove => &[At(Key::Delete), At(Key::Backspace)],
            Self::Key(keys) => keys,
            // macOS keeps F11 for itself.
            Self::Bound(Action::FullScreen) if cfg!(target_os = "macos") => &[Chord(Key::F)],
            Self::Bound(_) => &[],
        }
    }

    pub(super) fn can_be_overridden(self) -> bool {
        Self::SHORTCUTS.iter().any(|&(shortcut, _)| shortcut == self)
    }

    /// What works the button for a player who flies with the mouse.
    pub(super) fn on_mouse(self) -> Option<&'static str> {
        Some(match self {
            Self::Bound(Action::Thrust) => "Click",
            Self::Bound(Action::Left) => "Point left",
            Self::Bound(Action::Right) => "Point right",
            Self::Bound(Action::Cut) => "Wheel down",
            Self::Bound(Action::HoldHeight) => "Wheel up",
            Self::Bound(Action::Pause) => "Right click",
            _ => return None,
        })
    }

    /// The gamepad button, for what the player cannot rebind.
    pub(super) fn fixed_on_pad(self) -> Option<PadButton> {
        Some(match self {
            Self::Confirm => PadButton::South,
            Self::Back => PadButton::East,
            Self::Alternate | Self::TakeOver => PadButton::West,
            Self::ShowRescue | Self::Race | Self::SwitchAir => PadButton::North,
            Self::Up => PadButton::Up,
            Self::Down => PadButton::Down,
            Self::Left | Self::Bound(Action::Left) => PadButton::Left,
            Self::Right | Self::Bound(Action::Right) => PadButton::Right,
            Self::Watch | Self::Remove | Self::Bound(Action::StepTick) => PadButton::Select,
            Self::Paste => PadButton::RightBumper,
            Self::Share => PadButton::Start,
            Self::Details | Self::LastStop | Self::Key(_) | Self::Bound(_) => return None,
        })
    }
}
