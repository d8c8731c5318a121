//! The player's keyboard layout: which symbol is at each key position.

use std::collections::HashMap;

use super::key::{Key, key_name, key_named, us_key, us_label, us_symbol};

/// A keyboard layout. The default is the US layout.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeyboardLayout {
    /// The character that each key types without Shift, in the order given to [`Self::new`].
    symbols: Vec<(Key, char)>,
    /// The labels of the keys that differ from a US keyboard's.
    labels: HashMap<Key, String>,
}

/// The keys whose symbols vary between layouts, each with the scan code that a PC keyboard sends for it.
#[cfg(any(test, not(target_os = "macos")))]
pub(crate) fn scan_codes() -> impl Iterator<Item = (Key, u8)> {
    let rows = [("1234567890-=", 2), ("qwertyuiop[]", 16), ("asdfghjkl;'`", 30), ("\\zxcvbnm,./", 43)];
    rows.into_iter().flat_map(|(row, first)| row.chars().filter_map(us_key).zip(first..))
}

impl KeyboardLayout {
    pub fn new(symbols: impl IntoIterator<Item = (Key, char)>) -> Self {
        let symbols: Vec<_> = symbols.into_iter().collect();
        let labels =
            symbols.iter().filter_map(|&(key, symbol)| Some((key, own_label(key, symbol)?))).collect();
        Self { symbols, labels }
    }

    /// What is printed on a key.
    pub fn label(&self, key: Key) -> &str {
        self.labels.get(&key).map_or(us_label(key), String::as_str)
    }

    /// The label for a key name from the settings. An unknown name is returned unchanged.
    pub fn label_of_name<'a>(&'a self, name: &'a str) -> &'a str {
        key_named(name).map_or(name, |key| self.label(key))
    }

    /// The position at which this layout has a US key's symbol. A symbol that the layout lacks, as Russian lacks Z,
    /// keeps its US position.
    pub fn place_of(&self, symbol: Key) -> Key {
        let types_it = |&&(_, typed): &&(Key, char)| us_symbol(symbol) == Some(typed.to_ascii_uppercase());
        self.symbols.iter().find(types_it).map_or(symbol, |&(place, _)| place)
    }

    /// [`Self::place_of`] for a name in the settings.
    pub fn place_of_name(&self, name: &str) -> String {
        let moved = key_named(name).filter(|&key| self.place_of(key) != key);
        moved.map_or(name, |key| key_name(self.place_of(key))).into()
    }
}

/// The label for a key that types `symbol`, or `None` if the US label will do.
fn own_label(key: Key, symbol: char) -> Option<String> {
    const FIRST_PAST_LATIN: char = '\u{250}';
    let us = us_symbol(key)?;
    // A French keyboard needs Shift for its digits, but has them in the same places.
    if us.is_ascii_digit() || us == symbol.to_ascii_uppercase() || symbol.is_control() {
        return None;
    }
    // The capital of ß is two letters.
    let capital = symbol.to_uppercase().next().filter(|_| symbol.to_uppercase().len() == 1).unwrap_or(symbol);
    Some(match us_key(symbol) {
        Some(namesake) => us_label(namesake).into(),
        // Non-Latin keyboards print both letters on a key. Shown alone, the Russian В on the D key would look like a B.
        None if symbol.is_alphabetic() && symbol >= FIRST_PAST_LATIN => format!("{us} {capital}"),
        None => capital.into(),
    })
}

#[cfg(test)]
impl KeyboardLayout {
    pub const FRENCH: &str = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!";
    pub const GERMAN: &str = "1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-";
    pub const RUSSIAN: &str = "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.";

    /// Builds a layout from its symbols, listed in scan code order.
    pub fn typing(symbols: &str) -> Self {
        Self::new(scan_codes().map(|(key, _)| key).zip(symbols.chars()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_has_the_label_that_is_printed_on_it() {
        let keys = [Key::W, Key::A, Key::M, Key::Key2, Key::Minus, Key::Apostrophe, Key::Escape];
        for (layout, labels) in [
            (KeyboardLayout::default(), ["W", "A", "M", "2", "Minus", "Apostrophe", "Esc"]),
            (KeyboardLayout::typing(KeyboardLayout::FRENCH), ["Z", "Q", "Comma", "2", ")", "Ù", "Esc"]),
            (KeyboardLayout::typing(KeyboardLayout::GERMAN), ["W", "A", "M", "2", "ß", "Ä", "Esc"]),
            (
                KeyboardLayout::typing(KeyboardLayout::RUSSIAN),
                ["W Ц", "A Ф", "M Ь", "2", "Minus", "' Э", "Esc"],
            ),
        ] {
            assert_eq!(keys.map(|key| layout.label(key)), labels);
        }
    }
}
