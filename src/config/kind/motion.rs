//! Checks the `motion` of a rock or a pad.

use toml::{Table, Value};

use super::Kind;
use crate::config::limits::MAX_SIDE;
use crate::config::quote::{brief, shorten};
use crate::config::suggest::key_advice;

pub(in crate::config) static FIELDS: [(&str, Kind); 7] = [
    ("by", Kind::Pair),
    ("period", Kind::number(0.01, 100_000.0, "s")),
    ("phase", Kind::number(-1000.0, 1000.0, "periods")),
    ("time", Kind::number(0.01, 100_000.0, "s")),
    ("after", Kind::Name),
    ("spin", Kind::number(-3600.0, 3600.0, "°/s")),
    ("about", Kind::Pair),
];

/// Each form of motion, as the keys that it needs and then the key that it may also have.
const FORMS: [([&str; 2], &str); 3] =
    [(["by", "period"], "phase"), (["by", "time"], "after"), (["spin", "about"], "")];

/// Checks a motion and returns it in its standard form. The error says what it must be.
pub(super) fn validate(value: &Value, may_spin: bool) -> Result<Value, String> {
    let shape = || {
        let spin =
            if may_spin { ", or { spin = 20, about = [500, 300] } to turn" } else { "; a pad cannot spin" };
        format!(
            "it must be like {{ by = [0, 50], period = 8 }} to go to and fro, \
             or {{ by = [0, 50], time = 2, after = \"lever\" }} to move once{spin}"
        )
    };
    let given = value.as_table().ok_or_else(shape)?;
    let names = FIELDS.each_ref().map(|(name, _)| *name);
    if let Some(unknown) = given.keys().find(|key| !names.contains(&key.as_str())) {
        return Err(format!(
            "there is no key {}; {}",
            shorten(unknown),
            key_advice(unknown, "motion", &names)
        ));
    }
    let is_given = |(needed, optional): &([&str; 2], &str)| {
        needed.iter().all(|&name| given.contains_key(name))
            && given.len() == 2 + usize::from(given.contains_key(*optional))
    };
    if !FORMS[..2 + usize::from(may_spin)].iter().any(is_given) {
        return Err(shape());
    }
    let mut validated = Table::new();
    for (name, kind) in &FIELDS {
        match given.get(*name) {
            Some(value) => {
                let wrong = |expected| format!("{name} is {}, but {expected}", brief(value));
                validated.insert((*name).into(), kind.validate(value).map_err(wrong)?);
            }
            None if *name == "phase" && given.contains_key("period") => {
                _ = validated.insert("phase".into(), 0.0.into())
            }
            None => {}
        }
    }
    Ok(validated.into())
}

/// Checks an `[x, y]` pair.
pub(super) fn validate_pair(value: &Value) -> Result<Value, String> {
    let number = |value| Kind::number(-MAX_SIDE, MAX_SIDE, "m").validate(value).ok();
    let numbers =
        value.as_array().filter(|pair| pair.len() == 2).and_then(|pair| pair.iter().map(number).collect());
    numbers
        .map(Value::Array)
        .ok_or_else(|| format!("it must be [x, y], two numbers from -{MAX_SIDE} to {MAX_SIDE} m"))
}
