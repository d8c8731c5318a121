//! The rocket's art. It fills the outline that the rules use: a body as wide as the top, on legs as wide as the feet.

use super::scenery::Frame;
use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::flight::TOP_SHARE;

/// Half the body's width, in rocket widths.
const BODY: f32 = TOP_SHARE as f32 / 2.0;
/// Heights from the centre, in rocket heights.
const TAIL: f32 = -0.41;
pub(super) const NOZZLE: f32 = -0.46;
const INTERSTAGE: f32 = 0.35;

const CARBON: Color = Color::hex(0x2b2f45);
const SOOT: Color = Color::hex(0x8d8794);
const STRIPE: Color = Color::hex(0xf2622e);

/// Where the rocket is shown, and how it holds itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CraftBody {
    /// Its centre, m.
    pub at: Vec2,
    /// Radians; positive leans right.
    pub tilt: f32,
    /// Its width and height, m.
    pub size: Vec2,
    /// From 0 for folded to 1 for unfolded.
    pub legs: f32,
    /// How far the body has sunk on its legs, in rocket heights.
    pub flex: f32,
}

/// A part that a crash can tear off.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    /// The body between two heights.
    Body(f32, f32),
    /// On the left at -1, and on the right at 1.
    Leg(f32),
}

impl CraftBody {
    /// The way its top points.
    pub fn axis(&self) -> Vec2 {
        let (sin, cos) = self.tilt.sin_cos();
        vec2(sin, cos)
    }

    /// A place on it, given in its own widths and heights from its centre.
    pub fn point(&self, across: f32, along: f32) -> Vec2 {
        let axis = self.axis();
        self.at - axis.perp() * across * self.size.x + axis * along * self.size.y
    }

    /// The corners of the outline.
    pub fn corners(&self) -> [Vec2; 4] {
        [(-0.5, -0.5), (0.5, -0.5), (BODY, 0.5), (-BODY, 0.5)]
            .map(|(across, along)| self.point(across, along))
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        for part in [Part::Body(TAIL, 0.5), Part::Leg(-1.0), Part::Leg(1.0)] {
            self.draw_part(canvas, frame, part);
        }
    }

    /// Only an outline of light, for a flight that is not this one.
    pub fn draw_ghost(&self, canvas: &mut Canvas, frame: &Frame, throttle: f32, color: Color) {
        let at = |(across, along)| frame.camera.at(self.point(across, along));
        let body = [(-BODY, TAIL), (BODY, TAIL), (BODY, 0.5), (-BODY, 0.5), (-BODY, TAIL)].map(at);
        canvas.polygon(&body[1..], color.fade(0.25));
        canvas.path(&body, 1.2, color.fade(0.8));
        for side in [-1.0, 1.0] {
            let leg = [(side * BODY, -0.12), (side * 0.5, -0.5), (side * BODY, TAIL)].map(at);
            canvas.path(&leg, 1.2, color.fade(0.8));
        }
        let length = 0.6 * throttle;
        let flame = [(-0.12, NOZZLE), (0.12, NOZZLE), (0.0, NOZZLE - length)].map(at);
        canvas.polygon(&flame, color.fade(0.8 * length));
    }

    pub(super) fn draw_part(&self, canvas: &mut Canvas, frame: &Frame, part: Part) {
        match part {
            Part::Body(low, high) => self.draw_body(canvas, frame, low.max(TAIL), high),
            Part::Leg(side) => self.draw_leg(canvas, frame, side),
        }
    }

    fn draw_body(&self, canvas: &mut Canvas, frame: &Frame, low: f32, high: f32) {
        let at = |across: f32, along: f32| frame.camera.at(self.point(across, along - self.flex));
        let metal = CARBON.mix(frame.palette.shaded, 0.25);
        if low == TAIL {
            let bell = [(-0.07, TAIL), (0.07, TAIL), (0.125, NOZZLE), (-0.125, NOZZLE)];
            let glow = frame.light.on(self.point(0.0, NOZZLE)).fade(0.6);
            canvas.shaded(4, |index| {
                (at(bell[index].0, bell[index].1), if index < 2 { metal } else { metal + glow })
            });
        }
        if high > INTERSTAGE + 0.05 {
            for side in [-1.0, 1.0] {
                let reach = side * (BODY + mix(0.02, 0.085, self.legs));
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
                self.draw_tube(canvas, frame, [from.max(low), to.min(high)], paint);
            }
        }
        for (end, outward) in
            [(low, -1.0), (high, 1.0)].into_iter().filter(|&(end, _)| end > TAIL && end < 0.5)
        {
            for tooth in 0..4 {
                let (left, jag) =
                    (BODY * (0.5 * tooth as f32 - 1.0), (47.0 * end + 2.1 * tooth as f32).sin());
                let tip = at(left + BODY * (0.25 + 0.3 * jag), end + outward * (0.03 + 0.022 * jag));
                let root = end - 0.01 * outward;
                canvas.polygon(
                    &[at(left, root), tip, at(left + 0.5 * BODY, root)],
                    CARBON.mix(Color::FLAME, 0.14 + 0.1 * jag),
                );
            }
        }
    }

    /// A stretch of the body, shaded as a cylinder with a rim of sunlight on one side.
    fn draw_tube(&self, canvas: &mut Canvas, frame: &Frame, ends: [f32; 2], paint: [Color; 2]) {
        const AROUND: [f32; 8] = [-1.0, -1.0, -0.62, -0.2, 0.25, 0.68, 1.0, 1.0];
        let (camera, palette) = (&frame.camera, &frame.palette);
        let half_pixel = 0.5 * canvas.pixel() / camera.zoom / self.size;
        let sun =
            mix(0.45, frame.sun_side(camera.at(self.at).x), 0.7) * self.tilt.cos() - 0.6 * self.tilt.sin();
        // A band thinner than a pixel is drawn one pixel high, and fainter.
        let strength = ((ends[1] - ends[0]) / (2.0 * half_pixel.y)).min(1.0);
        let inset = half_pixel.y * strength;
        canvas.grid(AROUND.len(), 4, |column, row| {
            let around = AROUND[column];
            let (outer_side, outer_end) = (column % 7 == 0, row % 3 == 0);
            let edge = if outer_side { half_pixel.x } else { -half_pixel.x.min(0.3 * BODY) };
            let outward = if outer_end { 2.0 * half_pixel.y - inset } else { -inset };
            let along = ends[row / 2] + outward * if row < 2 { -1.0 } else { 1.0 };
            let place = self.point(around * (BODY + edge), along - self.flex);
            let facing = ease(1.5, 0.15, (around - 0.5 * sun).abs());
            let rim = palette.sun.light(0.42 * ease(0.6, 1.0, around * sun.signum()) * sun.abs());
            let light = palette.shaded.mix(palette.lit, facing) + frame.light.on(place).fade(0.4);
            let color = if outer_side || outer_end { Color::CLEAR } else { paint[row / 2] * light + rim };
            (camera.at(place), color.fade(strength))
        });
    }

    fn draw_leg(&self, canvas: &mut Canvas, frame: &Frame, side: f32) {
        let at = |point: Vec2| frame.camera.at(self.point(side * point.x, point.y));
        let hinge = vec2(BODY - 0.02, TAIL + 0.025 - self.flex);
        let (folded, unfolded) = (vec2(BODY + 0.02, -0.17), vec2(0.485, -0.494));
        // The foot swings out and then down, as if about the hinge.
        let swing = self.legs * std::f32::consts::FRAC_PI_2;
        let foot = vec2(mix(folded.x, unfolded.x, swing.sin()), mix(unfolded.y, folded.y, swing.cos()));
        let metre = self.size.y / 48.0 * frame.camera.zoom;
        let glow = frame.light.on(self.point(side * 0.3, -0.45));
        let (strut, shoulder) = (frame.palette.white() + glow.fade(0.4), vec2(BODY - 0.01, -0.1 - self.flex));
        canvas.line(at(shoulder), at(foot), (0.4 * metre).max(0.9), strut);
        canvas.line(at(shoulder), at(shoulder.lerp(foot, 0.45)), 0.75 * metre, strut.shade(0.85));
        let blade = [at(hinge - vec2(0.0, 0.022)), at(foot), at(hinge + vec2(0.01, 0.075))];
        canvas.shaded(3, |index| {
            (blade[index], [CARBON + glow.fade(0.5), CARBON.mix(strut, 0.5), CARBON.shade(1.3)][index])
        });
        let pad = vec2(0.06 * self.legs, 0.0);
        canvas.line(at(foot - pad), at(foot + 0.25 * pad), (0.6 * metre).max(1.0), strut);
    }
}
