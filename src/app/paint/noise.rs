//! The noise that clouds and planets are painted with.

use macroquad::math::{Vec2, vec2};

use super::mix;
use crate::random::{Random, Stream};

/// Smooth noise over a plane, from -1 to 1.
pub(crate) struct PlaneNoise([[f32; Self::SIDE]; Self::SIDE]);

impl PlaneNoise {
    const SIDE: usize = 32;

    pub fn new() -> Self {
        let mut random = Random::new(11, Stream::Scenery);
        Self(std::array::from_fn(|_| std::array::from_fn(|_| random.between(-1.0, 1.0) as f32)))
    }

    fn at(&self, at: Vec2) -> f32 {
        let at = at + 8.0 * Self::SIDE as f32;
        let cell = at.max(Vec2::ZERO).as_ivec2();
        let (column, row) = (cell.x as usize, cell.y as usize);
        let knot = |right: usize, down: usize| {
            self.0[row.wrapping_add(down) % Self::SIDE][column.wrapping_add(right) % Self::SIDE]
        };
        let within = (at - cell.as_vec2()).max(Vec2::ZERO);
        let Vec2 { x: across, y: down } = within * within * (3.0 - 2.0 * within);
        mix(mix(knot(0, 0), knot(1, 0), across), mix(knot(0, 1), knot(1, 1), across), down)
    }

    pub fn layered(&self, mut at: Vec2, octaves: u32) -> f32 {
        let (mut sum, mut weight) = (0.0, 0.6);
        for _ in 0..octaves {
            sum += weight * self.at(at);
            // Rotating each octave hides the square lattice.
            at = vec2(1.9, 0.7).rotate(at);
            weight *= 0.52;
        }
        sum
    }
}
