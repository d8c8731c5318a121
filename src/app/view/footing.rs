//! Finds the floor and the roof at a position, and positions on a deck, in the `f32` that drawing uses.

use super::place;
use crate::app::paint::Vec2;
use crate::flight::{Boat, Material, World};
use crate::geometry::point;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Floor {
    /// The height of the surface, in metres.
    pub height: f32,
    pub material: Material,
}

/// Returns the first surface at or below `at`. If `at` is inside something solid, the result is no lower than `at`.
pub(super) fn floor_under(world: &World, at: Vec2, clock: f64) -> Floor {
    let surface = world.surface_below(point(at.x.into(), at.y.into()), clock);
    Floor { height: surface.height as f32, material: surface.material }
}

/// Returns the height of the underside of the first rock or pad above `at`, or infinity under the open sky.
pub(super) fn roof_over(world: &World, at: Vec2, clock: f64) -> f32 {
    world.roof_at(point(at.x.into(), at.y.into()), clock).map_or(f32::INFINITY, |roof| roof as f32)
}

/// Converts a world `x` to a position along the deck, from -1 at its left end to 1 at its right.
pub(super) fn along_deck(deck: &Boat, x: f32) -> f32 {
    (x - deck.x as f32) / (deck.deck().length() as f32 / 2.0)
}

/// Returns the world position on the deck's surface at `along`, from -1 at its left end to 1 at its right.
pub(super) fn on_deck(boat: &Boat, along: f32) -> Vec2 {
    let x = boat.x + f64::from(along) * boat.deck().length() / 2.0;
    place(x, boat.deck_y(x))
}
