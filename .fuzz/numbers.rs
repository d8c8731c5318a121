//! A mutator that changes the numbers in a JSON text. Most changes to its bytes only break its syntax.

use libfuzzer_sys::{fuzz_mutator, fuzzer_mutate};

/// The ends of the ranges of the config's keys, and of the types that hold them.
const EXTREMES: [&str; 20] = [
    "0",
    "1",
    "-1",
    "1e-9",
    "5e-324",
    "0.001",
    "0.5",
    "10",
    "90",
    "100",
    "-180",
    "1000",
    "-1000",
    "3600",
    "100000",
    "1000000000",
    "2147483647",
    "4294967295",
    "9223372036854775807",
    "1e308",
];
const FACTORS: [f64; 6] = [-1.0, 0.1, 0.5, 0.9, 1.1, 3.0];

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    match with_a_number_changed(&data[..size], seed as usize).filter(|text| text.len() <= most) {
        Some(text) => {
            data[..text.len()].copy_from_slice(&text);
            text.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
});

/// `None` for a third of the seeds, which are left to libFuzzer.
fn with_a_number_changed(text: &[u8], seed: usize) -> Option<Vec<u8>> {
    let (kind, choice, place) = (seed % 3, seed / 3 % 60, seed / 180);
    let begins_a_number = |&at: &usize| matches!(text[at - 1..=at], [b':' | b',' | b'[', b'-' | b'0'..=b'9']);
    let starts: Vec<_> = (1..text.len()).filter(begins_a_number).collect();
    let start = starts[place.checked_rem(starts.len())?];
    let end = start + text[start..].iter().position(|byte| b",]}".contains(byte))?;
    let old: f64 = str::from_utf8(&text[start..end]).ok()?.parse().ok()?;
    let new = match kind {
        0 => EXTREMES[choice % EXTREMES.len()].into(),
        1 => (old * FACTORS[choice % FACTORS.len()]).to_string(),
        _ => return None,
    };
    Some([&text[..start], new.as_bytes(), &text[end..]].concat())
}
