//! Points, spans, boxes and polygons, in the world's metres.

mod box_index;
mod point;
pub(crate) mod polygon;
mod span;

pub(crate) use box_index::{BitSet, BoxIndex};
pub(crate) use point::{Point, between, distance, point};
pub(crate) use span::{BoundingBox, Span};

/// A distance that is larger than any rounding error, in metres.
pub(crate) const ROUNDING_M: f64 = 1e-6;
