//! Formats values and texts for quoting in messages.

use toml::Value;

/// Formats a value for a message. Whole numbers have no `.0`, and long values are cut short.
pub(super) fn brief(value: &Value) -> String {
    match value {
        Value::Float(number) if number.abs() < 1e15 => number.to_string(),
        Value::Float(number) if number.is_finite() => format!("{number:e}"),
        _ => shorten(&value.to_string()),
    }
}

/// The start of a text, safe to print on one line of a terminal.
pub(crate) fn shorten(text: &str) -> String {
    const MAX_CHARACTERS: usize = 60;
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(MAX_CHARACTERS).collect();
    if characters.next().is_some() { start + "…" } else { start }
}

/// The text, unless it would show as nothing at all.
pub(crate) fn visible(text: &str) -> Option<&str> {
    let is_unseen = |letter: char| {
        letter.is_whitespace()
            || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    (!text.chars().all(is_unseen)).then_some(text)
}
