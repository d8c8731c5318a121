//! What every part of the land's painting has to know.

use super::cover::Cover;
use super::stone::Stone;
use crate::app::paint::{Rect, Vec2, ease, vec2};

/// The way to the sun.
const SUN: Vec2 = vec2(0.82, 0.57);
/// How far below the open sea its bed still shows, m.
const CLEAR_WATER_M: f32 = 26.0;

pub(super) struct Site {
    pub stone: Stone,
    pub cover: Cover,
    pub detailed: Rect,
    /// The size of a facet, m.
    pub facet: f32,
    /// The level of the open sea, in which the land fades from sight.
    pub sea: Option<f32>,
}

impl Site {
    /// The land's opacity at a place.
    pub fn shown(&self, at: Vec2) -> f32 {
        self.sea.map_or(1.0, |sea| ease(sea - CLEAR_WATER_M, sea - 2.0, at.y))
    }

    /// How much sun falls on a surface that faces the way of the unit vector `outward`.
    pub fn sunlight(&self, at: Vec2, outward: Vec2) -> f32 {
        let dry = self.sea.map_or(1.0, |sea| ease(sea - 5.0, sea, at.y));
        ease(0.05, 1.0, outward.dot(SUN)) * self.cover.daylight(at + 0.3 * self.facet * outward) * dry
    }
}
