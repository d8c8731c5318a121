//! What part of the world is in the picture.

use crate::app::paint::{Vec2, vec2};

/// Converts between metres in the world (y up) and points in the picture (y down) for one frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    /// The picture's size, in points.
    pub size: Vec2,
    /// The scale, in points per metre.
    pub zoom: f32,
    /// How far the camera is zoomed in, from 0 in the wide view to 1 in a close-up.
    pub closeness: f32,
    /// The camera's offset from the middle of the world, in world widths. It drives the background's parallax.
    pub slide: f32,
    /// The camera's height, from 0 at the lowest ground to 1 at the top of the world. It is 0 on a plain coast.
    pub rise: f32,
    /// The positions of the still water's surface and of the horizon, in points from the top.
    pub waterline: f32,
    pub horizon: f32,
    /// A position in the world (`anchor`), and the point of the picture where it appears (`anchor_at`).
    pub anchor: Vec2,
    pub anchor_at: Vec2,
}

impl Camera {
    /// Converts a position in the world to a point of the picture.
    pub fn at(&self, place: Vec2) -> Vec2 {
        self.anchor_at + (place - self.anchor) * vec2(self.zoom, -self.zoom)
    }

    /// Converts a point of the picture to a position in the world.
    pub fn place(&self, at: Vec2) -> Vec2 {
        self.anchor + (at - self.anchor_at) / vec2(self.zoom, -self.zoom)
    }

    pub fn sees(&self, at: Vec2, radius: f32) -> bool {
        (at - self.size / 2.0).abs().cmple(self.size / 2.0 + radius).all()
    }

    /// The scale at which the background is drawn, which is 1 at 1280×720.
    pub fn backdrop_scale(&self) -> f32 {
        (self.size.x * self.size.y / (1280.0 * 720.0)).sqrt()
    }
}
