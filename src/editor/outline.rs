//! Turns what a hand draws into a few points.

use crate::geometry::{Point, distance, point, polygon};

/// A stroke that holds less than this fraction of the square of its length is a line, and not a loop.
const LEAST_LOOP: f64 = 0.02;
/// The outline of the rock that a line makes: along the line from 0 to 1, and across it in half thicknesses.
const SLAB: [[f64; 2]; 12] = [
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

/// A loop becomes its own outline, without the ends that overshoot. A line becomes a slab.
pub(crate) fn rock_from_stroke(stroke: &[Point], tolerance: f64) -> Vec<Point> {
    let mut points = polygon::simplify(stroke, tolerance);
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
    let (along, step) = (to - from, if distance(from, to) < 60.0 { 10.0 } else { 1.0 });
    let across = point(-along.y, along.x) * SLAB_HALF_THICKNESS;
    let corner = |[fraction, side]: [f64; 2]| {
        (from + along * fraction + across * side).map(|metres| (metres * step).round() / step)
    };
    SLAB.map(corner).into()
}
