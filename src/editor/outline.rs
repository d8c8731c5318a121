//! Turns a freehand stroke into the outline of a rock.

use crate::geometry::{Point, distance, point, polygon};

/// A stroke counts as a loop if its area is more than this fraction of the square of its extent, and as a line if not.
const MIN_LOOP_AREA: f64 = 0.02;
/// The outline of the rock that is made from a line. Each point is a fraction of the way along the line, and an offset
/// across it in half thicknesses.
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
/// Half of a slab's thickness, as a fraction of its length.
const SLAB_HALF_THICKNESS: f64 = 0.09;

/// Makes a rock's outline. A loop is used as drawn, with any overshooting ends trimmed. A line becomes a slab.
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
    if area(&points) > MIN_LOOP_AREA * distance(from, to).powi(2) {
        return points;
    }
    let (along, step) = (to - from, if distance(from, to) < 60.0 { 10.0 } else { 1.0 });
    let across = point(-along.y, along.x) * SLAB_HALF_THICKNESS;
    let corner = |[fraction, side]: [f64; 2]| {
        (from + along * fraction + across * side).map(|metres| (metres * step).round() / step)
    };
    SLAB.map(corner).into()
}
