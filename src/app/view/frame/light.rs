//! The light of a flame or a fire.

use crate::app::paint::{Color, Vec2};

/// A light that falls on what is near it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PointLight {
    pub at: Vec2,
    /// The distance at which the light has half its strength, in metres.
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

    /// Returns the light that arrives at `place`, as a colour to add.
    pub fn on(&self, place: Vec2) -> Color {
        let far = place.distance_squared(self.at) / (self.reach * self.reach).max(1e-6);
        self.color.light(self.strength / (1.0 + far * far.sqrt()))
    }

    /// Mixes `color` towards the light's colour. This suits pale things, which added light would only bleach.
    pub fn tint(&self, color: Color, place: Vec2) -> Color {
        let far = place.distance_squared(self.at) / (self.reach * self.reach).max(1e-6);
        color.mix(self.color.mix(Color::WHITE, 0.3), (0.9 * self.strength / (1.0 + far)).min(1.0))
    }
}
