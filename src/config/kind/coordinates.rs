//! Checks the lists of heights and points that shape the ground and the rocks.

use toml::Value;

use super::Range;
use crate::config::limits::{MAX_SIDE, MIN_COLUMNS};
use crate::config::quote::brief;

const COORDINATE: Range = Range { low: -MAX_SIDE, high: MAX_SIDE, unit: "m" };
/// The most points that can affect the ground: two for each gap between the middles of the widest world's columns, and
/// two for each end of that world.
const MAX_USEFUL_POINTS: usize = 2 * (MAX_SIDE as usize + 1);

pub(super) fn validate_heights(value: &Value) -> Result<Value, String> {
    let heights =
        value.as_array().filter(|list| (MIN_COLUMNS..=MAX_SIDE as usize).contains(&list.len())).ok_or_else(
            || format!("it must be a list of {MIN_COLUMNS} to {MAX_SIDE} heights, one for each column"),
        )?;
    let validate = |(column, height): (usize, &Value)| {
        COORDINATE.validate(height).map(Value::Float).ok_or_else(|| {
            format!("column {column} has {}, and must be a number from {COORDINATE}", brief(height))
        })
    };
    heights.iter().enumerate().map(validate).collect::<Result<_, _>>().map(Value::Array)
}

/// Collects the points of the ground, which may arrive as one list or in several pieces.
#[derive(Default)]
pub(in crate::config) struct GroundPoints(Vec<[f64; 2]>);

impl GroundPoints {
    /// Checks a list of points and adds them. The error says what the list must be.
    pub fn validate(&mut self, value: &Value) -> Result<(), String> {
        let points = value
            .as_array()
            .filter(|list| !list.is_empty())
            .ok_or("it must be a list of [x, height] points, such as [[0, 130], [200, 130], [260, 0]]")?;
        for (number, point) in (self.0.len() + 1..).zip(points) {
            let (x, height) = validate_pair(point).ok_or_else(|| {
                format!("point {number} is {}, and must be [x, height], each from {COORDINATE}", brief(point))
            })?;
            if let Some(&[last_x, _]) = self.0.last().filter(|&&[last_x, _]| x < last_x) {
                return Err(format!(
                    "point {number} has x = {x} after x = {last_x}; the points must run from left to right"
                ));
            }
            self.0.push([x, height]);
        }
        Ok(())
    }

    /// The points as a TOML list. A list that is longer than any world can use is thinned to the two points on either
    /// side of each column's middle, which gives the same ground in far less memory.
    pub fn into_value(self) -> Value {
        let gap_between_middles = |&[x, _]: &[f64; 2]| {
            let column = libm::floor(x).max(0.0);
            if x <= column + 0.5 { column } else { column + 1.0 }
        };
        let is_thinned = self.0.len() > MAX_USEFUL_POINTS;
        let runs = self.0.chunk_by(|a, b| is_thinned && gap_between_middles(a) == gap_between_middles(b));
        let ends = runs.flat_map(|run| run.first().into_iter().chain(run[1..].last()));
        Value::Array(ends.map(|point| Value::from(point.to_vec())).collect())
    }
}

pub(super) fn validate_points(value: &Value) -> Result<Value, String> {
    let mut points = GroundPoints::default();
    points.validate(value).map(|()| points.into_value())
}

fn validate_pair(point: &Value) -> Option<(f64, f64)> {
    match point.as_array()?.as_slice() {
        [x, y] => COORDINATE.validate(x).zip(COORDINATE.validate(y)),
        _ => None,
    }
}

pub(super) fn validate_corners(value: &Value) -> Result<Value, String> {
    let corners = value.as_array().filter(|list| list.len() >= 3).ok_or(
        "it must be a list of 3 or more [x, y] points, such as [[500, 300], [700, 320], [600, 400]]",
    )?;
    let validate = |(number, point): (usize, &Value)| {
        validate_pair(point).map(|(x, y)| Value::from(vec![x, y])).ok_or_else(|| {
            format!("point {number} is {}, and must be [x, y], each from {COORDINATE}", brief(point))
        })
    };
    (1..).zip(corners).map(validate).collect::<Result<_, _>>().map(Value::Array)
}
