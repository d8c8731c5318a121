//! Small convex polygons that can be clipped without allocating.

use crate::app::paint::Vec2;

/// A quadrilateral cut by four lines has no more corners than this.
const MAX_CORNERS: usize = 8;

/// A convex polygon whose corners go anticlockwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct ConvexPolygon {
    corners: [Vec2; MAX_CORNERS],
    count: usize,
}

impl ConvexPolygon {
    const EMPTY: Self = Self { corners: [Vec2::ZERO; MAX_CORNERS], count: 0 };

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

    /// The minimum and maximum corners of the bounding box.
    pub fn bounds(&self) -> [Vec2; 2] {
        self.corners().iter().fold([Vec2::MAX, Vec2::MIN], |[low, high], &at| [low.min(at), high.max(at)])
    }

    /// Clips the polygon to the half-plane in which the linear function `level` is positive.
    pub fn clip(&self, level: impl Fn(Vec2) -> f32) -> Self {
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

    /// Clips the polygon to an anticlockwise triangle.
    pub fn clip_to_triangle(&self, [a, b, c]: [Vec2; 3]) -> Self {
        [(a, b), (b, c), (c, a)]
            .into_iter()
            .fold(*self, |part, (from, to)| part.clip(|at| (to - from).perp_dot(at - from)))
    }

    fn push(&mut self, corner: Vec2) {
        // Rounding can make a sliver cross a line more than twice. The corners that are dropped then add no area.
        if self.count < MAX_CORNERS {
            self.corners[self.count] = corner;
            self.count += 1;
        }
    }
}

/// Returns the barycentric coordinates of `at`: a weight for each corner of the triangle. The weights add up to 1.
pub(super) fn barycentric([a, b, c]: [Vec2; 3], at: Vec2) -> [f32; 3] {
    let area = (b - a).perp_dot(c - a).max(1e-9);
    let (second, third) = ((at - a).perp_dot(c - a) / area, (b - a).perp_dot(at - a) / area);
    [1.0 - second - third, second, third]
}

/// Returns a triangle's centroid, and the distance from there to its farthest corner.
pub(super) fn bounding_circle(triangle: [Vec2; 3]) -> (Vec2, f32) {
    let middle = (triangle[0] + triangle[1] + triangle[2]) / 3.0;
    (middle, triangle.into_iter().map(|corner| corner.distance(middle)).fold(0.0, f32::max))
}
