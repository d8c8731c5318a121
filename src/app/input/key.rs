//! Keys, and the names that the settings give them.

/// A physical key position, named after the key that a US keyboard has there.
pub(crate) use macroquad::miniquad::KeyCode as Key;

use crate::files::{Action, Bindings};

macro_rules! names {
    ($($key:ident)*) => {
        const ALL: &[Key] = &[$(Key::$key),*];

        /// The key's name in the settings file.
        pub(crate) fn key_name(key: Key) -> &'static str {
            match key {
                $(Key::$key => stringify!($key)),*
            }
        }
    };
}

names! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
    Space Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket Backslash RightBracket GraveAccent
    World1 World2 Escape Enter Tab Backspace Insert Delete Right Left Down Up PageUp PageDown Home End
    CapsLock ScrollLock NumLock PrintScreen Pause Menu Back Unknown
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25
    Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter KpEqual
    LeftShift LeftControl LeftAlt LeftSuper RightShift RightControl RightAlt RightSuper
}

pub(crate) fn key_named(name: &str) -> Option<Key> {
    ALL.iter().copied().find(|&key| key_name(key).eq_ignore_ascii_case(name))
}

/// The character that a key types on a US keyboard, with letters as capitals. It is `None` for keys such as Enter,
/// which are the same in every layout.
pub(super) fn us_symbol(key: Key) -> Option<char> {
    // miniquad numbers these keys by their ASCII codes.
    char::from_u32(key as u32).filter(char::is_ascii_graphic)
}

/// The key that types a symbol on a US keyboard, with no Shift.
pub(crate) fn us_key(symbol: char) -> Option<Key> {
    ALL.iter().copied().find(|&key| us_symbol(key) == Some(symbol.to_ascii_uppercase()))
}

/// The label that a hint shows for a key on a US keyboard.
pub(super) fn us_label(key: Key) -> &'static str {
    match key {
        Key::Escape => "Esc",
        Key::Delete => "Del",
        _ => key_name(key).trim_start_matches("Key"),
    }
}

/// A warning for each key name in the bindings that does not exist, with the closest name as a suggestion.
pub(crate) fn unknown_keys(bindings: &Bindings) -> impl Iterator<Item = String> {
    let names = Action::ALL.into_iter().flat_map(|action| bindings.of(action));
    names.filter(|name| key_named(name).is_none()).map(|name| {
        let typed = crate::config::shorten(name);
        let likeness = |name: &str| (1000.0 * strsim::jaro(&name.to_lowercase(), &typed.to_lowercase())) as u32;
        let nearest = ALL.iter().max_by_key(|&&key| likeness(key_name(key)).max(likeness(us_label(key))));
        format!(
            "settings.toml: there is no key \"{typed}\"; did you mean {}? You can also choose keys in Settings.",
            nearest.map_or("", |&key| key_name(key))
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
