//! The names that the settings may give to keys: those of macroquad's key codes.

use macroquad::miniquad::KeyCode::{self, *};

use super::input::key_label;
use crate::store::{Action, Bindings};

/// All but the letters and the numbered keys.
#[rustfmt::skip]
const NAMED: &[KeyCode] = &[
    Space, Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, Backslash, RightBracket,
    GraveAccent, World1, World2, Escape, Enter, Tab, Backspace, Insert, Delete, Right, Left, Down, Up, PageUp,
    PageDown, Home, End, CapsLock, ScrollLock, NumLock, PrintScreen, Pause, KpDecimal, KpDivide, KpMultiply,
    KpSubtract, KpAdd, KpEnter, KpEqual, LeftShift, LeftControl, LeftAlt, LeftSuper, RightShift, RightControl,
    RightAlt, RightSuper, Menu, Back, Unknown,
];

fn names() -> impl Iterator<Item = String> {
    let digits = (0..=9).flat_map(|digit| [format!("Key{digit}"), format!("Kp{digit}")]);
    let numbered = digits.chain((1..=25).map(|number| format!("F{number}")));
    NAMED.iter().map(|key| format!("{key:?}")).chain(('A'..='Z').map(String::from)).chain(numbered)
}

/// A notice for each bound key that could never be pressed.
pub(super) fn unknown_keys(bindings: &Bindings) -> impl Iterator<Item = String> {
    let keys = Action::ALL.into_iter().flat_map(|action| bindings.of(action));
    keys.filter(|key| !names().any(|name| name.eq_ignore_ascii_case(key))).map(|key| {
        let typed = crate::config::shorten(key);
        let likeness = |name: &str| (1000.0 * strsim::jaro(&name.to_lowercase(), &typed.to_lowercase())) as u32;
        let nearest = names().max_by_key(|name| likeness(name).max(likeness(key_label(name))));
        format!(
            "settings.toml: there is no key \"{typed}\"; did you mean {}? You can also choose keys in Settings.",
            nearest.unwrap_or_default()
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_key_that_does_not_exist_gets_a_notice() {
        let bindings = Bindings::default().with(&[(Action::Cut, "leftshift")]).unwrap();
        assert_eq!(unknown_keys(&bindings).count(), 0);
        for (typed, meant) in [("Esc", "Escape?"), ("1", "Key1?"), ("Spacebar", "Space?")] {
            let bindings = bindings.with(&[(Action::Thrust, typed)]).unwrap();
            let notices: Vec<_> = unknown_keys(&bindings).collect();
            assert!(
                matches!(&notices[..], [one] if one.contains(typed) && one.contains(meant)),
                "{notices:?}"
            );
        }
    }
}
