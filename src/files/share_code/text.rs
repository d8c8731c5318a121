//! Encodes a code's bytes as text, and finds them again in a message that a chat or mail program has reformatted.

use std::ops::Range;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::CodeError;

/// The longest text that is searched, the same as a replay file's limit. The largest replay's code is under half this.
pub(crate) const MAX_TEXT_BYTES: usize = 16_000_000;

const PREFIX: &str = "hs2.";
/// Version 2 only adds a kind of base to version 1, so one reader serves both.
const KNOWN_VERSIONS: [&str; 2] = ["1", "2"];
/// The number of base-64 digits that give the body's length. They are followed by one check digit.
const LENGTH_DIGITS: usize = 4;
#[cfg(any(fuzzing, test))]
pub(super) const BODY_START: usize = PREFIX.len() + LENGTH_DIGITS + 1;
/// The last letter of every code. It is rare in words, which helps to tell an altered code from a truncated one that
/// runs on into other text.
const END: u8 = b'Q';
/// A prefix of an unknown version at the end of a word, as in "months3.", counts as a code only if at least this many
/// letters follow it. No real code is shorter.
const MIN_LETTERS: usize = 12;

pub(super) fn encode(payload: &[u8]) -> String {
    let body = URL_SAFE_NO_PAD.encode([payload, &crc32fast::hash(payload).to_le_bytes()].concat());
    format!("{PREFIX}{}{body}{}", header(body.len()), char::from(END))
}

/// Returns the payload of the first complete code in `text`, or else the error for the likeliest candidate.
pub(super) fn find(text: &str) -> Result<Vec<u8>, CodeError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(CodeError::TooLarge(format!("its text is over {} MB", MAX_TEXT_BYTES / 1_000_000)));
    }
    let joined = Joined::of(text);
    let (mut body_error, mut header_error) = (None, None);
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
                    body_error = body_error.or(Some(joined.cut_short_or(fault, end_at..end_at + 1)));
                }
            },
            Err(fault) => {
                header_error = header_error.or(Some(joined.cut_short_or(fault, header_at..body_at)))
            }
        }
    }
    Err(body_error.or_else(|| unknown_version_error(text)).or(header_error).unwrap_or(CodeError::Missing))
}

/// A text with all the characters that match [`is_wrapping`] removed.
struct Joined {
    text: String,
    /// For each byte of `text`, whether characters were removed just before it.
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

    /// Returns `CutShort` if a new word begins within `place`, which suggests that the code ended there, and `fault`
    /// otherwise. `place` is the header or the last letter, neither of which the checksum covers.
    fn cut_short_or(&self, fault: CodeError, place: Range<usize>) -> CodeError {
        if self.follows_a_gap.get(place).is_some_and(|gaps| gaps.contains(&true)) {
            CodeError::CutShort
        } else {
            fault
        }
    }
}

/// Whether line wrapping, quoting or escaping could have inserted this character into a code.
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
        // An inserted letter moves the end marker along by one, and that counts as altered and not as truncated.
        None if letters[length] != END && text.get(length + 1) != Some(&END) => Err(CodeError::CutShort),
        _ => Err(CodeError::Altered),
    }
}

/// Returns the first `count` bytes if they are all code letters. The scan stops at the dot of the next prefix, so a
/// text with many prefixes is still read in linear time.
fn leading_letters(text: &[u8], count: usize) -> Result<&[u8], CodeError> {
    match text.iter().take(count).take_while(|byte| is_letter(byte)).count() {
        found if found == count => Ok(&text[..count]),
        // The end marker is in the right place, so a letter was replaced and the code was not truncated.
        _ if text.get(count - 1) == Some(&END) => Err(CodeError::Altered),
        _ => Err(CodeError::CutShort),
    }
}

/// Looks for a code whose version this release does not know, and returns the error to show for it.
fn unknown_version_error(text: &str) -> Option<CodeError> {
    text.match_indices("hs").find_map(|(at, _)| {
        let rest = &text[at + 2..];
        let (version, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let letters = rest.strip_prefix('.')?.bytes().take(MIN_LETTERS).take_while(is_letter).count();
        let is_in_a_word = text[..at].ends_with(char::is_alphanumeric);
        match version {
            _ if version.is_empty() || KNOWN_VERSIONS.contains(&version) => None,
            _ if is_in_a_word && letters < MIN_LETTERS || letters == 0 => None,
            _ if version.starts_with('0') => Some(CodeError::Altered),
            _ => Some(CodeError::Newer),
        }
    })
}
