//! The data that every stage of painting the land needs.

use super::cover::SkyCover;
use super::stone::Stone;
use crate::app::paint::{Rect, Vec2, ease, vec2};
use crate::app::view::water::Waters;

/// The direction of the sun, as a unit vector.
const SUN: Vec2 = vec2(0.82, 0.57);
/// The depth to which the sea bed is visible, in metres.
const CLEAR_WATER_M: f32 = 26.0;

pub(super) struct LandContext {
    pub stone: Stone,
    pub is_ice: bool,
    pub cover: SkyCover,
    /// The part of the world that is painted in detail, in metres.
    pub detailed: Rect,
    /// The size of a facet, in metres.
    pub facet: f32,
    pub waters: Waters,
    /// The height of the still water, in metres.
    pub water_level: f32,
}

impl LandContext {
    /// The land's opacity at a position. The land fades out with depth under the open sea.
    pub fn visibility(&self, at: Vec2) -> f32 {
        if self.waters == Waters::Sea { ease(-CLEAR_WATER_M, -2.0, at.y - self.water_level) } else { 1.0 }
    }

    /// How much sunlight falls on a surface with the unit normal `outward`, from 0 to 1.
    pub fn sunlight(&self, at: Vec2, outward: Vec2) -> f32 {
        let dry = if self.waters == Waters::Dry { 1.0 } else { ease(-5.0, 0.0, at.y - self.water_level) };
        ease(0.05, 1.0, outward.dot(SUN)) * self.cover.daylight(at + 0.3 * self.facet * outward) * dry
    }
}
