//! Key presses, and the fixed keys and chords that a press can match.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::key::{Key, us_key, us_label, us_symbol};
use super::layout::KeyboardLayout;

const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
}

/// A key press, with the modifiers that were held then, since they may be released before the frame ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyPress {
    pub key: Key,
    pub modifiers: Modifiers,
}

impl KeyPress {
    pub fn plain(key: Key) -> Self {
        Self { key, modifiers: Modifiers::default() }
    }
}

/// A fixed key or key combination. Chords follow the letter rather than the position, as in other programs, so Ctrl+Z
/// undoes wherever the layout has its Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shortcut {
    /// The key at this physical position.
    At(Key),
    /// The key that types this letter in the player's layout.
    Letter(Key),
    /// A letter with Ctrl, or with Cmd on macOS.
    Chord(Key),
    ShiftChord(Key),
    ShiftInsert,
    /// Either Shift key.
    Shift,
}

impl Shortcut {
    pub(super) fn place(self, layout: &KeyboardLayout) -> Key {
        match self {
            Self::At(key) => key,
            Self::Letter(letter) | Self::Chord(letter) | Self::ShiftChord(letter) => layout.place_of(letter),
            Self::ShiftInsert => Key::Insert,
            Self::Shift => Key::LeftShift,
        }
    }

    pub(super) fn matches(self, press: KeyPress, layout: &KeyboardLayout) -> bool {
        let (Modifiers { shift, command }, is_its_key) = (press.modifiers, press.key == self.place(layout));
        match self {
            // Enter and the arrows still work while Ctrl is held as a flight key.
            Self::At(key) | Self::Letter(key) => is_its_key && (!command || us_symbol(key).is_none()),
            Self::Chord(_) => is_its_key && command && !shift,
            Self::ShiftChord(_) => is_its_key && command && shift,
            Self::ShiftInsert => is_its_key && shift,
            Self::Shift => is_its_key || press.key == Key::RightShift,
        }
    }

    pub fn label(self, layout: &KeyboardLayout) -> &str {
        static CHORDS: LazyLock<HashMap<Shortcut, String>> = LazyLock::new(|| {
            let chords = |key| [(Shortcut::Chord(key), ""), (Shortcut::ShiftChord(key), "Shift+")];
            let labelled = |key| {
                chords(key).map(|(chord, shift)| (chord, format!("{COMMAND}+{shift}{}", us_label(key))))
            };
            ('a'..='z').filter_map(us_key).flat_map(labelled).collect()
        });
        match self {
            Self::At(_) | Self::Letter(_) => layout.label(self.place(layout)),
            Self::Chord(_) | Self::ShiftChord(_) => CHORDS.get(&self).map_or(COMMAND, String::as_str),
            Self::ShiftInsert => "Shift+Insert",
            Self::Shift => "Shift",
        }
    }
}
