//! What is under and over a place, for effects to strike.

use super::scenery::Scenery;
use crate::app::paint::{Vec2, vec2};
use crate::flight::{Boat, Material, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DeckId;

/// The steps in which a ray looks for a surface.
const RAY_STEPS: usize = 8;
/// A little more than a pad's slab, m.
const THROUGH_DECK_M: f32 = 1.1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Floor {
    /// m.
    pub height: f32,
    pub material: Material,
}

/// The first surface at or below `at`.
pub(super) fn floor_under(world: &World, at: Vec2, clock: f64) -> Floor {
    let column = (at.x as usize).min(world.ground().len() - 1);
    let surface = world.surface(column, &world.boat(clock), clock);
    Floor { height: surface.height as f32, material: surface.material }
}

/// From -1 at the deck's left end to 1 at its right.
pub(super) fn along_deck(deck: &Boat, x: f32) -> f32 {
    (x - deck.x as f32) / (deck.deck().length() as f32 / 2.0)
}

impl Scenery {
    pub(super) fn floor(&self, at: Vec2) -> Floor {
        floor_under(&self.world, at, self.clock)
    }

    /// What is under the deck whose top is `at`.
    pub(super) fn floor_past_deck(&self, at: Vec2) -> Floor {
        match self.floor(at - vec2(0.0, THROUGH_DECK_M)) {
            // The boat's hull goes down to the water.
            Floor { material: Material::Deck, height } if height > at.y - THROUGH_DECK_M => {
                Floor { height: self.water(at.x), material: Material::Water }
            }
            floor => floor,
        }
    }

    /// The underside of the first rock or pad over `at`; infinity under the open sky.
    pub(super) fn roof(&self, _at: Vec2) -> f32 {
        f32::INFINITY
    }

    pub(super) fn is_under_water(&self, at: Vec2) -> bool {
        let column = (at.x as usize).min(self.world.ground().len() - 1);
        self.world.ground()[column] < self.world.config().terrain.water_level && at.y < self.water(at.x)
    }

    /// How a surface of `material` at `at` is moving sideways, m/s.
    pub(super) fn floor_velocity(&self, at: Vec2, material: Material) -> Vec2 {
        vec2(if material == Material::Deck { self.deck(self.nearest_deck(at)).vx as f32 } else { 0.0 }, 0.0)
    }

    /// How far a ray goes before it meets a floor or a wall, up to `reach` metres.
    pub(super) fn clearance(&self, from: Vec2, way: Vec2, reach: f32) -> f32 {
        let step = reach / RAY_STEPS as f32;
        for index in 0..RAY_STEPS {
            let near = from + way * step * index as f32;
            let far = near + way * step;
            if far.y < self.floor(vec2(far.x, near.y)).height {
                let (mut clear, mut blocked) = (0.0, step);
                for _ in 0..RAY_STEPS {
                    let middle = (clear + blocked) / 2.0;
                    let at = near + way * middle;
                    *(if at.y < self.floor(vec2(at.x, near.y)).height { &mut blocked } else { &mut clear }) =
                        middle;
                }
                return step * index as f32 + clear;
            }
        }
        reach
    }

    pub(super) fn deck(&self, _id: DeckId) -> Boat {
        self.boat
    }

    pub(super) fn nearest_deck(&self, _at: Vec2) -> DeckId {
        DeckId
    }
}
