//! A deck's name stored inline, so that an [`Observation`](super::Observation) can be `Copy`.

use std::fmt;
use std::ops::Deref;

use serde::{Serialize, Serializer};

use crate::config::MAX_NAME_CHARACTERS;

/// UTF-8 takes up to four bytes for a character.
const MAX_BYTES: usize = 4 * MAX_NAME_CHARACTERS;

/// A pad's name, or `boat`. It dereferences to a `str`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DeckName {
    bytes: [u8; MAX_BYTES],
    length: usize,
}

impl DeckName {
    /// Copies a name from a valid config. The config limits a name's length, so it always fits.
    pub(super) fn new(name: &str) -> Self {
        let mut bytes = [0; MAX_BYTES];
        bytes[..name.len()].copy_from_slice(name.as_bytes());
        Self { bytes, length: name.len() }
    }
}

impl Deref for DeckName {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).expect("it was copied whole from a str")
    }
}

impl fmt::Debug for DeckName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(out)
    }
}

impl fmt::Display for DeckName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(out)
    }
}

impl Serialize for DeckName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_name_fits_and_prints_as_it_was_given() {
        let name = "🚀".repeat(MAX_NAME_CHARACTERS);
        assert_eq!(DeckName::new(&name).to_string(), name);
    }
}
