//! A small round cabin on long legs, with a lamp on its head.

use super::body::to_vec2;
use super::pen::Pen;
use super::round::Finish;
use super::{CARBON, Design, Engines, SLATE, STEEL, STRIPE, part};
use crate::app::paint::{Color, vec2};

const SKIN: Color = Color::hex(0xfaf8fb);
/// The height of the cabin's centre, and its radius, in percent of the craft's size.
const MIDDLE: i32 = 57;
const RADIUS: f32 = 29.5;

pub(super) const DESIGN: Design = Design {
    parts: &[
        part(|pen| pen.mirrored(tank), [-19, 30], 8),
        part(tank, [19, 30], 8),
        part(engine, [0, 23], 10),
        part(|pen| pen.mirrored(leg), [-36, 22], 6),
        part(leg, [36, 22], 6),
        part(head, [0, 92], 6),
        part(cabin, [0, MIDDLE], 28),
    ],
    wreck: None,
    skin: SKIN,
    hull: &[[10, 28], [24, 39], [30, 57], [24, 75], [10, 86]],
    leg: &[[26, 43], [38, 31], [46, 0], [16, 31]],
    engines: Engines { nozzles: &[[0, 14]], mouth: 0.065 },
    turning_vent: [22, 79],
    pushing_vent: [32, 57],
    bays: [[-22, 31], [22, 31], [-23, 14], [23, 14]],
    crate_reach: [11, 8],
    travel: 0.13,
};

fn tank(pen: &mut Pen) {
    pen.stud(to_vec2([19, 31]), 8.2, CARBON);
    pen.stud(to_vec2([19, 31]), 7.4, Color::ATTENTION);
}

fn engine(pen: &mut Pen) {
    pen.bell([0, 14], 9, 11);
    pen.barrel(0, &[[8, 24], [13, 28], [14, 33]], Finish::Matt(SLATE));
}

fn leg(pen: &mut Pen) {
    let (knee, ankle) = (pen.knee([37, 32]), to_vec2([45, 3]));
    pen.tube(to_vec2([12, 28]), knee.lerp(ankle, 0.6), 1.6, STEEL.shade(0.8));
    pen.tube(to_vec2([23, 44]), knee, 4.0, STEEL);
    pen.tube(knee, ankle, 2.0, STEEL);
    pen.tube(knee, knee.lerp(ankle, 0.6), 3.8, SKIN);
    pen.stud(knee, 3.4, STRIPE);
    pen.foot(SKIN);
}

fn head(pen: &mut Pen) {
    pen.strut([-10, 83], [-15, 98], 1.2, STEEL);
    pen.beacon([-15, 98]);
    pen.block([-1, 84], [5, 92], SLATE);
    pen.plate(&[[-6, 92], [8, 90], [14, 89], [14, 100], [8, 99], [-6, 98]], STEEL, vec2(0.0, 0.3));
    pen.plate(&[[10, 89], [14, 89], [14, 100], [10, 100]], CARBON, vec2(0.0, 0.3));
    pen.lamp([14, 95], 3.0, Color::hex(0xfff1cf));
}

fn cabin(pen: &mut Pen) {
    pen.both_sides(|pen| {
        pen.plate(&[[27, 55], [32, 54], [32, 60], [27, 59]], SLATE, vec2(0.3, 0.2));
    });
    pen.ball(MIDDLE, RADIUS + 0.8, [-1.0, 1.0], CARBON);
    pen.ball(MIDDLE, RADIUS, [-1.0, 1.0], SKIN);
    pen.ball(MIDDLE, RADIUS, [-0.56, -0.3], STRIPE);
    pen.ball(MIDDLE, RADIUS, [0.84, 0.85], STEEL.shade(0.85));
    pen.porthole([7, 64], 15.5, SLATE);
    for y in [57, 62, 67] {
        pen.strut([-22, y], [-15, y - 1], 1.3, STEEL.mix(SLATE, 0.5));
    }
}
