//! Checks the conditions of a star.

use toml::{Table, Value};

use super::Kind;
use crate::config::limits::MAX_SIDE;
use crate::config::quote::{brief, shorten};
use crate::config::suggest::key_advice;

pub(in crate::config) static CONDITIONS: [(&str, Kind); 9] = [
    ("max_descent", Kind::number(0.0, 1000.0, "m/s")),
    ("max_drift", Kind::number(0.0, 1000.0, "m/s")),
    ("max_offset", Kind::number(0.0, MAX_SIDE, "m")),
    ("max_time", Kind::number(0.0, 3600.0, "s")),
    ("min_fuel_left", Kind::number(0.0, 1e8, "kg")),
    ("within_par", Kind::Flag),
    ("deck", Kind::Name),
    ("max_bumps", Kind::whole(0.0, 10_000.0, "")),
    ("min_gates", Kind::whole(0.0, 300.0, "")),
];

/// Checks a star's conditions and returns them in their standard form. The error says what they must be.
pub(super) fn validate(value: &Value) -> Result<Value, String> {
    const SHAPE: &str =
        "it must be a table of one or more conditions, such as { max_descent = 3, max_time = 20 }";
    let names = CONDITIONS.each_ref().map(|(name, _)| *name);
    let mut validated = Table::new();
    for (name, limit) in value.as_table().ok_or(SHAPE)? {
        let Some((_, kind)) = CONDITIONS.iter().find(|(known, _)| known == name) else {
            let advice = key_advice(name, "star", &names);
            return Err(format!("there is no condition {}; {advice}", shorten(name)));
        };
        let limit =
            kind.validate(limit).map_err(|expected| format!("{name} is {}, but {expected}", brief(limit)))?;
        // `within_par = false` asks for nothing.
        if limit != Value::Boolean(false) {
            validated.insert(name.clone(), limit);
        }
    }
    if validated.is_empty() { Err(SHAPE.into()) } else { Ok(validated.into()) }
}
