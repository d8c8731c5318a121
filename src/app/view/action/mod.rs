//! Draws what a flight can set going: rocks that move, gates to fly through, and loads to carry.

mod boulder;
mod gates;
mod lava;
mod load_body;
mod loads;
mod machine;
mod piston;
mod rails;
mod rocks;
mod shape;

pub(super) use gates::draw_gates;
pub(super) use lava::{draw_lava_glow, trail_fire};
pub(super) use load_body::draw_load;
pub(super) use loads::{draw_line, draw_loads};
pub(super) use rails::{draw_rails, draw_wires};
pub(super) use rocks::MovingRocks;

use super::place_of;
use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::config::Motion;
use crate::flight::{DeckId, Mover, World};
use crate::geometry::{Point, point};

/// The dark line round anything bright, which keeps it readable against any sky.
const INK: Color = Color::hex(0x0c1024);
/// A switch and what it sets off share one of these colours.
const KEY_COLORS: [Color; 4] =
    [Color::hex(0xd98cff), Color::hex(0x62b6ff), Color::hex(0xff8fb8), Color::hex(0xc6f05a)];
/// Machinery is heard within this many sizes of the craft.
const EARSHOT_SIZES: f32 = 14.0;

/// Whether a mover is loose, as in a rockfall. That is a rock that moves once and is no rectangle. Anything else is a
/// machine, with rails and a switch.
fn is_loose(mover: &Mover) -> bool {
    let is_square = |[a, b, c]: [usize; 3]| {
        let [one, other] = [a, c].map(|end| mover.outline[end] - mover.outline[b]);
        one.dot(other).abs() < 0.05 * one.length() * other.length()
    };
    let is_rectangle =
        mover.outline.len() == 4 && [[0, 1, 2], [1, 2, 3], [2, 3, 0]].into_iter().all(is_square);
    matches!(mover.motion, Motion::Once { .. }) && !is_rectangle
}

/// The colour of a gate, deck or load that sets a machine off, or `None` if it does not.
fn key_color(world: &World, trigger: DeckId) -> Option<Color> {
    let triggers =
        || world.all_movers().iter().filter(|mover| !is_loose(mover)).filter_map(|mover| mover.trigger);
    let first = triggers().position(|other| other == trigger)?;
    let is_first_use =
        |&(index, other): &(usize, DeckId)| !triggers().take(index).any(|earlier| earlier == other);
    Some(KEY_COLORS[triggers().take(first).enumerate().filter(is_first_use).count() % KEY_COLORS.len()])
}

/// The larger side of the craft, in metres. Fittings are sized by it, so that they suit any craft.
fn craft_size(world: &World) -> f32 {
    world.config().craft_size() as f32
}

/// Whether a place is neither in the ground nor under water.
fn is_in_the_open(world: &World, at: Point) -> bool {
    let ground = world.ground()[(at.x as usize).min(world.ground().len() - 1)];
    at.y > ground.max(world.config().terrain.water_level)
}

/// How loud the machinery is at a place, from 0 to 1. It grows with the speed of the nearest moving part.
pub(super) fn loudness(world: &World, ear: Vec2, clock: f64) -> f32 {
    let (size, here) = (craft_size(world), point(ear.x.into(), ear.y.into()));
    let levels = world.movers(clock).map(|(mover, placement)| {
        let corners = mover.home.corners().map(|corner| placement.apply(corner));
        let nearest =
            corners.into_iter().map(|corner| (corner - here).length()).fold(f64::INFINITY, f64::min);
        let speed = place_of(placement.velocity_at(corners[0])).length();
        ease(EARSHOT_SIZES * size, size, nearest as f32) * ease(0.0, 1.5 * size, speed).sqrt()
    });
    levels.fold(0.0, f32::max)
}

/// Draws an arrowhead of `size` points that points along the unit vector `way`, with a dark edge.
fn chevron(canvas: &mut Canvas, at: Vec2, way: Vec2, size: f32, color: Color, opacity: f32) {
    let (ahead, aside) = (way * 0.5 * size, way.perp() * size);
    let points = [at - ahead + aside, at + ahead, at - ahead - aside];
    canvas.path(&points, 0.42 * size + 2.0, INK.fade(0.8 * opacity));
    canvas.path(&points, 0.42 * size, color.fade(opacity));
}

/// Draws a circle as `count` dashes, turned by `turn` radians.
fn dashed_ring(
    canvas: &mut Canvas,
    at: Vec2,
    radius: f32,
    [count, turn]: [f32; 2],
    width: f32,
    color: Color,
) {
    let pitch = std::f32::consts::TAU / count;
    for dash in 0..count as u32 {
        let point =
            |step: usize| at + radius * Vec2::from_angle(turn + pitch * (dash as f32 + 0.2 * step as f32));
        canvas.stroke(4, width, |step| (point(step), color));
    }
}

/// Draws the keyhole badge that a switch and its door both wear. `size` is its radius, in points.
fn draw_key(canvas: &mut Canvas, at: Vec2, size: f32, color: Color, opacity: f32) {
    canvas.glow(at, 3.2 * size, color.light(0.4 * opacity));
    canvas.disc(at, size + 1.5, INK.fade(opacity));
    canvas.disc(at, size, color.fade(opacity));
    canvas.disc(at - vec2(0.0, 0.22 * size), 0.3 * size, INK.fade(opacity));
    let slot = [vec2(-0.1, -0.2), vec2(0.1, -0.2), vec2(0.24, 0.6), vec2(-0.24, 0.6)];
    canvas.polygon(&slot.map(|corner| at + corner * size), INK.fade(opacity));
}
