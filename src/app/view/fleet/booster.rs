//! A rocket's first stage. Its body is as wide as the top of the collision outline, and its legs unfold to the
//! outline's bottom corners.

use super::body::CraftBody;
use super::{CARBON, Design, Engines, Pen, STRIPE, part};
use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::app::view::frame::Frame;
use crate::flight::TOP_FRACTION;

/// Half the body's width, in rocket widths.
const BODY: f32 = TOP_FRACTION as f32 / 2.0;
/// Heights from the centre, in rocket heights.
const TAIL: f32 = -0.41;
const NOZZLE: f32 = -0.46;
const INTERSTAGE: f32 = 0.35;

const SOOT: Color = Color::hex(0x8d8794);

pub(super) const DESIGN: Design = Design {
    parts: &[
        part(|pen| section(pen, TAIL, 0.5), [0, 50], 16),
        part(|pen| leg(pen, -1.0), [-30, 16], 16),
        part(|pen| leg(pen, 1.0), [30, 16], 16),
    ],
    wreck: Some(&[
        part(|pen| section(pen, TAIL, -0.24), [0, 17], 16),
        part(|pen| section(pen, -0.24, -0.08), [0, 34], 16),
        part(|pen| section(pen, -0.08, 0.17), [0, 55], 16),
        part(|pen| section(pen, 0.17, 0.33), [0, 75], 16),
        part(|pen| section(pen, 0.33, 0.5), [0, 91], 16),
        part(|pen| leg(pen, -1.0), [-30, 16], 16),
        part(|pen| leg(pen, 1.0), [30, 16], 16),
    ]),
    skin: Color::WHITE,
    hull: &[[17, 9], [17, 100]],
    leg: &[[17, 38], [50, 0], [17, 9]],
    engines: Engines { nozzles: &[[0, 4]], mouth: 0.125 },
    turning_vent: [17, 94],
    pushing_vent: [17, 70],
    bays: [[-24, 44], [24, 44], [-23, 53], [23, 53]],
    crate_reach: [9, 4],
    travel: 0.05,
};

/// Draws the body between two heights, with jagged edges where a crash has torn it.
fn section(pen: &mut Pen, low: f32, high: f32) {
    let (canvas, frame, body) = (&mut *pen.canvas, pen.frame, pen.body);
    let at = |across: f32, along: f32| frame.camera.at(body.point(across, along - body.flex));
    let metal = CARBON.mix(frame.palette.shaded, 0.25);
    if low == TAIL {
        let bell = [(-0.07, TAIL), (0.07, TAIL), (0.125, NOZZLE), (-0.125, NOZZLE)];
        let glow = frame.light.on(body.point(0.0, NOZZLE)).fade(0.6);
        canvas.shaded(4, |index| {
            (at(bell[index].0, bell[index].1), if index < 2 { metal } else { metal + glow })
        });
    }
    if high > INTERSTAGE + 0.05 {
        for side in [-1.0, 1.0] {
            let reach = side * (BODY + mix(0.02, 0.085, body.legs));
            let fin = [at(0.0, 0.385), at(reach, 0.385), at(reach, 0.36), at(0.0, 0.352)];
            canvas.polygon(&fin, frame.palette.white().shade(0.85));
        }
    }
    // The whole length goes first, so that no seam between two bands shows the sky.
    let bands = [
        (TAIL, 0.5, Color::WHITE, Color::WHITE),
        (TAIL, 0.02, SOOT, Color::WHITE),
        (TAIL, TAIL + 0.045, CARBON, CARBON.shade(1.5)),
        (-0.06, -0.056, SOOT.shade(1.3), SOOT.shade(1.3)),
        (0.15, 0.154, SOOT.shade(1.45), SOOT.shade(1.45)),
        (0.245, 0.28, STRIPE, STRIPE),
        (0.293, 0.303, STRIPE, STRIPE),
        (INTERSTAGE, 0.5, CARBON.shade(1.35), CARBON.shade(1.8)),
    ];
    let is_torn = low > TAIL || high < 0.5;
    for (from, to, bottom, top) in bands {
        if from.max(low) < to.min(high) {
            let paint = if is_torn { [bottom.shade(0.3), top.shade(0.75)] } else { [bottom, top] };
            tube(canvas, frame, body, [from.max(low), to.min(high)], paint);
        }
    }
    for (end, outward) in [(low, -1.0), (high, 1.0)].into_iter().filter(|&(end, _)| end > TAIL && end < 0.5) {
        for tooth in 0..4 {
            let (left, jag) = (BODY * (0.5 * tooth as f32 - 1.0), (47.0 * end + 2.1 * tooth as f32).sin());
            let tip = at(left + BODY * (0.25 + 0.3 * jag), end + outward * (0.03 + 0.022 * jag));
            let root = end - 0.01 * outward;
            canvas.polygon(
                &[at(left, root), tip, at(left + 0.5 * BODY, root)],
                CARBON.mix(Color::FLAME, 0.14 + 0.1 * jag),
            );
        }
    }
}

/// Draws a length of the body, shaded as a cylinder with a rim of sunlight on one side.
fn tube(canvas: &mut Canvas, frame: &Frame, body: &CraftBody, ends: [f32; 2], paint: [Color; 2]) {
    const AROUND: [f32; 8] = [-1.0, -1.0, -0.62, -0.2, 0.25, 0.68, 1.0, 1.0];
    let (camera, palette) = (&frame.camera, &frame.palette);
    let half_pixel = 0.5 * canvas.pixel() / camera.zoom / body.size;
    let sun = mix(0.45, frame.sun_side(camera.at(body.at).x), 0.7) * body.tilt.cos() - 0.6 * body.tilt.sin();
    // A band thinner than a pixel is drawn one pixel high, and fainter.
    let strength = ((ends[1] - ends[0]) / (2.0 * half_pixel.y)).min(1.0);
    let inset = half_pixel.y * strength;
    canvas.grid(AROUND.len(), 4, |column, row| {
        let around = AROUND[column];
        let (outer_side, outer_end) = (column % 7 == 0, row % 3 == 0);
        let edge = if outer_side { half_pixel.x } else { -half_pixel.x.min(0.3 * BODY) };
        let outward = if outer_end { 2.0 * half_pixel.y - inset } else { -inset };
        let along = ends[row / 2] + outward * if row < 2 { -1.0 } else { 1.0 };
        let place = body.point(around * (BODY + edge), along - body.flex);
        let facing = ease(1.5, 0.15, (around - 0.5 * sun).abs());
        let rim = palette.sun.light(0.42 * ease(0.6, 1.0, around * sun.signum()) * sun.abs());
        let light = palette.shaded.mix(palette.lit, facing) + frame.light.on(place).fade(0.4);
        let color = if outer_side || outer_end { Color::CLEAR } else { paint[row / 2] * light + rim };
        (camera.at(place), color.fade(strength))
    });
}

/// Draws the left leg if `side` is -1, and the right leg if it is 1.
fn leg(pen: &mut Pen, side: f32) {
    let (canvas, frame, body) = (&mut *pen.canvas, pen.frame, pen.body);
    let at = |point: Vec2| frame.camera.at(body.point(side * point.x, point.y));
    let hinge = vec2(BODY - 0.02, TAIL + 0.025 - body.flex);
    let (folded, unfolded) = (vec2(BODY + 0.02, -0.17), vec2(0.485, -0.494));
    // The foot swings out and then down, as if about the hinge.
    let swing = body.legs * std::f32::consts::FRAC_PI_2;
    let foot = vec2(mix(folded.x, unfolded.x, swing.sin()), mix(unfolded.y, folded.y, swing.cos()));
    let metre = body.size.y / 48.0 * frame.camera.zoom;
    let glow = frame.light.on(body.point(side * 0.3, -0.45));
    let (strut, shoulder) = (frame.palette.white() + glow.fade(0.4), vec2(BODY - 0.01, -0.1 - body.flex));
    canvas.line(at(shoulder), at(foot), (0.4 * metre).max(0.9), strut);
    canvas.line(at(shoulder), at(shoulder.lerp(foot, 0.45)), 0.75 * metre, strut.shade(0.85));
    let blade = [at(hinge - vec2(0.0, 0.022)), at(foot), at(hinge + vec2(0.01, 0.075))];
    canvas.shaded(3, |index| {
        (blade[index], [CARBON + glow.fade(0.5), CARBON.mix(strut, 0.5), CARBON.shade(1.3)][index])
    });
    let pad = vec2(0.06 * body.legs, 0.0);
    canvas.line(at(foot - pad), at(foot + 0.25 * pad), (0.6 * metre).max(1.0), strut);
}
