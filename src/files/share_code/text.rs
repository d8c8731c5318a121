//! A code's bytes as letters, and how they are found again in whatever a chat or mail program made of them.

use std::ops::Range;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::CodeError;

/// As for a replay file. The code of the largest replay is under half of this.
pub(crate) const MAX_TEXT_BYTES: usize = 16_000_000;

const PREFIX: &str = "hs2.";
/// Version 2 only adds a kind of base to version 1, so one reader serves both.
const KNOWN_VERSIONS: [&str; 2] = ["1", "2"];
/// The body's length takes so many digits in base 64. One more checks them.
const LENGTH_DIGITS: usize = 4;
#[cfg(any(fuzzing, test))]
pub(super) const BODY_START: usize = PREFIX.len() + LENGTH_DIGITS + 1;
/// The last letter. It is rare in words, so it tells an altered code from a cut one that ran on into other text.
const END: u8 = b'Q';
/// At the end of a word, as in "months2.", a prefix counts only before so many letters. No code is shorter.
const SHORTEST: usize = 12;

pub(super) fn spell(payload: &[u8]) -> String {
    let body = URL_SAFE_NO_PAD.encode([payload, &crc32fast::hash(payload).to_le_bytes()].concat());
    format!("{PREFIX}{}{body}{}", header(body.len()), char::from(END))
}

/// The payload of the first whole code, or else what is wrong with the likeliest one.
pub(super) fn find(text: &str) -> Result<Vec<u8>, CodeError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(CodeError::TooLarge(format!("its text is over {} MB", MAX_TEXT_BYTES / 1_000_000)));
    }
    let joined = Joined::of(text);
    let (mut of_body, mut of_header) = (None, None);
    let is_prefix = |&at: &usize| {
        KNOWN_VERSIONS.iter().any(|version| {
            joined.text[at + 2..].strip_prefix(version).is_some_and(|rest| rest.starts_with('.'))
        })
    };
    for header_at in
        joined.text.match_indices("hs").map(|(at, _)| at).filter(is_prefix).map(|at| at + PREFIX.len())
    {
        let body_at = header_at + LENGTH_DIGITS + 1;
        match read_header(&joined.text.as_bytes()[header_at..]) {
            Ok(length) => match read_body(&joined.text.as_bytes()[body_at..], length) {
                Ok(payload) => return Ok(payload),
                Err(fault) => {
                    let end_at = body_at + length;
                    of_body = of_body.or(Some(joined.cut_short_or(fault, end_at..end_at + 1)));
                }
            },
            Err(fault) => of_header = of_header.or(Some(joined.cut_short_or(fault, header_at..body_at))),
        }
    }
    Err(of_body.or_else(|| of_another_version(text)).or(of_header).unwrap_or(CodeError::Missing))
}

/// A text without its wrapping.
struct Joined {
    text: String,
    /// For each byte, whether wrapping was taken out just before it.
    follows_a_gap: Vec<bool>,
}

impl Joined {
    fn of(text: &str) -> Self {
        let mut joined = Self { text: String::new(), follows_a_gap: Vec::new() };
        for piece in text.split(is_wrapping) {
            joined.text += piece;
            joined.follows_a_gap.extend((0..piece.len()).map(|at| at == 0));
        }
        joined
    }

    /// The checksum covers neither the length nor the last letter. If a new word begins there, the code has ended.
    fn cut_short_or(&self, fault: CodeError, place: Range<usize>) -> CodeError {
        if self.follows_a_gap.get(place).is_some_and(|gaps| gaps.contains(&true)) {
            CodeError::CutShort
        } else {
            fault
        }
    }
}

/// What line breaks, quoting and escaping put into the middle of a code.
fn is_wrapping(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '>' | '`' | '"' | '\\' | '\u{ad}' | '\u{200b}' | '\u{feff}')
}

fn is_letter(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

fn header(length: usize) -> String {
    let digits: Vec<_> = (0..LENGTH_DIGITS).rev().map(|place| (length >> (6 * place)) % 64).collect();
    // With odd weights, a change to any one digit changes the sum.
    let check = digits.iter().zip([3, 5, 7, 11]).map(|(digit, weight)| digit * weight).sum::<usize>() % 64;
    digits.iter().chain([&check]).map(|&digit| char::from(URL_SAFE.as_str().as_bytes()[digit])).collect()
}

fn read_header(text: &[u8]) -> Result<usize, CodeError> {
    let letters = leading_letters(text, LENGTH_DIGITS + 1)?;
    let digit = |letter: &u8| URL_SAFE.as_str().find(char::from(*letter)).unwrap_or_default();
    let length = letters[..LENGTH_DIGITS].iter().fold(0, |length, letter| 64 * length + digit(letter));
    if header(length).as_bytes() == letters { Ok(length) } else { Err(CodeError::Altered) }
}

fn read_body(text: &[u8], length: usize) -> Result<Vec<u8>, CodeError> {
    let letters = leading_letters(text, length + 1)?;
    let bytes = URL_SAFE_NO_PAD.decode(&letters[..length]).unwrap_or_default();
    let intact =
        bytes.split_last_chunk().filter(|(payload, sum)| crc32fast::hash(payload).to_le_bytes() == **sum);
    match intact {
        Some((payload, _)) if letters[length] == END => Ok(payload.to_vec()),
        // A letter that was put in moves the end along by one.
        None if letters[length] != END && text.get(length + 1) != Some(&END) => Err(CodeError::CutShort),
        _ => Err(CodeError::Altered),
    }
}

/// It stops at the full stop of the next prefix, so a text of many prefixes is still read only once.
fn leading_letters(text: &[u8], count: usize) -> Result<&[u8], CodeError> {
    match text.iter().take(count).take_while(|byte| is_letter(byte)).count() {
        found if found == count => Ok(&text[..count]),
        // The end is in its place, so something else has taken the place of a letter.
        _ if text.get(count - 1) == Some(&END) => Err(CodeError::Altered),
        _ => Err(CodeError::CutShort),
    }
}

fn of_another_version(text: &str) -> Option<CodeError> {
    text.match_indices("hs").find_map(|(at, _)| {
        let rest = &text[at + 2..];
        let (version, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let letters = rest.strip_prefix('.')?.bytes().take(SHORTEST).take_while(is_letter).count();
        let is_in_a_word = text[..at].ends_with(char::is_alphanumeric);
        match version {
            _ if version.is_empty() || KNOWN_VERSIONS.contains(&version) => None,
            _ if is_in_a_word && letters < SHORTEST || letters == 0 => None,
            _ if version.starts_with('0') => Some(CodeError::Altered),
            _ => Some(CodeError::Newer),
        }
    })
}
