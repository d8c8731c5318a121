//! The kinds of value that a key can take: each checks a value and says what would be right.

use std::fmt;

use toml::Value;

use super::keys::MAX_SIDE;
use super::list::List;
use super::star;

/// The newest config format that this build reads.
const FORMAT_VERSION: i64 = 1;
/// The fewest columns in a world.
const MIN_COLUMNS: usize = 10;
/// The longest name of a deck.
pub(crate) const MAX_NAME_CHARACTERS: usize = 40;
/// The most stops in a route.
pub(super) const MAX_STOPS: usize = 100;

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
    /// Of a deck.
    Name,
    Route,
    /// Of a polygon.
    Corners,
    List(&'static List),
}

#[derive(Debug)]
pub(super) struct Range {
    pub low: f64,
    pub high: f64,
    pub unit: &'static str,
}

const COORDINATE: Range = Range { low: -MAX_SIDE, high: MAX_SIDE, unit: "m" };

impl Range {
    /// The number, if it is one and in range; `nan` is in no range.
    fn admit(&self, value: &Value) -> Option<f64> {
        let number = match *value {
            Value::Integer(whole) => whole as f64,
            // Adding zero turns -0.0 into 0.0, so that both spellings give one flight.
            Value::Float(number) => number + 0.0,
            _ => return None,
        };
        (self.low..=self.high).contains(&number).then_some(number)
    }

    fn admit_whole(&self, value: &Value) -> Option<i64> {
        self.admit(value).filter(|number| number.fract() == 0.0).map(|number| number as i64)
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

    /// The value in its one standard spelling, or what would be right in its place.
    pub fn admit(&self, value: &Value) -> Result<Value, String> {
        match self {
            Self::Number(range) => range
                .admit(value)
                .map(Value::Float)
                .ok_or_else(|| format!("it must be a number from {range}{}", spelling_hint(value))),
            Self::Whole(range) => range
                .admit_whole(value)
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
            Self::Star => star::admit(value),
            Self::Heights => admit_heights(value),
            Self::Points => admit_points(value),
            Self::Seed => value
                .as_integer()
                .or_else(|| Range { low: 0.0, high: 1e15, unit: "" }.admit_whole(value))
                .filter(|&seed| seed >= 0)
                .map(Value::Integer)
                .ok_or_else(|| {
                    format!("it must be a whole number from 0 to {}{}", i64::MAX, spelling_hint(value))
                }),
            Self::Name => Self::Text { most: MAX_NAME_CHARACTERS }
                .admit(value)
                .ok()
                .filter(|name| name.as_str().is_some_and(|name| !name.trim().is_empty()))
                .ok_or_else(|| {
                    format!("it must be a name in quotes, of 1 to {MAX_NAME_CHARACTERS} characters")
                }),
            Self::Route => admit_route(value),
            Self::Corners => admit_corners(value),
            Self::List(list) => list.admit(value).map_err(|bad| bad.problem),
            Self::Version => Range { low: 1.0, high: FORMAT_VERSION as f64, unit: "" }
                .admit_whole(value)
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

/// Names the cause when a number has arrived as text, such as `"10"` or `9,81`.
fn spelling_hint(value: &Value) -> &'static str {
    match value.as_str() {
        Some(text) if text.contains(|c: char| c.is_ascii_digit()) => {
            ", written like 10 or 0.5, with no quotes, comma or unit"
        }
        _ => "",
    }
}

fn admit_heights(value: &Value) -> Result<Value, String> {
    let heights =
        value.as_array().filter(|list| (MIN_COLUMNS..=MAX_SIDE as usize).contains(&list.len())).ok_or_else(
            || format!("it must be a list of {MIN_COLUMNS} to {MAX_SIDE} heights, one for each column"),
        )?;
    let admit = |(column, height): (usize, &Value)| {
        COORDINATE.admit(height).map(Value::Float).ok_or_else(|| {
            format!("column {column} has {}, and must be a number from {COORDINATE}", brief(height))
        })
    };
    heights.iter().enumerate().map(admit).collect::<Result<_, _>>().map(Value::Array)
}

fn admit_points(value: &Value) -> Result<Value, String> {
    let points = value
        .as_array()
        .filter(|list| !list.is_empty())
        .ok_or("it must be a list of [x, height] points, such as [[0, 130], [200, 130], [260, 0]]")?;
    let mut admitted = Vec::with_capacity(points.len());
    let mut last_x = f64::NEG_INFINITY;
    for (number, point) in (1..).zip(points) {
        let (x, height) = admit_pair(point).ok_or_else(|| {
            format!("point {number} is {}, and must be [x, height], each from {COORDINATE}", brief(point))
        })?;
        if x < last_x {
            return Err(format!(
                "point {number} has x = {x} after x = {last_x}; the points must run from left to right"
            ));
        }
        last_x = x;
        admitted.push(Value::from(vec![x, height]));
    }
    Ok(Value::Array(admitted))
}

fn admit_pair(point: &Value) -> Option<(f64, f64)> {
    match point.as_array()?.as_slice() {
        [x, y] => COORDINATE.admit(x).zip(COORDINATE.admit(y)),
        _ => None,
    }
}

fn admit_corners(value: &Value) -> Result<Value, String> {
    let corners = value.as_array().filter(|list| list.len() >= 3).ok_or(
        "it must be a list of 3 or more [x, y] points, such as [[500, 300], [700, 320], [600, 400]]",
    )?;
    let admit = |(number, point): (usize, &Value)| {
        admit_pair(point).map(|(x, y)| Value::from(vec![x, y])).ok_or_else(|| {
            format!("point {number} is {}, and must be [x, y], each from {COORDINATE}", brief(point))
        })
    };
    (1..).zip(corners).map(admit).collect::<Result<_, _>>().map(Value::Array)
}

fn admit_route(value: &Value) -> Result<Value, String> {
    let stops =
        value.as_array().ok_or("it must be a list of names in quotes, such as [\"ridge\", \"boat\"]")?;
    if stops.len() > MAX_STOPS {
        return Err(format!("it has {} stops, and a route has at most {MAX_STOPS}", stops.len()));
    }
    let admit = |(number, stop): (usize, &Value)| {
        Kind::Name.admit(stop).map_err(|right| format!("stop {number} is {}, but {right}", brief(stop)))
    };
    (1..).zip(stops).map(admit).collect::<Result<_, _>>().map(Value::Array)
}

/// A value as a message quotes it: whole numbers without `.0`, and long ones cut short.
pub(super) fn brief(value: &Value) -> String {
    match value {
        Value::Float(number) if number.abs() < 1e15 => number.to_string(),
        Value::Float(number) if number.is_finite() => format!("{number:e}"),
        _ => shorten(&value.to_string()),
    }
}

/// The start of a text, safe to print on one line of a terminal.
pub(crate) fn shorten(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    if characters.next().is_some() { start + "…" } else { start }
}

#[cfg(test)]
mod tests {
    use super::super::{DEFAULTS, Layer, keys::KEYS};
    use super::*;

    #[test]
    fn the_manual_lists_every_key_with_its_true_default_and_range() {
        let (_, manual) = include_str!("../../docs/making/tuning.md").split_once("## Keys").unwrap();
        let defaults = Layer::parse("", DEFAULTS).unwrap().settings;
        for key in KEYS {
            let default = defaults.iter().find(|setting| setting.key.name == key.name);
            let default = default.map_or("none".into(), |setting| brief(&setting.value));
            let range = match &key.kind {
                Kind::Number(range) | Kind::Whole(range) => format!("{range} |"),
                Kind::Choice(words) => format!("{} |", words.join(", ")),
                Kind::Text { most } => format!("{most} characters |"),
                Kind::Flag => "true, false |".into(),
                _ => String::new(),
            };
            let row = format!("| `{}` | {default} | {range}", key.name);
            assert!(manual.contains(&row), "docs/making/tuning.md needs a row that begins: {row}");
        }
        assert_eq!(manual.lines().filter(|line| line.starts_with("| `")).count(), KEYS.len());
    }

    #[test]
    fn the_default_file_explains_every_key_with_its_true_range() {
        for key in KEYS {
            let Some((section, name)) = key.name.split_once('.') else { continue };
            let (_, section) = DEFAULTS.split_once(&format!("\n[{section}]\n")).expect(key.name);
            let lines: Vec<_> = section.lines().take_while(|line| !line.starts_with('[')).collect();
            let assignment = format!("{name} = ");
            let place = lines
                .iter()
                .position(|line| line.trim_start_matches("# ").starts_with(&assignment))
                .expect(key.name);
            let comment = lines[place - 1];
            match &key.kind {
                Kind::Number(range) | Kind::Whole(range) => {
                    assert!(comment.ends_with(&format!(". {range}")), "{}: {comment}", key.name);
                }
                Kind::Choice(words) => assert!(words.iter().all(|word| comment.contains(word))),
                _ => assert!(comment.starts_with('#')),
            }
        }
    }
}
