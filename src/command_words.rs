//! Spells the commands that the game suggests, so that they run exactly as they are shown.

/// Spells a flag and its value. A value that begins with a hyphen is joined on with `=`, or it would be read as a flag.
pub(crate) fn flag_words(flag: &str, value: &str) -> Vec<String> {
    if value.starts_with('-') { vec![format!("{flag}={value}")] } else { vec![flag.into(), value.into()] }
}
