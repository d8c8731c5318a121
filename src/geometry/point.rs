//! A place in the world.

use crate::physics::lerp;

/// To the right and up, m.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

/// m.
pub(crate) fn distance(a: Point, b: Point) -> f64 {
    ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)).sqrt()
}

/// The point a `share` of the way from `a` to `b`.
pub(crate) fn between(a: Point, b: Point, share: f64) -> Point {
    Point { x: lerp(a.x, b.x, share), y: lerp(a.y, b.y, share) }
}
