//! The data that every stage of painting the land needs.

use super::cover::SkyCover;
use super::stone::Stone;
use crate::app::paint::{Rect, Vec2, ease, mix};
use crate::app::view::water::Waters;

/// The depth to which the sea bed is visible, in metres.
const CLEAR_WATER_M: f32 = 26.0;

pub(super) struct LandContext {
    pub stone: Stone,
    /// The unit vector towards the light.
    pub light_from: Vec2,
    pub cover: SkyCover,
    /// The part of the world that is painted in detail, in metres.
    pub detailed: Rect,
    /// Below this height, in metres, the facets are stretched, so their pattern has faded out by then.
    pub plain_below: f32,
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

    /// How much light falls on a surface with the unit normal `outward`, from 0 to 1.
    pub fn sunlight(&self, at: Vec2, outward: Vec2) -> f32 {
        let daylight = self.cover.daylight(at + 0.3 * self.facet * outward);
        ease(-0.2, 0.9, outward.dot(self.light_from)) * mix(0.35, 1.0, daylight)
    }
}
