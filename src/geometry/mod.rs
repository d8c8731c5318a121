//! Points, spans and polygons, in the world's metres.

mod point;
pub(crate) mod polygon;
mod span;

pub(crate) use point::{Point, between, distance};
pub(crate) use span::Span;

/// More than rounding can move anything, m.
pub(crate) const ROUNDING_M: f64 = 1e-6;
