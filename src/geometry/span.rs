//! A stretch of the x axis.

use std::ops::Range;

/// Its ends are in metres.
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

    /// The least span that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { left: self.left.min(other.left), right: self.right.max(other.right) }
    }
}
