//! Small convex polygons, and cutting them.

use crate::app::paint::Vec2;

/// A quadrilateral cut by four lines has no more corners than this.
const MOST_CORNERS: usize = 8;

/// Its corners go anticlockwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct ConvexPolygon {
    corners: [Vec2; MOST_CORNERS],
    count: usize,
}

impl ConvexPolygon {
    const EMPTY: Self = Self { corners: [Vec2::ZERO; MOST_CORNERS], count: 0 };

    pub fn new(corners: &[Vec2]) -> Self {
        let mut convex = Self::EMPTY;
        corners.iter().for_each(|&corner| convex.push(corner));
        convex
    }

    pub fn corners(&self) -> &[Vec2] {
        &self.corners[..self.count]
    }

    pub fn is_empty(&self) -> bool {
        self.count < 3
    }

    /// The lowest and the highest corner of the box around it.
    pub fn bounds(&self) -> [Vec2; 2] {
        self.corners().iter().fold([Vec2::MAX, Vec2::MIN], |[low, high], &at| [low.min(at), high.max(at)])
    }

    /// The part in which `level` is above 0. `level` must be linear.
    pub fn above(&self, level: impl Fn(Vec2) -> f32) -> Self {
        let mut part = Self::EMPTY;
        let Some(&last) = self.corners().last() else { return part };
        let (mut before, mut level_before) = (last, level(last));
        for &here in self.corners() {
            let level_here = level(here);
            if (level_before > 0.0) != (level_here > 0.0) {
                part.push(before.lerp(here, level_before / (level_before - level_here)));
            }
            if level_here > 0.0 {
                part.push(here);
            }
            (before, level_before) = (here, level_here);
        }
        part
    }

    /// The part that is inside an anticlockwise triangle.
    pub fn within(&self, [a, b, c]: [Vec2; 3]) -> Self {
        [(a, b), (b, c), (c, a)]
            .into_iter()
            .fold(*self, |part, (from, to)| part.above(|at| (to - from).perp_dot(at - from)))
    }

    fn push(&mut self, corner: Vec2) {
        // Rounding can make a sliver cross a line more than twice. What is dropped then has no area.
        if self.count < MOST_CORNERS {
            self.corners[self.count] = corner;
            self.count += 1;
        }
    }
}

/// How much of each corner of a triangle there is at a place. The shares add up to 1.
pub(super) fn fractions([a, b, c]: [Vec2; 3], at: Vec2) -> [f32; 3] {
    let area = (b - a).perp_dot(c - a).max(1e-9);
    let (second, third) = ((at - a).perp_dot(c - a) / area, (b - a).perp_dot(at - a) / area);
    [1.0 - second - third, second, third]
}
