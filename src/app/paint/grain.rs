//! The noise that clouds and planets are painted with.

use macroquad::math::{Vec2, vec2};

use super::{ease, mix};
use crate::random::{Random, Stream};

/// Smooth noise over a plane, from -1 to 1.
pub(crate) struct Grain([[f32; Self::SIDE]; Self::SIDE]);

impl Grain {
    const SIDE: usize = 32;

    pub fn new() -> Self {
        let mut random = Random::new(11, Stream::Scenery);
        Self(std::array::from_fn(|_| std::array::from_fn(|_| random.between(-1.0, 1.0) as f32)))
    }

    fn at(&self, at: Vec2) -> f32 {
        let at = at + 8.0 * Self::SIDE as f32;
        let (column, row) = (at.x as usize, at.y as usize);
        let knot =
            |right: usize, down: usize| self.0[(row + down) % Self::SIDE][(column + right) % Self::SIDE];
        let (across, down) = (ease(0.0, 1.0, at.x - column as f32), ease(0.0, 1.0, at.y - row as f32));
        mix(mix(knot(0, 0), knot(1, 0), across), mix(knot(0, 1), knot(1, 1), across), down)
    }

    pub fn layered(&self, mut at: Vec2, octaves: u32) -> f32 {
        let (mut sum, mut weight) = (0.0, 0.6);
        for _ in 0..octaves {
            sum += weight * self.at(at);
            // Turning each layer hides the square lattice.
            at = vec2(1.9, 0.7).rotate(at);
            weight *= 0.52;
        }
        sum
    }
}
