//! Dead keys, which put an accent on the next letter. On X11, miniquad does not handle them.

use xkeysym::Keysym;

/// Each dead key's symbol, and the letters that it combines with, in pairs of plain and accented.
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

    /// Adds this accent to a letter. A letter that cannot take the accent is returned unchanged.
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
