//! Colours with premultiplied alpha, so that paint and light blend in one pass: light is colour with no alpha.

use std::ops::{Add, Mul};

use macroquad::math::{Vec4, vec4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Color(pub(super) Vec4);

impl Color {
    pub const CLEAR: Self = Self(Vec4::ZERO);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const TEXT: Self = Self::hex(0xf4f1ea);
    pub const DIM: Self = Self::hex(0xa9afd0);
    pub const PANEL: Self = Self::hex(0x0b1026);
    pub const SAFE: Self = Self::hex(0x5fe3c0);
    pub const ATTENTION: Self = Self::hex(0xffc857);
    pub const UNSAFE: Self = Self::hex(0xff6b6b);
    pub const FLAME: Self = Self::hex(0xff7a35);
    pub const FLAME_INNER: Self = Self::hex(0xffc861);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self(vec4(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0))
    }

    /// This colour with its opacity multiplied by `fraction`.
    pub fn fade(self, fraction: f32) -> Self {
        Self(self.0 * fraction)
    }

    /// This colour as additive light, which brightens what is behind it and hides nothing.
    pub fn light(self, strength: f32) -> Self {
        Self((self.0.truncate() * strength).extend(0.0))
    }

    /// This colour made darker or brighter, with the same opacity.
    pub fn shade(self, brightness: f32) -> Self {
        Self((self.0.truncate() * brightness).extend(self.0.w))
    }

    pub fn opacity(self) -> f32 {
        self.0.w
    }

    pub fn mix(self, other: Self, fraction: f32) -> Self {
        Self(self.0.lerp(other.0, fraction))
    }

    /// Red, green, blue and opacity, not premultiplied.
    pub fn bytes(self) -> [u8; 4] {
        let straight = (self.0.truncate() / self.0.w.max(1e-6)).extend(self.0.w);
        straight.to_array().map(|level| (level * 255.0).round() as u8)
    }

    pub fn safe_if(safe: bool) -> Self {
        if safe { Self::SAFE } else { Self::UNSAFE }
    }
}

/// One colour under the light of another.
impl Mul for Color {
    type Output = Self;

    fn mul(self, light: Self) -> Self {
        Self(self.0 * light.0)
    }
}

impl Add for Color {
    type Output = Self;

    fn add(self, light: Self) -> Self {
        Self(self.0 + light.0)
    }
}
