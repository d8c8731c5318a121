//! A lunar lander: a faceted cabin on a stage in gold foil.

use super::body::to_vec2;
use super::pen::{FRONT, Pen};
use super::round::Finish;
use super::{CARBON, Design, Engines, SLATE, STEEL, STRIPE, part};
use crate::app::paint::{Color, vec2};

const GOLD: Color = Color::hex(0xffb834);
const BRONZE: Color = Color::hex(0xa8691c);
const SKIN: Color = Color::hex(0xf1f0f7);

pub(super) const DESIGN: Design = Design {
    parts: &[
        part(|pen| pen.mirrored(far_leg), [-19, 13], 3),
        part(far_leg, [19, 13], 3),
        part(|pen| pen.bell([0, 10], 9, 14), [0, 17], 8),
        part(|pen| pen.mirrored(leg), [-39, 24], 6),
        part(leg, [39, 24], 6),
        part(aerials, [0, 95], 5),
        part(stage, [0, 37], 17),
        part(cabin, [0, 72], 21),
    ],
    wreck: None,
    skin: GOLD,
    hull: &[[28, 22], [30, 50], [25, 75], [12, 94]],
    leg: &[[30, 48], [38, 35], [46, 0], [29, 24]],
    engines: Engines { nozzles: &[[0, 10]], mouth: 0.07 },
    turning_vent: [27, 73],
    pushing_vent: [27, 73],
    bays: [[-21, 36], [21, 36], [-19, 17], [19, 17]],
    crate_reach: [8, 9],
    travel: 0.1,
};

fn far_leg(pen: &mut Pen) {
    pen.strut([15, 25], [23, 3], 2.4, BRONZE);
    pen.strut([7, 24], [20, 11], 1.2, BRONZE);
    pen.plate(&[[18, 1], [28, 1], [26, 4], [20, 4]], BRONZE, FRONT);
}

fn leg(pen: &mut Pen) {
    let (knee, ankle) = (pen.knee([37, 36]), to_vec2([45, 3]));
    let sleeve = knee.lerp(ankle, 0.55);
    pen.tube(to_vec2([28, 24]), sleeve, 1.7, BRONZE.mix(GOLD, 0.5));
    pen.tube(to_vec2([29, 26]), knee, 1.7, BRONZE.mix(GOLD, 0.5));
    pen.tube(to_vec2([28, 49]), knee, 2.2, GOLD);
    pen.tube(knee, ankle, 2.2, STEEL);
    pen.tube(knee, sleeve, 4.0, GOLD);
    pen.stud(knee, 2.3, GOLD);
    pen.foot(GOLD);
}

fn stage(pen: &mut Pen) {
    pen.backing(&[[-26, 21], [26, 21], [30, 25], [30, 50], [-30, 50], [-30, 25]]);
    pen.plate(&[[-26, 21], [26, 21], [30, 25], [-30, 25]], BRONZE, vec2(0.0, -0.6));
    for (left, right, facing) in [(-30, -13, -0.62), (-13, 13, 0.0), (13, 30, 0.62)] {
        foil(pen, left, right, facing);
    }
    pen.plate(&[[17, 30], [27, 30], [27, 45], [17, 45]], CARBON, vec2(0.6, 0.0));
    pen.block([18, 38], [26, 42], SKIN);
    pen.block([18, 35], [26, 38], STRIPE);
    pen.both_sides(|pen| pen.strut([4, 20], [4, 51], 1.2, CARBON));
    for rung in [24, 30, 36, 42, 48] {
        pen.strut([-4, rung], [4, rung], 1.2, CARBON);
    }
    pen.plate(&[[-30, 49], [30, 49], [26, 54], [-26, 54]], CARBON, vec2(0.0, 0.5));
}

/// Draws one face of the stage as crumpled foil, made of triangles that each catch the light differently.
fn foil(pen: &mut Pen, left: i32, right: i32, facing: f32) {
    pen.plate(&[[left, 25], [right, 25], [right, 50], [left, 50]], GOLD.shade(0.92), vec2(facing, 0.0));
    let (middle, crease) = ((left + right) / 2, [(2 * left + right) / 3, 35 + left / 9]);
    let other = [(left + 3 * right) / 4, 41 - right / 7];
    let creases = [
        ([[left, 50], [left, 33], crease], 0.5),
        ([[left, 50], [middle, 50], crease], -0.3),
        ([[left, 25], [middle, 25], crease], -0.9),
        ([[middle, 50], other, crease], 0.9),
        ([[middle, 25], other, [right, 25]], -0.5),
        ([[right, 50], other, [right, 36]], 0.7),
    ];
    for (corners, catch) in creases {
        let paint = if catch > 0.0 {
            GOLD.mix(Color::hex(0xfff0b0), 0.6 * catch)
        } else {
            GOLD.mix(BRONZE, -0.6 * catch)
        };
        pen.plate(&corners, paint, vec2(facing + 0.15 * catch, 0.25 * catch));
    }
}

fn cabin(pen: &mut Pen) {
    pen.backing(&[[-20, 54], [20, 54], [25, 61], [24, 76], [13, 93], [-13, 93], [-24, 76], [-25, 61]]);
    pen.both_sides(|pen| {
        pen.strut([22, 73], [27, 73], 1.6, STEEL);
        pen.plate(&[[11, 54], [20, 54], [25, 61], [15, 64]], SKIN.shade(0.85), vec2(0.5, -0.55));
        pen.plate(&[[15, 64], [25, 61], [24, 76], [16, 78]], SKIN, vec2(0.78, 0.0));
        pen.plate(&[[16, 78], [24, 76], [13, 93], [9, 89]], SKIN, vec2(0.62, 0.5));
        pen.plate(&[[19, 64], [24, 63], [23, 70], [19, 71]], SLATE, vec2(0.7, 0.0));
        pen.strut([26, 68], [26, 78], 2.2, STEEL);
    });
    pen.plate(&[[-9, 89], [9, 89], [13, 93], [-13, 93]], SKIN, vec2(0.0, 0.8));
    let face = [[-11, 54], [11, 54], [15, 64], [16, 78], [9, 89], [-9, 89], [-16, 78], [-15, 64]];
    pen.plate(&face, SKIN, FRONT);
    pen.both_sides(|pen| {
        pen.plate(&[[2, 85], [2, 70], [15, 76], [10, 85]], CARBON, FRONT);
        pen.pane(&[[3, 84], [3, 72], [13, 77], [9, 84]]);
    });
    pen.plate(&[[-6, 55], [6, 55], [6, 65], [4, 67], [-4, 67], [-6, 65]], SLATE, FRONT);
    pen.block([-5, 56], [5, 65], STEEL);
    pen.lamp([0, 69], 1.1, Color::hex(0xffe9b0));
}

fn aerials(pen: &mut Pen) {
    pen.barrel(0, &[[6, 92], [6, 98], [5, 99]], Finish::Polished(STEEL));
    pen.strut([-11, 91], [-15, 98], 1.1, STEEL);
    pen.beacon([-15, 98]);
    pen.strut([10, 91], [13, 97], 1.3, STEEL);
    pen.plate(&[[9, 100], [11, 96], [14, 94], [18, 94]], SKIN, vec2(0.3, 0.3));
}
