//! The one type for places, velocities and directions in the world.

use std::ops::{Add, Mul, Sub};

use crate::physics::lerp;

/// A place or a vector. `x` runs to the right, and `y` runs up.
///
/// The public API gives points as `[x, y]`, as config files do. `From` converts in both directions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(crate) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub const ZERO: Self = point(0.0, 0.0);

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product, which is positive if `other` points to the left of this vector.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// This vector turned a quarter turn clockwise.
    pub fn turned_right(self) -> Self {
        point(self.y, -self.x)
    }

    /// This vector scaled to a length of 1, or `None` if it has no length.
    pub fn direction(self) -> Option<Self> {
        Some(self.length()).filter(|&length| length > 0.0).map(|length| self * (1.0 / length))
    }

    /// How far along the line between two ends the nearest point to this one lies, from 0 to 1.
    pub fn fraction_along(self, [from, to]: [Self; 2]) -> f64 {
        let way = to - from;
        if way == Self::ZERO { 0.0 } else { ((self - from).dot(way) / way.dot(way)).clamp(0.0, 1.0) }
    }

    /// Applies a function to both coordinates.
    pub fn map(self, change: impl Fn(f64) -> f64) -> Self {
        point(change(self.x), change(self.y))
    }
}

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    (a - b).length()
}

/// The point that is a `fraction` of the way from `a` to `b`.
pub(crate) fn between(a: Point, b: Point, fraction: f64) -> Point {
    point(lerp(a.x, b.x, fraction), lerp(a.y, b.y, fraction))
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        self.map(|value| value * factor)
    }
}

impl From<[f64; 2]> for Point {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [f64; 2] {
    fn from(Point { x, y }: Point) -> Self {
        [x, y]
    }
}
