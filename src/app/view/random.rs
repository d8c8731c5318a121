//! Random numbers for visual effects. They use their own stream, so that they cannot change a flight.

use crate::app::paint::{Vec2, vec2};
use crate::random::{Noise, Random, Stream};

#[derive(Clone)]
pub(crate) struct EffectRandom(Random);

impl EffectRandom {
    pub fn new(seed: u64) -> Self {
        Self(Random::new(seed, Stream::Scenery))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0.between(low.into(), high.into()) as f32
    }

    /// Returns a number from `-reach` to `reach`.
    pub fn around(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn fraction(&mut self) -> f32 {
        self.between(0.0, 1.0)
    }

    pub fn sign(&mut self) -> f32 {
        self.0.sign() as f32
    }

    /// A point within `radius` of the origin.
    pub fn within(&mut self, radius: f32) -> Vec2 {
        Vec2::from_angle(self.around(std::f32::consts::PI)) * radius * self.fraction().sqrt()
    }

    /// A direction within `spread` radians of straight up.
    pub fn upward(&mut self, spread: f32) -> Vec2 {
        let (sin, cos) = self.around(spread).sin_cos();
        vec2(sin, cos)
    }

    /// Rounds `mean` up or down at random so that it is right on average, for emitting at a fractional rate.
    pub fn count(&mut self, mean: f32) -> usize {
        (mean + self.fraction()) as usize
    }

    pub fn noise(&mut self) -> Noise {
        Noise::new(&mut self.0)
    }
}

/// Hashes two numbers to a fraction from 0 to 1, for variation that needs no stored state.
pub(super) fn scatter(first: usize, second: usize) -> f32 {
    let mut bits =
        (first as u32).wrapping_mul(0x9e37_79b1) ^ (second as u32).wrapping_add(1).wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// The same hash as [`scatter`], scaled to run from -1 to 1.
pub(super) fn jitter(first: usize, second: usize) -> f32 {
    2.0 * scatter(first, second) - 1.0
}
