//! The stretch of ground under a brush, as a polygon, and the way back from any shape to ground and overhangs.

use super::region::{PolygonSet, PolygonWithHoles};
use crate::geometry::{BoundingBox, Point, Span, point, polygon};

/// How far an overhang reaches into the ground beside it, in metres, so that no seam shows between the two.
const OVERLAP_M: f64 = 3.0;

pub(super) struct Stretch {
    /// All the ground's points, and the range of them that this stretch has.
    points: Vec<Point>,
    range: std::ops::Range<usize>,
    /// A height that is below everything, and one that is above everything, in metres.
    bottom: f64,
    top: f64,
}

impl Stretch {
    /// The part of the ground that lies under `area`. The ground is first drawn out level to the sides of the `world`.
    pub fn under(mut points: Vec<Point>, area: BoundingBox, world: Span) -> Self {
        let (first, last) = (points[0], points[points.len() - 1]);
        let wanted = area.grown(2.0 * OVERLAP_M).span;
        if first.x > world.left.max(wanted.left) {
            points.insert(0, point(world.left, first.y));
        }
        points.extend((last.x < world.right.min(wanted.right)).then_some(point(world.right, last.y)));
        let start = points.partition_point(|at| at.x < wanted.left).saturating_sub(1);
        let range = start..(points.partition_point(|at| at.x <= wanted.right) + 1).min(points.len());
        let all = BoundingBox::of(points[range.clone()].iter().copied().chain(area.corners()));
        Self { points, range, bottom: all.bottom.floor() - 10.0, top: all.top.ceil() + 10.0 }
    }

    pub fn points(&self) -> &[Point] {
        &self.points[self.range.clone()]
    }

    pub fn outline(&self) -> Vec<Point> {
        let points = self.points();
        let feet = [points[points.len() - 1], points[0]].map(|end| point(end.x, self.bottom));
        points.iter().copied().chain(feet).collect()
    }

    /// Splits what is solid into the line of the ground, from left to right, and the pieces that hang over it. Those
    /// that have less than `min_area` outside the ground are left out.
    pub fn split(
        &self,
        solid: &[PolygonWithHoles],
        min_area: f64,
    ) -> Option<(Vec<Point>, Vec<PolygonWithHoles>)> {
        // A side that runs to the right has the solid above it, and whatever is above that is no longer ground.
        let mut overhanging = PolygonSet::default();
        for [from, to] in solid.iter().flat_map(PolygonWithHoles::rings).flat_map(|ring| polygon::sides(ring))
        {
            if from.x < to.x && from.y > self.bottom {
                overhanging.add(&[from, to, point(to.x, self.top), point(from.x, self.top)]);
            }
        }
        let solid = PolygonSet::of_pieces(solid);
        let ground = solid.minus(&overhanging).into_iter().max_by(|a, b| a.area().total_cmp(&b.area()))?;
        let foot = ground
            .outline()
            .iter()
            .position(|at| at.y == self.bottom && at.x <= self.points()[0].x + 0.01)?;
        let (after, before) = ground.outline().split_at(foot);
        let line: Vec<_> =
            before.iter().chain(after).rev().copied().filter(|at| at.y > self.bottom).collect();

        for wall in line.windows(2).filter(|side| side[0].x == side[1].x) {
            // Only the high side of a wall is ground that an overhang can reach into.
            let ([low, high], way) =
                if wall[0].y < wall[1].y { ([wall[0], wall[1]], 1.0) } else { ([wall[1], wall[0]], -1.0) };
            overhanging.add(&BoundingBox::of([low, point(high.x + way * OVERLAP_M, self.top)]).corners());
        }
        let ground = PolygonSet::of_pieces([&ground]);
        let shows = |piece: &PolygonWithHoles| {
            PolygonSet::of_pieces([piece]).minus(&ground).iter().map(PolygonWithHoles::area).sum::<f64>()
                >= min_area
        };
        Some((line, solid.within(&overhanging).into_iter().filter(shows).collect()))
    }

    /// All the ground's points, with `line` in place of this stretch.
    pub fn replaced_by(mut self, mut line: Vec<Point>) -> Vec<[f64; 2]> {
        // Rounding may have moved a point just past the next.
        for index in 1..line.len() {
            line[index].x = line[index].x.max(line[index - 1].x);
        }
        line.dedup();
        self.points.splice(self.range, line);
        self.points.into_iter().map(Point::into).collect()
    }
}
