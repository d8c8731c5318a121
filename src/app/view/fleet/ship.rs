//! A tall steel ship with fins and three engines, whose flames run together.

use super::body::to_vec2;
use super::pen::Pen;
use super::round::Finish;
use super::{CARBON, Design, Engines, SLATE, STEEL, STRIPE, part};
use crate::app::paint::{Color, vec2};

const RADIUS: i32 = 23;
const SKIN: Finish = Finish::Polished(Color::hex(0xeef1fa));
const WELD: Finish = Finish::Polished(Color::hex(0xa6abc2));

pub(super) const DESIGN: Design = Design {
    parts: &[
        part(|pen| pen.mirrored(fin), [-33, 17], 8),
        part(fin, [33, 17], 8),
        part(tail, [0, 18], RADIUS),
        part(waist, [0, 50], RADIUS),
        part(nose, [0, 81], 20),
    ],
    wreck: None,
    skin: STEEL,
    hull: &[[RADIUS, 9], [RADIUS, 72], [19, 84], [11, 94], [2, 100]],
    leg: &[[RADIUS, 40], [42, 20], [46, 0], [RADIUS, 9]],
    engines: Engines { nozzles: &[[0, 6]], mouth: 0.16 },
    turning_vent: [20, 84],
    pushing_vent: [RADIUS, 66],
    bays: [[0, 41], [0, 48], [0, 55], [0, 62]],
    crate_reach: [14, 3],
    travel: 0.04,
};

fn fin(pen: &mut Pen) {
    let knee = pen.knee([42, 11]);
    pen.tube(to_vec2([28, 11]), to_vec2([44, 2]), 2.0, STEEL.shade(0.8));
    pen.tube(knee, to_vec2([45, 1]), 3.6, STEEL);
    pen.plate(&[[38, 0], [50, 0], [48, 2], [41, 2]], STEEL, vec2(0.2, 0.4));
    pen.backing(&[[21, 9], [44, 8], [42, 21], [21, 43]]);
    pen.plate(&[[21, 9], [44, 8], [42, 21], [21, 43]], SLATE.shade(0.85), vec2(0.3, 0.1));
    pen.plate(&[[38, 20], [42, 21], [21, 43], [21, 38]], STEEL, vec2(0.5, 0.4));
    pen.plate(&[[21, 12], [43, 11], [43, 13], [21, 14]], STRIPE, vec2(0.3, 0.1));
}

/// Draws a length of the hull, with its weld lines.
fn rings(pen: &mut Pen, low: i32, high: i32) {
    pen.barrel(0, &[[RADIUS, low], [RADIUS, (low + high) / 2], [RADIUS, high]], SKIN);
    for y in (low + 7..high).step_by(7) {
        pen.strut([-RADIUS, y], [RADIUS, y], 0.9, SLATE.fade(0.35));
    }
}

fn tail(pen: &mut Pen) {
    for x in [-11, 11, 0] {
        pen.bell([x, 5], 7, 5);
    }
    rings(pen, 9, 35);
    pen.barrel(0, &[[RADIUS, 9], [RADIUS, 13]], Finish::Polished(SLATE));
    if pen.scorch > 0.0 {
        pen.tear(RADIUS, 35, 1);
    }
}

fn waist(pen: &mut Pen) {
    rings(pen, 35, 68);
    pen.barrel(0, &[[RADIUS, 35], [RADIUS, 36]], WELD);
    if pen.scorch > 0.0 {
        pen.tear(RADIUS, 35, -1);
        pen.tear(RADIUS, 68, 1);
    }
}

fn nose(pen: &mut Pen) {
    pen.both_sides(|pen| {
        pen.backing(&[[18, 75], [26, 75], [23, 83], [9, 95]]);
        pen.plate(&[[18, 75], [26, 75], [23, 83], [9, 95]], SLATE, vec2(0.4, 0.3));
    });
    let ogive = [[RADIUS, 68], [RADIUS, 73], [21, 80], [18, 86], [14, 91], [9, 96]];
    pen.barrel(0, &ogive, SKIN);
    pen.barrel(0, &[[10, 95], [6, 98], [1, 100]], Finish::Polished(SLATE));
    pen.barrel(0, &[[RADIUS, 68], [RADIUS, 70]], Finish::Matt(STRIPE));
    pen.plate(&[[-14, 78], [14, 78], [12, 82], [-12, 82]], CARBON, vec2(0.0, 0.2));
    for x in [-8, 0, 8] {
        pen.lamp([x, 80], 2.0, Color::hex(0x9fd4ff).shade(0.8));
    }
    if pen.scorch > 0.0 {
        pen.tear(RADIUS, 68, -1);
    }
}
