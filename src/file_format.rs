//! What every versioned file has in common: its version is read before anything else.

use std::hash::Hasher;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::error::Category;

/// The longest quotation of a file's own text in a message.
const MAX_CAUSE_CHARACTERS: usize = 300;

/// Why a file's text cannot be used. Each message is worded to follow "it is".
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum FormatError {
    #[error("damaged: {0}")]
    Damaged(String),
    #[error("from a newer Hoverslam: it has format version {found}, and this one reads up to {known}")]
    Newer { found: u64, known: u32 },
    /// The text is some other kind of file. The field names the kind that was expected.
    #[error("not {0}")]
    Other(&'static str),
}

impl FormatError {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(Self::one_line(cause))
    }

    /// Makes a parser's message short and safe to print on one line, since it may quote the file.
    pub fn one_line(cause: impl ToString) -> String {
        let cause = cause.to_string();
        let plain = cause.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
        plain.take(MAX_CAUSE_CHARACTERS).collect()
    }
}

pub(crate) fn check_version(found: u64, known: u32) -> Result<(), FormatError> {
    match found {
        0 => Err(FormatError::damaged("format versions start at 1")),
        _ if found > u64::from(known) => Err(FormatError::Newer { found, known }),
        _ => Ok(()),
    }
}

/// Reads a JSON object whose `version` is at most `known`.
pub(crate) fn from_json<T: DeserializeOwned>(text: &str, known: u32) -> Result<T, FormatError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Header {
        version: u64,
    }
    let explain = |cause: serde_json::Error| match cause.classify() {
        Category::Eof => FormatError::damaged(format!("cut short ({cause})")),
        // When the text is cut off in the middle of a number, the parser reports a syntax error.
        Category::Syntax if text.starts_with('{') && text.ends_with(['-', '+', '.', 'e']) => {
            FormatError::damaged("cut short (in a number)")
        }
        Category::Syntax => FormatError::damaged(format!("not JSON ({cause})")),
        Category::Data | Category::Io => FormatError::damaged(cause),
    };
    check_version(serde_json::from_str::<Header>(text).map_err(explain)?.version, known)?;
    serde_json::from_str(text).map_err(explain)
}

/// Hashes the values and not their spelling, so that other spacing, line ends or key order change nothing.
/// Stored checksums and records depend on exactly these bytes.
pub(crate) fn hash_json(value: &Value, hasher: &mut impl Hasher) {
    match value {
        Value::Null => {}
        Value::Bool(flag) => hasher.write(&[u8::from(*flag)]),
        Value::Number(number) => hasher.write(&(number.as_f64().unwrap_or_default() + 0.0).to_le_bytes()),
        Value::String(text) => hasher.write(text.as_bytes()),
        Value::Array(items) => items.iter().for_each(|item| hash_json(item, hasher)),
        // serde_json keeps an object's keys sorted.
        Value::Object(fields) => fields.iter().for_each(|(key, field)| {
            hasher.write(key.as_bytes());
            hash_json(field, hasher);
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_that_is_cut_anywhere_says_so() {
        let whole = r#"{"version":1,"list":[-1.5e-7,2e+9,true,null],"name":"a.\n"}"#;
        for kept in 0..whole.len() {
            let fault = from_json::<serde_json::Value>(&whole[..kept], 1).unwrap_err().to_string();
            assert!(fault.contains("cut short"), "{kept}: {fault}");
        }
    }
}
