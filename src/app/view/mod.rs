//! Draws the world. This module reads a flight and cannot change it.

mod action;
mod background;
mod campaign;
mod cannon;
mod craft;
mod currents;
mod decks;
mod fleet;
mod flight;
mod footing;
mod frame;
mod land;
mod life;
mod particles;
mod random;
mod scenery;
mod specks;
mod swarm;
mod water;
mod weather;

pub(super) use campaign::{ChapterView, draw_emblem};
pub(super) use cannon::{BARREL_M, CannonView};
pub(super) use craft::CraftView;
pub(super) use flight::FlightView;
pub(super) use frame::{Camera, Palette};
pub(super) use life::Speech;
pub(super) use scenery::Scenery;
pub(super) use swarm::{SwarmPose, SwarmView};

use super::paint::{Vec2, vec2};
use crate::geometry::Point;

/// Converts a position in the world to the `f32` precision that drawing uses.
pub(super) fn place(x: f64, y: f64) -> Vec2 {
    vec2(x as f32, y as f32)
}

/// Converts a point of the rules to the precision that drawing uses.
pub(super) fn place_of(point: Point) -> Vec2 {
    place(point.x, point.y)
}
