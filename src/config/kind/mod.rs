//! The kinds of value that a key can take. Each kind checks a value, and says what a wrong one should be.

mod coordinates;
pub(super) mod list;
pub(super) mod motion;
pub(super) mod star;
#[cfg(test)]
mod tests;

use std::fmt;

use toml::Value;

use super::limits::{MAX_NAME_CHARACTERS, MAX_STOPS};
use super::quote::brief;
pub(super) use coordinates::GroundPoints;
use coordinates::{validate_corners, validate_heights, validate_points};
use list::List;

/// The newest config format that this build reads.
const FORMAT_VERSION: i64 = 1;

#[derive(Debug)]
pub(super) enum Kind {
    Number(Range),
    Whole(Range),
    Choice(&'static [&'static str]),
    Text {
        most: usize,
    },
    Flag,
    Star,
    Heights,
    Points,
    Version,
    Seed,
    /// The name of a deck, a gate or a load.
    Name,
    /// An `[x, y]` position or offset.
    Pair,
    Motion {
        may_spin: bool,
    },
    Route,
    /// The corners of a polygon.
    Corners,
    List(&'static List),
}

#[derive(Debug)]
pub(super) struct Range {
    pub low: f64,
    pub high: f64,
    pub unit: &'static str,
}

impl Range {
    /// The value as a number, if it is one and is in range. `nan` is never in range.
    fn validate(&self, value: &Value) -> Option<f64> {
        let number = match *value {
            Value::Integer(whole) => whole as f64,
            // Adding zero turns -0.0 into 0.0, so that both spellings give one flight.
            Value::Float(number) => number + 0.0,
            _ => return None,
        };
        (self.low..=self.high).contains(&number).then_some(number)
    }

    fn validate_whole(&self, value: &Value) -> Option<i64> {
        self.validate(value).filter(|number| number.fract() == 0.0).map(|number| number as i64)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", format!("{} to {} {}", self.low, self.high, self.unit).trim_end())
    }
}

impl Kind {
    pub const fn number(low: f64, high: f64, unit: &'static str) -> Self {
        Self::Number(Range { low, high, unit })
    }

    pub const fn whole(low: f64, high: f64, unit: &'static str) -> Self {
        Self::Whole(Range { low, high, unit })
    }

    /// Checks a value and returns it in its standard form. The error says what the value must be.
    pub fn validate(&self, value: &Value) -> Result<Value, String> {
        match self {
            Self::Number(range) => range
                .validate(value)
                .map(Value::Float)
                .ok_or_else(|| format!("it must be a number from {range}{}", spelling_hint(value))),
            Self::Whole(range) => range
                .validate_whole(value)
                .map(Value::Integer)
                .ok_or_else(|| format!("it must be a whole number from {range}{}", spelling_hint(value))),
            Self::Choice(words) => value
                .as_str()
                .and_then(|given| words.iter().find(|word| word.eq_ignore_ascii_case(given.trim())))
                .map(|&word| word.into())
                .ok_or_else(|| format!("it must be one of \"{}\"", words.join("\", \""))),
            Self::Text { most } => value
                .as_str()
                .filter(|text| text.chars().count() <= *most && !text.contains(char::is_control))
                .map(Value::from)
                .ok_or_else(|| format!("it must be one line in quotes, of at most {most} characters")),
            Self::Flag => value
                .as_bool()
                .map(Value::from)
                .ok_or_else(|| "it must be true or false, with no quotes".into()),
            Self::Star => star::validate(value),
            Self::Heights => validate_heights(value),
            Self::Points => validate_points(value),
            Self::Seed => value
                .as_integer()
                .or_else(|| Range { low: 0.0, high: 1e15, unit: "" }.validate_whole(value))
                .filter(|&seed| seed >= 0)
                .map(Value::Integer)
                .ok_or_else(|| {
                    format!("it must be a whole number from 0 to {}{}", i64::MAX, spelling_hint(value))
                }),
            Self::Name => Self::Text { most: MAX_NAME_CHARACTERS }
                .validate(value)
                .ok()
                .filter(|name| name.as_str().is_some_and(|name| !name.trim().is_empty()))
                .ok_or_else(|| {
                    format!("it must be a name in quotes, of 1 to {MAX_NAME_CHARACTERS} characters")
                }),
            Self::Pair => motion::validate_pair(value),
            Self::Motion { may_spin } => motion::validate(value, *may_spin),
            Self::Route => validate_route(value),
            Self::Corners => validate_corners(value),
            Self::List(list) => list.validate(value).map_err(|bad| list.describe(&bad)),
            Self::Version => Range { low: 1.0, high: FORMAT_VERSION as f64, unit: "" }
                .validate_whole(value)
                .map(Value::Integer)
                .ok_or_else(|| match value.as_str() {
                    Some(_) => format!("it must be the number {FORMAT_VERSION}, with no quotes"),
                    None => format!(
                        "this Hoverslam reads version {FORMAT_VERSION}; a later one needs a newer game"
                    ),
                }),
        }
    }
}

/// Advice to add to a message when a number has arrived as text, such as `"10"` or `9,81`.
fn spelling_hint(value: &Value) -> &'static str {
    match value.as_str() {
        Some(text) if text.contains(|c: char| c.is_ascii_digit()) => {
            ", written like 10 or 0.5, with no quotes, comma or unit"
        }
        _ => "",
    }
}

fn validate_route(value: &Value) -> Result<Value, String> {
    let stops =
        value.as_array().ok_or("it must be a list of names in quotes, such as [\"ridge\", \"boat\"]")?;
    if stops.len() > MAX_STOPS {
        return Err(format!("it has {} stops, and a route has at most {MAX_STOPS}", stops.len()));
    }
    let validate = |(number, stop): (usize, &Value)| {
        Kind::Name
            .validate(stop)
            .map_err(|expected| format!("stop {number} is {}, but {expected}", brief(stop)))
    };
    (1..).zip(stops).map(validate).collect::<Result<_, _>>().map(Value::Array)
}
