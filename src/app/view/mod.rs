//! The painted world. It looks at a flight and cannot change it.

mod battery;
mod boat;
mod bursts;
mod camera;
mod debris;
mod dice;
mod distance;
mod ending;
mod exhaust;
mod flame;
mod gun;
mod land;
mod launch_site;
mod palette;
mod particles;
mod rocket;
mod scenery;
mod sea;
mod sky;
mod stage;
mod weather;

pub(super) use battery::Battery;
pub(super) use camera::Camera;
pub(super) use gun::BARREL_M;
pub(super) use palette::Palette;
pub(super) use stage::Stage;

use super::paint::{Vec2, vec2};

/// A place in the world, in the precision that drawing needs.
pub(super) fn place(x: f64, y: f64) -> Vec2 {
    vec2(x as f32, y as f32)
}
