//! A picture as plain data: triangles with soft edges, text and sprites. Only `gpu` needs a window.

mod atlas;
mod canvas;
mod color;
mod gpu;
mod shapes;
mod sprites;
mod text;

pub(super) use canvas::{Canvas, Mesh, Shader};
pub(super) use color::Color;
pub(super) use gpu::{Gpu, MAX_INDICES, MAX_VERTICES};
pub(super) use macroquad::math::{Rect, Vec2, vec2};
pub(super) use sprites::Sprite;
pub(super) use text::TextStyle;

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
pub(super) fn ease(from: f32, to: f32, value: f32) -> f32 {
    crate::physics::smoothstep(f64::from((value - from) / (to - from))) as f32
}

pub(super) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The share of a gap that closes in `dt` seconds, if it shrinks by a factor e every `lag` seconds.
pub(super) fn catch_up(dt: f32, lag: f32) -> f32 {
    1.0 - (-dt / lag).exp()
}
