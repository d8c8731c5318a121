//! What every part of the land's painting has to know.

use super::cover::SkyCover;
use super::stone::Stone;
use crate::app::paint::{Rect, Vec2, ease, vec2};
use crate::app::view::water::Waters;

/// The way to the sun.
const SUN: Vec2 = vec2(0.82, 0.57);
/// How far below the open sea its bed still shows, m.
const CLEAR_WATER_M: f32 = 26.0;

pub(super) struct LandContext {
    pub stone: Stone,
    pub cover: SkyCover,
    pub detailed: Rect,
    /// The size of a facet, m.
    pub facet: f32,
    pub waters: Waters,
    /// m.
    pub water_level: f32,
}

impl LandContext {
    /// The land's opacity at a place. It fades from sight in the open sea.
    pub fn shown(&self, at: Vec2) -> f32 {
        if self.waters == Waters::Sea { ease(-CLEAR_WATER_M, -2.0, at.y - self.water_level) } else { 1.0 }
    }

    /// How much sun falls on a surface that faces the way of the unit vector `outward`.
    pub fn sunlight(&self, at: Vec2, outward: Vec2) -> f32 {
        let dry = if self.waters == Waters::Dry { 1.0 } else { ease(-5.0, 0.0, at.y - self.water_level) };
        ease(0.05, 1.0, outward.dot(SUN)) * self.cover.daylight(at + 0.3 * self.facet * outward) * dry
    }
}
