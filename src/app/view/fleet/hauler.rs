//! A broad cargo lander, with two engines and a cradle for crates on its back.

use super::body::to_vec2;
use super::pen::{FRONT, Pen};
use super::{CARBON, Design, Engines, SLATE, STEEL, STRIPE, part};
use crate::app::paint::{Color, vec2};

const SKIN: Color = Color::hex(0xf6f3f0);

pub(super) const DESIGN: Design = Design {
    parts: &[
        part(|pen| pen.bell([-15, 10], 7, 13), [-15, 16], 7),
        part(|pen| pen.bell([15, 10], 7, 13), [15, 16], 7),
        part(cradle, [0, 78], 18),
        part(stern, [-16, 40], 18),
        part(bow, [16, 40], 18),
        part(|pen| pen.mirrored(leg), [-39, 19], 6),
        part(leg, [39, 19], 6),
    ],
    wreck: None,
    skin: SKIN,
    hull: &[[29, 20], [36, 32], [29, 59], [16, 100]],
    leg: &[[34, 38], [41, 27], [46, 0], [30, 22]],
    engines: Engines { nozzles: &[[-15, 10], [15, 10]], mouth: 0.045 },
    turning_vent: [19, 94],
    pushing_vent: [34, 46],
    bays: [[-9, 69], [9, 69], [-8, 86], [8, 86]],
    crate_reach: [8, 9],
    travel: 0.09,
};

fn cradle(pen: &mut Pen) {
    pen.plate(&[[-24, 58], [24, 58], [15, 96], [-15, 96]], CARBON.fade(0.45), FRONT);
    pen.both_sides(|pen| {
        pen.strut([0, 60], [20, 78], 1.5, SLATE);
        pen.strut([20, 78], [0, 96], 1.5, SLATE);
        pen.strut([0, 78], [21, 78], 1.5, SLATE);
        pen.strut([26, 58], [16, 97], 4.6, CARBON);
        pen.strut([26, 58], [16, 97], 2.2, STRIPE);
    });
    pen.backing(&[[-18, 95], [18, 95], [16, 100], [-16, 100]]);
    for left in [-15, -7, 1, 9] {
        pen.plate(&[[left, 96], [left + 4, 96], [left + 6, 99], [left + 2, 99]], Color::ATTENTION, FRONT);
    }
    pen.beacon([-17, 98]);
}

/// Draws the right half of the hull from x = `lap`. A negative `lap` overlaps the other half, to hide the seam.
fn half_hull(pen: &mut Pen, lap: i32) {
    pen.plate(&[[lap, 20], [28, 20], [36, 32], [lap, 32]], SLATE.shade(0.8), vec2(0.0, -0.55));
    pen.plate(&[[lap, 31], [36, 31], [34, 46], [30, 55], [lap, 55]], SKIN, FRONT);
    pen.plate(&[[28, 31], [36, 31], [34, 46], [30, 55], [25, 55], [28, 46]], SKIN, vec2(0.7, 0.1));
    pen.plate(&[[lap, 54], [30, 54], [27, 60], [lap, 60]], STEEL, vec2(0.0, 0.7));
    pen.plate(&[[lap, 33], [29, 33], [29, 39], [lap, 39]], STRIPE, FRONT);
    pen.plate(&[[28, 33], [36, 33], [35, 39], [28, 39]], STRIPE, vec2(0.7, 0.1));
}

fn half_backing(pen: &mut Pen) {
    pen.backing(&[[0, 20], [28, 20], [36, 31], [34, 46], [30, 55], [27, 60], [0, 60]]);
}

fn stern(pen: &mut Pen) {
    // On an intact craft the bow's dark outline is drawn here too, so that it lies behind both halves.
    if pen.scorch == 0.0 {
        half_backing(pen);
    }
    pen.mirrored(|pen| {
        half_backing(pen);
        half_hull(pen, -2);
    });
    for x in [-24, -21, -18, -15] {
        pen.strut([x, 43], [x, 51], 1.8, SLATE);
    }
    pen.lamp([-7, 26], 1.2, Color::ATTENTION);
}

fn bow(pen: &mut Pen) {
    half_hull(pen, 0);
    pen.plate(&[[-7, 40], [3, 40], [3, 51], [2, 53], [-6, 53], [-7, 51]], SLATE, FRONT);
    pen.block([-6, 41], [2, 51], STEEL);
    pen.plate(&[[9, 42], [33, 42], [29, 53], [9, 53]], CARBON, FRONT);
    pen.pane(&[[10, 43], [19, 43], [19, 52], [10, 52]]);
    pen.pane(&[[21, 43], [31, 43], [28, 52], [21, 52]]);
    for x in [0, 7] {
        pen.lamp([x, 26], 1.2, Color::ATTENTION);
    }
}

fn leg(pen: &mut Pen) {
    let (knee, ankle) = (pen.knee([40, 26]), to_vec2([45, 3]));
    pen.tube(to_vec2([27, 22]), knee.lerp(ankle, 0.55), 2.2, CARBON);
    pen.tube(knee, ankle, 4.0, CARBON);
    pen.tube(knee, ankle, 2.0, STEEL);
    pen.tube(knee, knee.lerp(ankle, 0.55), 5.6, SLATE);
    pen.tube(to_vec2([33, 34]), knee, 6.0, CARBON.mix(SLATE, 0.5));
    pen.stud(knee, 3.6, CARBON);
    pen.stud(knee, 1.8, Color::ATTENTION);
    pen.foot(SLATE);
}
