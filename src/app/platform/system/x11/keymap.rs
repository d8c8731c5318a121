//! An X server's table of the symbols on each key.

use x11rb::protocol::xproto::Keycode;
use xkeysym::{Keysym, RawKeysym};

use super::accent::Accent;
use crate::app::input::{Key, KeyboardLayout, scan_codes, us_key};

/// With a PC keyboard, an X key code is the key's scan code plus this offset.
const CODE_OFFSET: Keycode = 8;
/// The key beside a short left Shift, which a US keyboard lacks.
const EXTRA_KEY: (Key, u8) = (Key::World1, 86);
const ENTER_SCAN_CODE: u8 = 28;

#[derive(Default)]
pub(super) struct Keymap {
    /// The symbols for each key code: unshifted, shifted, and then the same for other layouts and for AltGr.
    symbols: Vec<Vec<Keysym>>,
    /// The position and code of each key that varies between layouts. The list is empty for a remote display that
    /// numbers its keys differently.
    places: Vec<(Key, Keycode)>,
}

impl Keymap {
    pub fn new<'a>(first: Keycode, rows: impl Iterator<Item = &'a [RawKeysym]>) -> Self {
        let mut symbols = vec![Vec::new(); first.into()];
        symbols.extend(rows.map(|row| row.iter().copied().map(Keysym::new).collect()));
        let mut keymap = Self { symbols, places: Vec::new() };
        if keymap.symbol(ENTER_SCAN_CODE + CODE_OFFSET, 0) == Some(Keysym::Return) {
            keymap.places =
                scan_codes().chain([EXTRA_KEY]).map(|(key, code)| (key, code + CODE_OFFSET)).collect();
        }
        keymap
    }

    /// The keyboard's layout. If the player switches between several layouts, this is the first of them.
    pub fn layout(&self) -> KeyboardLayout {
        KeyboardLayout::new(
            self.places.iter().filter_map(|&(key, code)| Some((key, self.symbol(code, 0)?.key_char()?))),
        )
    }

    /// Finds the position and code of the key that miniquad calls `name`. For an unknown key, it goes by what was
    /// `typed`.
    pub fn find(&self, name: Key, typed: Option<char>) -> Option<(Key, Keycode)> {
        let mut namesakes = self.places.iter().copied().filter(|&(_, code)| self.name(code) == name);
        if name == Key::Unknown {
            let (typed, columns) = (typed?, self.symbols.last()?.len());
            let types_it = |code, column| self.symbol(code, column).and_then(Keysym::key_char) == Some(typed);
            return (0..columns)
                .find_map(|column| namesakes.clone().find(|&(_, code)| types_it(code, column)));
        }
        // The library numbers most of the keys that type nothing by their X symbols.
        let has_symbol = |&code: &Keycode| self.symbol(code, 0) == Some(Keysym::new(name as u32));
        namesakes.next().or_else(|| Some((name, (0..=Keycode::MAX).find(has_symbol)?)))
    }

    /// The dead keys that miniquad calls `name`, each with its accent for this state of Shift.
    pub fn accents(&self, name: Key, shift: bool) -> Vec<(Keycode, Accent)> {
        let accent =
            |&(_, code): &(Key, Keycode)| Some((code, Accent::of(self.symbol(code, shift.into())?)?));
        self.places.iter().filter(|&&(_, code)| self.name(code) == name).filter_map(accent).collect()
    }

    pub fn is_nameless(&self, code: Keycode) -> bool {
        self.places.iter().any(|&(_, place)| place == code) && self.name(code) == Key::Unknown
    }

    /// The name that miniquad gives to one of the keys that vary between layouts.
    fn name(&self, code: Keycode) -> Key {
        match self.symbol(code, 0).and_then(Keysym::key_char) {
            Some('<') => Key::World1,
            symbol => symbol.and_then(us_key).unwrap_or(Key::Unknown),
        }
    }

    fn symbol(&self, code: Keycode, column: usize) -> Option<Keysym> {
        self.symbols.get(usize::from(code))?.get(column).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each layout has a plain column and a column of capitals.
    fn keymap(layouts: &[&str], enter: Keysym) -> Keymap {
        let mut rows = vec![vec![0; 2 * layouts.len()]; 248];
        (rows[usize::from(ENTER_SCAN_CODE)][0], rows[87][0]) = (enter.raw(), Keysym::F11.raw());
        for (index, symbols) in layouts.iter().enumerate() {
            for ((_, code), symbol) in scan_codes().zip(symbols.chars()) {
                let both =
                    [symbol, symbol.to_uppercase().next().unwrap()].map(|it| Keysym::from_char(it).raw());
                rows[usize::from(code)][2 * index..][..2].copy_from_slice(&both);
            }
        }
        Keymap::new(CODE_OFFSET, rows.iter().map(Vec::as_slice))
    }

    #[test]
    fn a_key_is_found_by_its_name_or_else_by_what_it_typed() {
        let french = keymap(&[KeyboardLayout::FRENCH], Keysym::Return);
        assert_eq!(french.find(Key::Z, Some('z')), Some((Key::W, 25)));
        assert_eq!(french.find(Key::Unknown, Some('é')), Some((Key::Key2, 11)));
        assert_eq!(french.find(Key::F11, None), Some((Key::F11, 95)));
        assert_eq!(french.layout().label(Key::W), "Z");

        let two = keymap(&[KeyboardLayout::RUSSIAN, KeyboardLayout::GERMAN], Keysym::Return);
        for typed in ['ц', 'Ц', 'w', 'W'] {
            assert_eq!(two.find(Key::Unknown, Some(typed)), Some((Key::W, 25)));
        }
        assert_eq!(two.find(Key::Unknown, None), None);
    }

    #[test]
    fn a_display_with_other_key_codes_keeps_the_library_s_names() {
        let remote = keymap(&[KeyboardLayout::FRENCH], Keysym::Tab);
        assert_eq!((remote.find(Key::Z, Some('z')), remote.layout().label(Key::Z)), (None, "Z"));
    }
}
