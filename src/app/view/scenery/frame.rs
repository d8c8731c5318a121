//! What the parts of the picture are told about one frame.

use crate::app::paint::{Canvas, Color, Vec2, mix};
use crate::app::view::camera::Camera;
use crate::app::view::palette::Palette;
use crate::app::view::progress::Progress;
use crate::config::Span;
use crate::flight::{Boat, World};
use crate::random::Noise;

/// A light that falls on what is near it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PointLight {
    pub at: Vec2,
    /// The distance at which half of it arrives, m.
    pub reach: f32,
    pub strength: f32,
    pub color: Color,
}

impl Default for PointLight {
    fn default() -> Self {
        Self { at: Vec2::ZERO, reach: 0.0, strength: 0.0, color: Self::FIRE }
    }
}

impl PointLight {
    pub const FIRE: Color = Color::hex(0xffa04a);

    pub fn on(&self, place: Vec2) -> Color {
        let far = place.distance_squared(self.at) / (self.reach * self.reach).max(1e-6);
        self.color.light(self.strength / (1.0 + far * far.sqrt()))
    }

    /// For pale things, which added light would only bleach: they take its colour.
    pub fn tint(&self, color: Color, place: Vec2) -> Color {
        let far = place.distance_squared(self.at) / (self.reach * self.reach).max(1e-6);
        color.mix(self.color.mix(Color::WHITE, 0.3), (0.9 * self.strength / (1.0 + far)).min(1.0))
    }
}

/// All that the parts of the picture need to know about one frame.
pub(crate) struct Frame<'a> {
    pub world: &'a World,
    pub camera: Camera,
    pub palette: Palette,
    pub clock: f64,
    pub boat: Boat,
    pub time: f32,
    pub wind: f32,
    pub air_travel: f32,
    pub light: PointLight,
    /// Lightning.
    pub flash: Color,
    pub deck_lights: Color,
    pub progress: Progress,
    /// From 0 to 1, by the graphics quality.
    pub detail: f32,
    pub texture: &'a Noise,
    /// The middle of the pad, and its extent if it is to be built on.
    pub pad: Vec2,
    pub launch_pad: Option<Span>,
}

impl Frame<'_> {
    pub fn water_level(&self) -> f32 {
        self.world.config().terrain.water_level as f32
    }

    /// 1 if the sun is well to the right of this point of the picture, and -1 if well to the left.
    pub fn sun_side(&self, x: f32) -> f32 {
        ((self.orb().x - x) / (0.12 * self.camera.size.x)).clamp(-1.0, 1.0)
    }

    /// A small light of `radius` metres, with a halo that is stronger in the dark.
    pub fn lamp(&self, canvas: &mut Canvas, at: Vec2, radius: f32, color: Color) {
        let radius = (radius * self.camera.zoom).max(0.8 * self.camera.backdrop_scale().min(1.0));
        canvas.glow(at, 10.0 * radius, color.light(mix(0.35, 0.95, self.palette.darkness)));
        canvas.disc(at, radius, color + color.light(0.6));
    }
}
