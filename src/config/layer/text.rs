//! Reads a config file as text, and says what is wrong with one that is not TOML.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::config::error::{ConfigError, Place};
use crate::config::keys::KEYS;
use crate::config::kind::Kind;
use crate::config::quote::shorten;

/// The largest config file, in bytes: room for the heights of the widest world.
const MAX_FILE_BYTES: u64 = 4_000_000;

/// The text of a config file.
pub(crate) fn read_text(path: &Path) -> Result<String, ConfigError> {
    let file = Place::whole(&path.display().to_string());
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|opened| opened.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| file.error(format!("cannot read this config file: {cause}")))?;
    Ok(as_text(&file, &bytes)?.into())
}

pub(super) fn as_text<'a>(file: &Place, bytes: &'a [u8]) -> Result<&'a str, ConfigError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let megabytes = MAX_FILE_BYTES / 1_000_000;
        return Err(file.error(format!("too large: a config file is at most {megabytes} MB")));
    }
    str::from_utf8(bytes).map_err(|cause| {
        file.at(bytes, cause.valid_up_to())
            .error("not UTF-8 text: a config file is TOML, saved with the UTF-8 encoding")
    })
}

/// Turns a parser's error into one that quotes the line. `start` is the byte of `text` at which the parser began.
pub(super) fn syntax_error(file: &Place, text: &str, start: usize, cause: &toml::de::Error) -> ConfigError {
    let Some(span) = cause.span() else {
        return file.error(format!("not valid TOML: {}", cause.message()));
    };
    let place = file.at(text.as_bytes(), start + span.start);
    let line = text.lines().nth(place.line.unwrap_or(1) - 1).unwrap_or_default().trim();
    // The parser takes any bad value for a string, and would ask for quotes.
    if let Some(wanted) = unquoted_value(line) {
        return place.error(format!("`{}` is not valid TOML: {wanted}", shorten(line)));
    }
    let hint = typing_hint(line).map(|hint| format!("; {hint}")).unwrap_or_default();
    place.error(format!("`{}` is not valid TOML: {}{hint}", shorten(line), cause.message().trim()))
}

/// What to write instead, if the line gives a key that takes no quotes a word, or a number with a unit.
fn unquoted_value(line: &str) -> Option<String> {
    let (name, value) = line.split('#').next()?.split_once('=')?;
    let (name, value) = (name.trim().rsplit('.').next()?, value.trim());
    let kind = KEYS
        .iter()
        .find(|key| key.name.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case(name)));
    let is_wordy = value.contains(|c: char| c.is_alphabetic() || "°%".contains(c))
        && !value.contains(['"', '\'', '[', '{']);
    if !is_wordy || line.contains(['“', '‘', '−', '–']) {
        return None;
    }
    match kind.map(|key| &key.kind) {
        // The keys of pads, rocks and the like are not listed here, but no word begins with a digit.
        None if value.starts_with(|c: char| c.is_ascii_digit()) && name != "name" => {
            Some("write a plain number, with no unit".into())
        }
        Some(Kind::Number(range) | Kind::Whole(range)) if range.unit.is_empty() => {
            Some("write a plain number, with no unit".into())
        }
        Some(Kind::Number(range) | Kind::Whole(range)) => {
            Some(format!("write a plain number, in {}, and leave the unit out", range.unit))
        }
        Some(Kind::Flag) => Some("write true or false".into()),
        _ => None,
    }
}

/// The likely cause of a syntax error, for common typing mistakes that the parser's message does not explain.
fn typing_hint(line: &str) -> Option<&'static str> {
    let code = line.split('#').next().unwrap_or_default();
    let comma_in_number = |three: &[u8]| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']);
    let is_bare_word = |value: &str| !value.is_empty() && value.chars().all(|c| c.is_ascii_alphabetic());
    if line.contains('\0') {
        Some("save the file as UTF-8 text")
    } else if line.contains('\r') {
        Some("lines must end with LF or CRLF, not CR alone")
    } else if code.contains(['“', '”', '‘', '’']) {
        Some("use straight quotes (\"), not curly ones")
    } else if code.contains(['−', '–']) {
        Some("use a plain hyphen (-) as the minus sign")
    } else if code.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        Some("it has a non-breaking space; use an ordinary one")
    } else if !code.contains('[') && code.as_bytes().windows(3).any(comma_in_number) {
        Some("a number takes a decimal point and no comma, like 9.81 or 22000")
    } else if code.split_once('=').is_some_and(|(_, value)| is_bare_word(value.trim())) {
        Some("in a file, a word goes in quotes, like \"tilt\"")
    } else if code.starts_with("```") {
        Some("leave out the Markdown fence")
    } else {
        None
    }
}
