//! Birds that wheel and scatter, and a whale that comes up to blow and dives from the flame.

use std::f32::consts::TAU;

use super::{Prop, craft_span, nearness};
use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};
use crate::app::view::frame::{Frame, Landscape};
use crate::app::view::random::{jitter, scatter};

const USUAL_BIRDS: u32 = 6;
/// The size of the loop that a flock flies, in units.
const WHEELING: Vec2 = vec2(55.0, 14.0);
/// Birds keep this far from the craft, in its spans.
const SHYNESS: f32 = 2.2;
/// How far a whale swims to each side, and how deep it dives, in units.
const SWIM: Vec2 = vec2(30.0, 15.0);
/// How long a whale takes to swim there and back, and from one breath to the next, in seconds.
const ROUND_TRIP_S: f32 = 44.0;
const BREATH_S: f32 = 11.0;
/// A whale from its tail: pairs of a position along it and half of its depth there, in units.
#[rustfmt::skip]
const WHALE: [[f32; 2]; 10] = [
    [-24.0, 0.7], [-19.0, 1.2], [-13.0, 2.4], [-6.0, 3.9], [2.0, 4.9], [10.0, 5.2], [16.0, 4.7], [20.5, 3.6],
    [23.2, 2.0], [24.0, 0.3],
];

/// Where a bird of the flock round `home` is, in metres.
pub(super) fn bird(frame: &Frame, prop: &Prop, home: Vec2, number: usize) -> Vec2 {
    let turn = 0.3 * frame.time * mix(0.8, 1.2, scatter(number, 92)) + 2.5 * scatter(number, 93) + home.x;
    let wheeling = vec2(turn.sin(), (2.0 * turn).sin() + jitter(number, 94)) * WHEELING * prop.unit;
    let (at, shyness) = (home + wheeling, SHYNESS * craft_span(frame.world));
    let away = frame.progress.craft.map_or(Vec2::ZERO, |craft| at - craft);
    at + away.normalize_or_zero() * shyness * ease(2.0 * shyness, 0.0, away.length())
}

pub(super) fn draw_birds(canvas: &mut Canvas, frame: &Frame, prop: &Prop, home: Vec2) {
    let color = frame.palette.lit.mix(frame.palette.shaded, 0.2);
    let size = (2.6 * prop.unit * frame.camera.zoom).max(4.0 * frame.camera.backdrop_scale().min(1.0));
    for number in 0..prop.config.count.unwrap_or(USUAL_BIRDS) as usize {
        let at = bird(frame, prop, home, number);
        let beat = (8.0 * frame.time + TAU * scatter(number, 95)).sin();
        // A bird mostly glides, and flaps hard when the craft is near.
        let flap = beat
            * ease(-0.2, 0.4, frame.flicker(0.5, 9.0 * number as f32)).max(nearness(frame, at, [5.0, 3.0]));
        let wings = [(-1.0, 0.1 + 0.6 * flap), (-0.45, 0.35 + 0.25 * flap), (0.0, 0.0)];
        let points = wings.into_iter().chain(wings.into_iter().rev().skip(1).map(|(out, up)| (-out, up)));
        let points: Vec<_> = points.map(|(out, up)| frame.camera.at(at) + vec2(out, -up) * size).collect();
        canvas.path(&points, (0.22 * size).max(1.3), color);
    }
}

/// Draws a whale. It is drawn twice: behind the water, and then faintly in front of it (`is_through_water`).
pub(super) fn draw_whale(
    canvas: &mut Canvas,
    frame: &Frame,
    prop: &Prop,
    home: Vec2,
    is_through_water: bool,
) {
    let (across, heading) = (TAU * frame.time / ROUND_TRIP_S).sin_cos();
    let (rising, risen) = (TAU * frame.time / BREATH_S - 2.0).sin_cos();
    let risen = ease(-0.6, 0.95, risen) * (1.0 - nearness(frame, home, [3.0, 1.5]));
    let x = home.x + SWIM.x * across * prop.unit;
    let ground = frame.world.ground();
    let depth = (frame.water_level() - ground[(x as usize).min(ground.len() - 1)] as f32) / prop.unit;
    if depth < 6.0
        || !frame.camera.sees(frame.camera.at(vec2(x, home.y)), 50.0 * prop.unit * frame.camera.zoom)
    {
        return;
    }
    let centre = vec2(x, frame.water(x) - mix(SWIM.y.min(depth - 5.0), 1.6, risen) * prop.unit);
    // It turns by swinging towards the eye, which shortens it.
    let facing = heading.signum() * mix(0.35, 1.0, ease(0.0, 0.35, heading.abs()));
    let whale = prop.axes(frame, centre, facing, 0.14 * rising * facing);
    let bend = |along: f32| 2.2 * ease(8.0, -26.0, along) * (1.5 * frame.time + 0.1 * along).sin();
    let opacity = if is_through_water { 0.5 } else { 1.0 };
    let back = Color::hex(0x101c3c).mix(frame.palette.shaded, 0.14).fade(opacity);
    let belly = back.mix(frame.palette.shaded.fade(opacity), 0.55);
    let pixel = canvas.pixel() / whale.unit();
    canvas.strip(WHALE.len(), |index| {
        let [along, half] = WHALE[index];
        [
            (half + pixel, Color::CLEAR),
            (half, back),
            (-0.3 * half, back),
            (-half, belly),
            (-half - pixel, Color::CLEAR),
        ]
        .map(|(up, color)| (whale.at(along, up + bend(along)), color))
    });
    let tail = bend(-24.0);
    for fin in [
        [[-23.0, tail], [-30.0, tail + 4.4], [-27.0, tail]],
        [[-23.0, tail], [-27.0, tail], [-30.0, tail - 3.2]],
        [[10.0, -3.5], [6.0, -4.0], [1.0, -10.0]],
        [[-5.0, 3.6 + bend(-5.0)], [-10.5, 6.0 + bend(-10.0)], [-10.0, 2.6 + bend(-10.0)]],
    ] {
        whale.shape(canvas, &fin, |_, _| back);
    }
    if !is_through_water {
        return;
    }
    canvas.disc(whale.at(17.0, -0.4), 0.45 * whale.unit(), frame.palette.lit.fade(0.7));
    for spot in (0..9).filter(|_| frame.palette.landscape == Landscape::Ice) {
        let along = 13.0 - 3.8 * spot as f32;
        let pulse = 0.6 + 0.4 * (3.0 * frame.time + 0.7 * spot as f32).sin();
        canvas.glow(
            whale.at(along, bend(along)),
            5.0 * whale.unit(),
            Color::hex(0x70ffe8).light(1.6 * pulse),
        );
    }
    let blow = ease(0.8, 1.0, risen);
    for puff in (0..8).filter(|_| blow > 0.0) {
        let up = (1.1 * frame.time + puff as f32 / 8.0).fract();
        let (at, color) = (
            whale.at(14.0 + 3.0 * up * jitter(puff, 96), 5.0 + 12.0 * up * blow),
            frame.palette.lit.fade(0.5 * blow * (1.0 - up)),
        );
        canvas.sprite(Sprite::Puff(puff), at, Vec2::splat(mix(1.0, 4.0, up) * whale.unit()), color, color);
    }
}
