//! Keys that put an accent on the next letter. On X11 the graphics library types nothing for them.

use xkeysym::Keysym;

/// Each accent's symbol, and its letters in pairs: plain, and then accented.
const ACCENTS: [(Keysym, &str); 6] = [
    (Keysym::dead_acute, "aácćeéiílĺnńoórŕsśuúyýzź ´"),
    (Keysym::dead_grave, "aàeèiìoòuù `"),
    (Keysym::dead_circumflex, "aâeêiîoôuû ^"),
    (Keysym::dead_diaeresis, "aäeëiïoöuüyÿ ¨"),
    (Keysym::dead_tilde, "aãnñoõ ~"),
    (Keysym::dead_caron, "cčdďeělľnňrřsštťzž ˇ"),
];

#[derive(Clone, Copy)]
pub(super) struct Accent(&'static str);

impl Accent {
    pub fn of(symbol: Keysym) -> Option<Self> {
        ACCENTS.iter().find(|(own, _)| *own == symbol).map(|(_, pairs)| Self(pairs))
    }

    /// A letter that does not take it stays as it is.
    pub fn put_on(self, letter: char) -> char {
        let mut pairs = self.0.chars().step_by(2).zip(self.0.chars().skip(1).step_by(2));
        match pairs.find(|&(plain, _)| plain == letter.to_ascii_lowercase()) {
            Some((_, accented)) if letter.is_uppercase() => accented.to_uppercase().next().unwrap_or(letter),
            Some((_, accented)) => accented,
            None => letter,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_goes_on_the_letters_that_take_it() {
        let circumflex = Accent::of(Keysym::dead_circumflex).unwrap();
        assert_eq!(
            ['e', 'O', ' ', 'x', 'ê'].map(|letter| circumflex.put_on(letter)),
            ['ê', 'Ô', '^', 'x', 'ê']
        );
    }
}
