//! Checks the lists of heights and points that shape the ground and the rocks.

use toml::Value;

use super::Range;
use crate::config::limits::{MAX_SIDE, MIN_COLUMNS};
use crate::config::quote::brief;

const COORDINATE: Range = Range { low: -MAX_SIDE, high: MAX_SIDE, unit: "m" };

pub(super) fn admit_heights(value: &Value) -> Result<Value, String> {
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

pub(super) fn admit_points(value: &Value) -> Result<Value, String> {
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

pub(super) fn admit_corners(value: &Value) -> Result<Value, String> {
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
