//! A picture as plain data: triangles with soft edges, text and sprites. Only `gpu` needs a window.

mod atlas;
mod batch;
mod canvas;
mod color;
mod fonts;
mod gpu;
mod mesh;
mod noise;
mod patch;
mod shapes;
mod sprites;
mod text;

pub(super) use batch::{Image, MAX_INDICES, MAX_VERTICES, Shader};
#[cfg(test)]
pub(super) use canvas::Drawn;
pub(super) use canvas::{Canvas, Region};
pub(super) use color::Color;
pub(super) use gpu::{Gpu, Still};
pub(super) use macroquad::math::{Rect, Vec2, vec2};
pub(super) use mesh::{CachedMesh, MeshPoint};
pub(super) use noise::PlaneNoise;
pub(super) use shapes::mitre;
pub(super) use sprites::Sprite;
pub(super) use text::{Align, TextStyle};

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
#[inline]
pub(super) fn ease(from: f32, to: f32, value: f32) -> f32 {
    let fraction = ((value - from) / (to - from)).clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

pub(super) fn mix(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}

/// The fraction of a gap that closes in `dt` seconds, under exponential smoothing with the time constant `lag`.
pub(super) fn catch_up(dt: f32, lag: f32) -> f32 {
    1.0 - (-dt / lag).exp()
}

/// The smallest rectangle that contains the points.
pub(super) fn bounds<const N: usize>(points: [Vec2; N]) -> Rect {
    let (low, high) =
        points.into_iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

/// The distance between two rectangles, which is negative if they overlap.
pub(super) fn gap_between(a: Rect, b: Rect) -> f32 {
    ((a.center() - b.center()).abs() - (a.size() + b.size()) / 2.0).max_element()
}

/// The point on a line between two ends that is nearest to `at`.
pub(super) fn nearest_on([from, to]: [Vec2; 2], at: Vec2) -> Vec2 {
    from.lerp(to, ((at - from).dot(to - from) / from.distance_squared(to).max(1e-12)).clamp(0.0, 1.0))
}
