//! Turns what a hand draws into a few points.

use super::{Point, distance};
use crate::geometry::polygon;

/// A stroke that holds less than this share of the square of its length is a line, and not a loop.
const LEAST_LOOP: f64 = 0.02;
/// The outline of the rock that a line makes: along the line from 0 to 1, and across it in half thicknesses.
const SLAB: [Point; 12] = [
    [0.0, 0.1],
    [0.08, 0.75],
    [0.3, 1.0],
    [0.52, 0.8],
    [0.74, 1.05],
    [0.93, 0.7],
    [1.0, -0.1],
    [0.9, -0.9],
    [0.68, -0.7],
    [0.5, -1.1],
    [0.3, -0.75],
    [0.1, -0.95],
];
const SLAB_HALF_THICKNESS: f64 = 0.09;

pub(crate) fn nearest_on_side([from, to]: [Point; 2], at: Point) -> Point {
    let along = [to[0] - from[0], to[1] - from[1]];
    let reach = (at[0] - from[0]) * along[0] + (at[1] - from[1]) * along[1];
    let share = (reach / (along[0] * along[0] + along[1] * along[1]).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    [0, 1].map(|axis| from[axis] + share * along[axis])
}

/// The ends, and enough of the points between them that none is left out by more than `tolerance`.
pub(super) fn simplify(line: &[Point], tolerance: f64) -> Vec<Point> {
    let (mut kept, mut from) = (Vec::from_iter(line.first().copied()), 0);
    let mut ends = Vec::from_iter(line.len().checked_sub(1).filter(|&last| last > 0));
    while let Some(&to) = ends.last() {
        let off = |index: usize| distance(line[index], nearest_on_side([line[from], line[to]], line[index]));
        match (from + 1..to).map(|index| (index, off(index))).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((farthest, off)) if off > tolerance => ends.push(farthest),
            _ => {
                kept.push(line[to]);
                ends.pop();
                from = to;
            }
        }
    }
    kept
}

/// A loop becomes its own outline, without the ends that overshoot. A line becomes a slab.
pub(crate) fn rock_from_stroke(stroke: &[Point], tolerance: f64) -> Vec<Point> {
    let mut points = simplify(stroke, tolerance);
    let area = |points: &[Point]| if points.len() < 3 { 0.0 } else { polygon::signed_area(points).abs() };
    while let Some([first, second]) = polygon::crossing(&points) {
        let inner: Vec<_> = points.drain(first + 1..=second).collect();
        if area(&inner) > area(&points) {
            points = inner;
        }
    }
    let Some(&from) = stroke.first() else { return points };
    let to = stroke
        .iter()
        .copied()
        .max_by(|&a, &b| distance(from, a).total_cmp(&distance(from, b)))
        .unwrap_or(from);
    if area(&points) > LEAST_LOOP * distance(from, to).powi(2) {
        return points;
    }
    let (along, step) =
        ([to[0] - from[0], to[1] - from[1]], if distance(from, to) < 60.0 { 10.0 } else { 1.0 });
    let across = [-along[1], along[0]].map(|length| length * SLAB_HALF_THICKNESS);
    let corner = |[share, side]: Point| {
        [0, 1].map(|axis| ((from[axis] + share * along[axis] + side * across[axis]) * step).round() / step)
    };
    SLAB.map(corner).into()
}
