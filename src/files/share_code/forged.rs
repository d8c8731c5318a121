//! Builds well-formed codes from a fuzzer's input, so that its mutations get past the checksum and the compression.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;

use super::{Payload, text, write};

/// Makes a code from the payload in `letters`, ignoring their length field and checksum. If `changes` is not empty, it
/// replaces the config changes in the payload.
pub(crate) fn forge(letters: &str, changes: &str) -> Option<String> {
    let body = letters.get(text::BODY_START..)?;
    let bytes = URL_SAFE_NO_PAD.decode(body.get(..body.len() / 4 * 4)?).ok()?;
    if changes.is_empty() {
        return Some(text::encode(&bytes));
    }
    let mut payload = postcard::from_bytes(&bytes).ok()?;
    let config = match &mut payload {
        Payload::Flight(flight) => &mut flight.packed_config,
        Payload::Mission(config) => config,
        Payload::Pack(pack) => &mut pack.missions.first_mut()?.1,
    };
    config.changes = compress_to_vec(changes.as_bytes(), 1);
    Some(write(&payload))
}
