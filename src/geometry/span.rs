//! A stretch of the x axis, and an upright box over one.

use std::ops::Range;

use super::Point;

/// A stretch of the x axis, m.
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

    /// With `margin` taken off each end; a negative one adds to them.
    pub fn inset(self, margin: f64) -> Self {
        Self { left: self.left + margin, right: self.right - margin }
    }

    /// The columns whose middles it spans.
    pub fn columns_within(self) -> Range<usize> {
        libm::ceil(self.left - 0.5) as usize..libm::floor(self.right + 0.5) as usize
    }

    /// What is left of it outside all of `gaps`, which are in order of their left ends.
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

    /// The least span that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { left: self.left.min(other.left), right: self.right.max(other.right) }
    }
}

/// A box whose sides are level and upright, m.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoundingBox {
    pub span: Span,
    pub bottom: f64,
    pub top: f64,
}

impl BoundingBox {
    /// The box that reaches `half` of its size to each side of `centre`.
    pub fn around(centre: Point, half: Point) -> Self {
        Self { span: Span::around(centre.x, half.x), bottom: centre.y - half.y, top: centre.y + half.y }
    }

    /// The same box, with `margin` added on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self { span: self.span.inset(-margin), bottom: self.bottom - margin, top: self.top + margin }
    }

    /// The same heights over another span.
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
