//! One side of a rock.

use crate::geometry::{Point, Span, polygon};

#[derive(Clone, Copy, Debug)]
pub(super) struct RockSide {
    /// The left end, then the right.
    pub ends: [Point; 2],
    /// Whether the rock is above it.
    pub is_underside: bool,
}

impl RockSide {
    pub fn span(&self) -> Span {
        Span { left: self.ends[0].x, right: self.ends[1].x }
    }

    /// Its lowest and highest points over a span.
    #[inline]
    pub fn heights_over(&self, span: Span) -> Option<[f64; 2]> {
        let [Point { x: x0, y: y0 }, Point { x: x1, y: y1 }] = self.ends;
        if x1 < span.left || x0 > span.right {
            return None;
        }
        let at = |x| polygon::height_at(self.ends, x);
        let (a, b) = if x0 == x1 { (y0, y1) } else { (at(span.left.max(x0)), at(span.right.min(x1))) };
        Some([a.min(b), a.max(b)])
    }

    /// How crossing it upward at `x` changes the number of rocks that a point is in.
    #[inline]
    pub fn winding_at(&self, x: f64) -> i32 {
        // The right end is left out, so that a corner at `x` counts once.
        let is_crossed = self.ends[0].x <= x && x < self.ends[1].x;
        i32::from(is_crossed) * if self.is_underside { 1 } else { -1 }
    }
}
