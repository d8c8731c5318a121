//! The painted world. It looks at a flight and cannot change it.

mod background;
mod blast;
mod boat;
mod bursts;
mod camera;
mod cannon_view;
mod cargo;
mod craft;
mod currents;
mod debris;
mod deck;
mod emblems;
mod ending;
mod exhaust;
mod far;
mod flame;
mod fleet;
mod flight_view;
mod follower;
mod footing;
mod framing;
mod gun;
mod lake;
mod lamp;
mod land;
mod launch_site;
mod legs;
mod music;
mod pads;
mod palette;
mod particles;
mod planets;
mod progress;
mod random;
mod rocket;
mod scenery;
mod sea;
mod sky;
mod space;
mod stop;
mod swarm;
mod thumbnail;
mod vista;
mod weather;

pub(super) use camera::Camera;
pub(super) use cannon_view::CannonView;
pub(super) use craft::CraftView;
pub(super) use emblems::draw_emblem;
pub(super) use flight_view::FlightView;
pub(super) use gun::BARREL_M;
pub(super) use palette::Palette;
pub(super) use scenery::Scenery;
pub(super) use swarm::{Sighting, SwarmView};
pub(super) use vista::Vista;

use super::paint::{Vec2, vec2};

/// A place in the world, in the precision that drawing needs.
pub(super) fn place(x: f64, y: f64) -> Vec2 {
    vec2(x as f32, y as f32)
}
