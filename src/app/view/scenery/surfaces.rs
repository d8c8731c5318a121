//! Queries that effects use to collide with the floors, roofs, decks and water at the current time.

use super::Scenery;
use crate::app::paint::{Vec2, vec2};
use crate::app::view::footing::{Floor, along_deck, floor_under, on_deck, roof_over};
use crate::flight::{Boat, DeckId, Material};

/// The number of steps in a ray march, and also the number of bisection steps that refine its hit.
const RAY_STEPS: usize = 8;
/// The steepest slope that wreckage can rest on, as rise over run.
const STEEPEST: f32 = 1.2;
/// A distance that is a little more than the thickness of a pad's slab, in metres.
const THROUGH_DECK_M: f32 = 1.1;

impl Scenery {
    pub fn floor(&self, at: Vec2) -> Floor {
        floor_under(&self.world, at, self.clock)
    }

    /// Returns the surface below the deck whose top is at `at`.
    pub fn floor_past_deck(&self, at: Vec2) -> Floor {
        match self.floor(at - vec2(0.0, THROUGH_DECK_M)) {
            // The boat's hull goes down to the water.
            Floor { material: Material::Deck, height } if height > at.y - THROUGH_DECK_M => {
                Floor { height: self.water(at.x), material: Material::Water }
            }
            floor => floor,
        }
    }

    pub fn roof(&self, at: Vec2) -> f32 {
        roof_over(&self.world, at, self.clock)
    }

    /// Returns the downhill direction (-1 or 1) if the ground within `reach` of `at` is too steep to rest on.
    pub fn downhill(&self, at: Vec2, reach: f32) -> Option<f32> {
        let reach = reach.max(1.0);
        let [left, right] = [-reach, reach].map(|off| self.floor(at + vec2(off, 2.0 * reach)));
        let is_ground = left.material == Material::Ground && right.material == Material::Ground;
        let drop = left.height - right.height;
        (is_ground && drop.abs() > 2.0 * reach * STEEPEST).then(|| drop.signum())
    }

    pub fn is_under_water(&self, at: Vec2) -> bool {
        let column = (at.x as usize).min(self.world.ground().len() - 1);
        self.world.ground()[column] < self.world.config().terrain.water_level && at.y < self.water(at.x)
    }

    /// The horizontal velocity of a surface of `material` at `at`, in m/s. Only decks move.
    pub fn floor_velocity(&self, at: Vec2, material: Material) -> Vec2 {
        vec2(if material == Material::Deck { self.deck(self.nearest_deck(at)).vx as f32 } else { 0.0 }, 0.0)
    }

    /// How far a ray goes before it meets something, up to `reach` metres.
    pub fn clearance(&self, from: Vec2, way: Vec2, reach: f32) -> f32 {
        let step = reach / RAY_STEPS as f32;
        // Searching down from the height of the step's start catches a thin slab that the step has passed through.
        let is_blocked = |start: f32, end: f32| {
            let (start, end) = (from + way * start, from + way * end);
            end.y <= self.floor(vec2(end.x, start.y.max(end.y))).height
        };
        let mut starts = (0..RAY_STEPS).map(|index| step * index as f32);
        let Some(start) = starts.find(|&start| is_blocked(start, start + step)) else { return reach };
        (1..=RAY_STEPS).fold(start, |clear, halving| {
            let further = clear + step / (1 << halving) as f32;
            if is_blocked(start, further) { clear } else { further }
        })
    }

    pub fn deck(&self, id: DeckId) -> Boat {
        self.world.deck(id, self.clock)
    }

    pub fn nearest_deck(&self, at: Vec2) -> DeckId {
        let distance = |id: DeckId| {
            let deck = self.deck(id);
            on_deck(&deck, along_deck(&deck, at.x).clamp(-1.0, 1.0)).distance(at)
        };
        let decks = self.world.decks().map(|id| (distance(id), id));
        decks.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(DeckId::Boat, |(_, id)| id)
    }
}
