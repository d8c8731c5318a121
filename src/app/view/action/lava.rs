//! The light and the smoke of rocks that are made of lava.

use super::{craft_size, is_in_the_open};
use crate::app::paint::{Canvas, Color, Vec2};
use crate::app::view::frame::Frame;
use crate::app::view::particles::Particles;
use crate::app::view::place_of;
use crate::config::{RockConfig, RockMaterial};
use crate::flight::{Placement, World};
use crate::geometry::{Point, between, distance, polygon};

const GLOW: Color = Color::hex(0xff5a14);
/// The most glows along one side, and the most in a picture. Each covers many pixels.
const MAX_ALONG: f64 = 24.0;
const MAX_GLOWS: usize = 90;
/// The most rocks that leave smoke at once.
const MAX_SMOKING: usize = 8;

/// Each rock of lava, and where it is at this time.
fn lava(world: &World, clock: f64) -> impl Iterator<Item = (&RockConfig, Placement)> {
    let mut placements = world.movers(clock).map(|(_, placement)| placement);
    let placed = world.config().rocks.iter().map(move |rock| {
        (rock, rock.motion.as_ref().and_then(|_| placements.next()).unwrap_or(Placement::HOME))
    });
    placed.filter(|(rock, _)| rock.material == Some(RockMaterial::Lava))
}

/// Draws a flickering glow along the parts of the lava's edge that can be seen.
pub(in crate::app::view) fn draw_lava_glow(canvas: &mut Canvas, frame: &Frame) {
    let (world, size) = (frame.world, craft_size(frame.world));
    let places = lava(world, frame.clock).flat_map(|(rock, placement)| {
        polygon::sides(&rock.points).flat_map(move |[from, to]| {
            let count = (distance(from, to) / f64::from(0.9 * size)).round().clamp(1.0, MAX_ALONG);
            (0..count as u32).map(move |step| placement.apply(between(from, to, f64::from(step) / count)))
        })
    });
    let radius = 1.15 * size * frame.camera.zoom;
    let seen = places.enumerate().filter(|&(_, at)| {
        is_in_the_open(world, at) && frame.camera.sees(frame.camera.at(place_of(at)), radius)
    });
    for (number, at) in seen.take(MAX_GLOWS) {
        let flicker = 0.3 + 0.07 * (2.3 * frame.time + 1.7 * number as f32).sin();
        canvas.glow(frame.camera.at(place_of(at)), radius, GLOW.light(flicker));
    }
}

/// Leaves `dt` seconds of fire and smoke at the front of each rock of lava that is moving.
pub(in crate::app::view) fn trail_fire(particles: &mut Particles, world: &World, clock: f64, dt: f32) {
    let moving = lava(world, clock).filter(|(_, placement)| placement.velocity != Point::ZERO);
    let fronts = moving.filter_map(|(rock, placement)| {
        let corners =
            rock.points.iter().map(|&at| placement.apply(at.into())).filter(|&at| is_in_the_open(world, at));
        corners.max_by(|a, b| a.dot(placement.velocity).total_cmp(&b.dot(placement.velocity)))
    });
    for front in fronts.take(MAX_SMOKING) {
        particles.burn(place_of(front), Vec2::ZERO, 2.0 * craft_size(world), dt);
    }
}
