//! A little base: a dome, a cabin and a dish.

use std::f32::consts::PI;

use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::app::view::decks::{DeckAxes, hazy};
use crate::app::view::footing::{floor_under, roof_over};
use crate::app::view::frame::Frame;
use crate::flight::{Material, World};

/// Half the base's width, and its height, in units.
pub(super) const REACH: f32 = 14.0;
const HEIGHT: f32 = 15.0;
/// How uneven the ground under the base may be, and how far above or below a pad it may lie, in units.
const MAX_SLOPE: f32 = 3.5;
const MAX_STEP: f32 = 7.0;

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes) {
    let (white, dim) = (hazy(frame, Color::WHITE), hazy(frame, Color::hex(0x3c4268)));
    site.block(canvas, [-REACH, REACH], [-MAX_SLOPE, 0.5], dim, dim.shade(0.6));
    draw_cabin(canvas, frame, site, [dim, white]);
    draw_dome(canvas, frame, site, [dim, white]);
    draw_dish(canvas, frame, site, [dim, white]);
}

/// Whether the ground around `near` is flat enough for a base, and has headroom. A unit is `unit` metres long.
pub(super) fn fits(world: &World, near: Vec2, unit: f32) -> bool {
    let (mut low, mut high) = (f32::MAX, f32::MIN);
    for across in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        let at = near + vec2(across * REACH, MAX_STEP) * unit;
        let floor = floor_under(world, at, 0.0);
        let is_near = (floor.height - near.y).abs() < MAX_STEP * unit;
        if floor.material != Material::Ground
            || !is_near
            || roof_over(world, at, 0.0) < floor.height + HEIGHT * unit
        {
            return false;
        }
        (low, high) = (low.min(floor.height), high.max(floor.height));
    }
    high - low <= MAX_SLOPE * unit
}

fn draw_dome(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes, [dim, white]: [Color; 2]) {
    const MIDDLE: f32 = -7.0;
    const RADIUS: f32 = 6.2;
    let arc = |squeeze: f32| -> [[f32; 2]; 13] {
        std::array::from_fn(|step| {
            let way = Vec2::from_angle(PI * step as f32 / 12.0) * RADIUS;
            [MIDDLE + squeeze * way.x, 0.5 + way.y]
        })
    };
    site.shape(canvas, &arc(1.0), |across, up| dim.mix(white, ease(-5.5, 4.0, across - MIDDLE + 0.5 * up)));
    for squeeze in [0.3, 0.72] {
        let rib = arc(squeeze).map(|[across, up]| site.at(across, up));
        canvas.path(&rib, 0.16 * site.unit(), dim.fade(0.7));
    }
    site.block(canvas, [-11.5, -2.5], [1.4, 3.0], dim, dim);
    for left in [-11.0, -8.8, -6.6, -4.4] {
        site.window(canvas, frame, [left, left + 1.4], [1.7, 2.7]);
    }
}

fn draw_cabin(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes, [dim, white]: [Color; 2]) {
    site.block(canvas, [-2.0, 1.5], [1.6, 3.4], white.mix(dim, 0.5), dim);
    for across in [2.2, 7.4] {
        site.bar(canvas, [across, 0.0], [across, 1.6], 0.5, dim);
    }
    let hull =
        [[1.2, 1.2], [8.4, 1.2], [9.3, 2.1], [9.3, 4.1], [8.4, 5.0], [1.2, 5.0], [0.3, 4.1], [0.3, 2.1]];
    site.shape(canvas, &hull, |_, up| dim.mix(white, ease(0.5, 4.2, up)));
    let stripe = hazy(frame, Color::hex(0xff6a30));
    site.block(canvas, [1.7, 2.5], [1.2, 5.0], stripe, stripe.shade(0.8));
    site.block(canvas, [3.4, 7.8], [2.5, 4.1], dim, dim);
    for left in [3.8, 6.0] {
        site.window(canvas, frame, [left, left + 1.4], [2.8, 3.8]);
    }
}

fn draw_dish(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes, [dim, white]: [Color; 2]) {
    for foot in [10.4, 13.2] {
        site.bar(canvas, [foot, 0.0], [11.8, 8.0], 0.3, white.mix(dim, 0.7));
    }
    site.bar(canvas, [11.8, 0.0], [11.8, 13.0], 0.36, white.mix(dim, 0.5));
    let dish = [[11.2, 11.4], [11.2, 9.8], [12.0, 8.5], [13.3, 7.8], [14.8, 7.9]];
    site.shape(canvas, &dish, |across, up| dim.mix(white, ease(19.5, 22.5, across + up)));
    site.bar(canvas, [12.8, 9.5], [14.1, 10.8], 0.2, white);
    site.beacon(canvas, frame, site.at(11.8, 13.3));
}
