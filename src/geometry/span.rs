//! A stretch of the x axis, and an upright box over one.

use std::ops::Range;

use super::Point;
use crate::physics::{greater, lesser};

/// A stretch of the x axis, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub left: f64,
    pub right: f64,
}

impl Span {
    pub fn around(middle: f64, reach: f64) -> Self {
        Self { left: middle - reach, right: middle + reach }
    }

    pub fn length(self) -> f64 {
        self.right - self.left
    }

    pub fn middle(self) -> f64 {
        (self.left + self.right) / 2.0
    }

    pub fn nearest_to(self, x: f64) -> f64 {
        x.max(self.left).min(self.right)
    }

    pub fn distance_to(self, x: f64) -> f64 {
        (self.nearest_to(x) - x).abs()
    }

    /// The span with `margin` taken off each end. A negative margin widens it.
    pub fn inset(self, margin: f64) -> Self {
        Self { left: self.left + margin, right: self.right - margin }
    }

    /// The columns whose middles lie in the span.
    pub fn columns_within(self) -> Range<usize> {
        libm::ceil(self.left - 0.5) as usize..libm::floor(self.right + 0.5) as usize
    }

    /// The pieces of the span that lie outside all of `gaps`. The gaps must be in order of their left ends.
    pub fn without(self, gaps: &[Self]) -> Vec<Self> {
        let (mut pieces, mut left) = (Vec::new(), self.left);
        for gap in gaps.iter().take_while(|gap| gap.left < self.right) {
            if gap.left > left {
                pieces.push(Self { left, right: gap.left });
            }
            left = left.max(gap.right);
        }
        pieces.extend((left < self.right).then_some(Self { left, ..self }));
        pieces
    }

    /// The part of this span that lies within `limits`.
    pub fn within(self, limits: Self) -> Self {
        Self { left: limits.nearest_to(self.left), right: limits.nearest_to(self.right) }
    }

    /// The shortest span that holds both spans.
    pub fn union(self, other: Self) -> Self {
        Self { left: self.left.min(other.left), right: self.right.max(other.right) }
    }
}

/// An axis-aligned box, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoundingBox {
    pub span: Span,
    pub bottom: f64,
    pub top: f64,
}

impl BoundingBox {
    /// Whether the box is over the middle of a column.
    pub fn covers(self, column: usize) -> bool {
        self.span.distance_to(column as f64 + 0.5) == 0.0
    }

    /// The smallest box that holds all the points.
    #[inline(always)]
    pub fn of(points: impl IntoIterator<Item = Point>) -> Self {
        let (far, near) = (f64::INFINITY, f64::NEG_INFINITY);
        let empty = Self { span: Span { left: far, right: near }, bottom: far, top: near };
        points.into_iter().fold(empty, |Self { span, bottom, top }, Point { x, y }| Self {
            span: Span { left: lesser(span.left, x), right: greater(span.right, x) },
            bottom: lesser(bottom, y),
            top: greater(top, y),
        })
    }

    pub fn middle(self) -> Point {
        Point { x: self.span.middle(), y: self.bottom.midpoint(self.top) }
    }

    /// The four corners, anticlockwise from the bottom left.
    pub fn corners(self) -> [Point; 4] {
        let Self { span: Span { left, right }, bottom, top } = self;
        [[left, bottom], [right, bottom], [right, top], [left, top]].map(Point::from)
    }

    /// The box that extends `half.x` to each side of `centre`, and `half.y` above and below it.
    pub fn around(centre: Point, half: Point) -> Self {
        Self { span: Span::around(centre.x, half.x), bottom: centre.y - half.y, top: centre.y + half.y }
    }

    /// The same box, with `margin` added on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self { span: self.span.inset(-margin), bottom: self.bottom - margin, top: self.top + margin }
    }

    /// A box with the same bottom and top, over another span.
    pub fn over(self, span: Span) -> Self {
        Self { span, ..self }
    }

    /// Whether the two boxes overlap or touch.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.bottom <= other.top
            && self.top >= other.bottom
            && self.span.left <= other.span.right
            && self.span.right >= other.span.left
    }
}
