//! What part of the world is in the picture.

use crate::app::paint::{Vec2, vec2};

/// Turns metres into points for one frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    /// The picture, in points.
    pub size: Vec2,
    /// Points in a metre.
    pub zoom: f32,
    /// 0 in the wide view, 1 in a close-up.
    pub closeness: f32,
    /// How far it has moved from the middle of the world, in world widths. Far things slide by this.
    pub slide: f32,
    /// How high it is, from 0 at the lowest ground to 1 at the world's height. Only a camera that follows rises.
    pub rise: f32,
    /// Where the still water's surface is, and the horizon, in points from the top.
    pub waterline: f32,
    pub horizon: f32,
    /// A place in the world, and where it is in the picture.
    pub anchor: Vec2,
    pub anchor_at: Vec2,
}

impl Camera {
    pub fn at(&self, place: Vec2) -> Vec2 {
        self.anchor_at + (place - self.anchor) * vec2(self.zoom, -self.zoom)
    }

    /// The place in the world under a point of the picture.
    pub fn place(&self, at: Vec2) -> Vec2 {
        self.anchor + (at - self.anchor_at) / vec2(self.zoom, -self.zoom)
    }

    pub fn sees(&self, at: Vec2, radius: f32) -> bool {
        (at - self.size / 2.0).abs().cmple(self.size / 2.0 + radius).all()
    }

    /// The size of far things: 1 at 1280×720.
    pub fn backdrop_scale(&self) -> f32 {
        (self.size.x * self.size.y / (1280.0 * 720.0)).sqrt()
    }
}
