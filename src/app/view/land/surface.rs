//! The land's exposed surface, split into short edges and stored in a grid of buckets for spatial queries.

use crate::app::paint::{Rect, Vec2, mix, nearest_on, vec2};

/// A query examines at most this many edges per bucket, which bounds the time that any land takes to paint.
const CROWDED_EDGES: usize = 48;

pub(super) struct RockOutline {
    /// The closed outlines, each with the rock on its left.
    pub rings: Vec<Vec<Vec2>>,
    /// The greatest length of an edge in the detailed area, in metres.
    pub step: f32,
    origin: Vec2,
    /// The side of a bucket, in metres.
    side: f32,
    columns: usize,
    buckets: Vec<Vec<[Vec2; 2]>>,
}

impl RockOutline {
    pub fn new(rings: &[Vec<Vec2>], detailed: Rect, step: f32) -> Self {
        let side = 3.0 * step;
        let [columns, rows] = [detailed.w, detailed.h].map(|length| (length / side) as usize + 1);
        let buckets = vec![Vec::new(); columns * rows];
        let mut surface = Self { rings: Vec::new(), step, origin: detailed.point(), side, columns, buckets };
        for ring in rings {
            let mut points = Vec::new();
            for [start, end] in edges(ring) {
                let Some([from, to]) = detailed_part([start, end], detailed) else {
                    points.push(start);
                    continue;
                };
                points.extend((from != start).then_some(start));
                let parts = (from.distance(to) / step).ceil();
                for part in 0..parts as usize {
                    let edge = [part, part + 1].map(|end| from.lerp(to, end as f32 / parts));
                    let [column, row] = surface.bucket_at(edge[0].midpoint(edge[1]));
                    surface.buckets[row * columns + column].push(edge);
                    points.push(edge[0]);
                }
                points.extend((to != end).then_some(to));
            }
            surface.rings.extend((points.len() > 2).then_some(points));
        }
        surface
    }

    pub fn point_count(&self) -> usize {
        self.rings.iter().map(Vec::len).sum()
    }

    /// Every edge within `reach` of a place, and some that are a little farther. Where the surface is
    /// [crowded](Self::is_crowded), it gives only a sample of them.
    pub fn near(&self, at: Vec2, reach: f32) -> impl Iterator<Item = [Vec2; 2]> {
        let sample = |edges: &Vec<_>| edges.len().div_ceil(CROWDED_EDGES).max(1);
        self.buckets_near(at, reach).flat_map(move |edges| edges.iter().step_by(sample(edges)).copied())
    }

    /// Whether the surface near a position has far finer detail than any shading can show.
    pub fn is_crowded(&self, at: Vec2, reach: f32) -> bool {
        self.buckets_near(at, reach).any(|edges| edges.len() > CROWDED_EDGES)
    }

    fn buckets_near(&self, at: Vec2, reach: f32) -> impl Iterator<Item = &Vec<[Vec2; 2]>> {
        let [[left, low], [right, high]] =
            [-1.0, 1.0].map(|side| self.bucket_at(at + side * (reach + self.step / 2.0)));
        (low..=high).flat_map(move |row| &self.buckets[row * self.columns..][left..=right])
    }

    /// How far away the surface is, up to `reach`.
    pub fn distance(&self, at: Vec2, reach: f32) -> f32 {
        self.near(at, reach)
            .map(|edge| nearest_on(edge, at).distance_squared(at))
            .fold(reach * reach, f32::min)
            .sqrt()
    }

    /// How far a ray goes along the unit vector `direction` before it meets the surface, up to `reach`.
    pub fn raycast(&self, from: Vec2, direction: Vec2, reach: f32) -> f32 {
        let mut gone = 0.0;
        while gone < reach {
            let leg = self.side.min(reach - gone);
            let met = |[start, end]: [Vec2; 2]| {
                let [left, right] = [start, end].map(|at| direction.perp_dot(at - from));
                let along = (start.lerp(end, left / (left - right)) - from).dot(direction);
                ((left > 0.0) != (right > 0.0) && along > 0.0 && along <= gone + leg).then_some(along)
            };
            if let Some(along) =
                self.near(from + direction * (gone + leg / 2.0), leg / 2.0).filter_map(met).reduce(f32::min)
            {
                return along;
            }
            gone += self.side;
        }
        reach
    }

    fn bucket_at(&self, at: Vec2) -> [usize; 2] {
        let at = (at - self.origin) / self.side;
        [(at.x as usize).min(self.columns - 1), (at.y as usize).min(self.buckets.len() / self.columns - 1)]
    }
}

pub(super) fn edges(ring: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// Clips an edge to the detailed area's sides. Returns `None` if it lies beside that area or reaches below it.
pub(super) fn detailed_part([from, to]: [Vec2; 2], detailed: Rect) -> Option<[Vec2; 2]> {
    let is_outside =
        from.max(to).x < detailed.left() || from.min(to).x > detailed.right() || from.min(to).y < detailed.y;
    let cut = |end: Vec2| match end.x.clamp(detailed.left(), detailed.right()) {
        x if x == end.x => end,
        x => vec2(x, mix(from.y, to.y, (x - from.x) / (to.x - from.x))),
    };
    (!is_outside).then(|| [cut(from), cut(to)])
}

/// The unit vector from an edge into the air.
#[cfg(test)]
pub(super) fn outward([from, to]: [Vec2; 2]) -> Vec2 {
    -(to - from).perp().normalize_or_zero()
}
