//! The words of a command that the game suggests, which must run as they are shown.

/// A flag and its value as the words of a command. A value that begins with a hyphen would be taken for a flag.
pub(crate) fn flag_words(flag: &str, value: &str) -> Vec<String> {
    if value.starts_with('-') { vec![format!("{flag}={value}")] } else { vec![flag.into(), value.into()] }
}
