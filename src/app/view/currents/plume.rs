//! Draws a current in the style of its world: as a geyser, a dust devil, a vent of dust or a squall.

use std::f32::consts::TAU;

use super::Flow;
use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};
use crate::app::view::frame::{Frame, Landscape};
use crate::app::view::random::{jitter, scatter};

const PUFFS: f32 = 56.0;
const JET_STRANDS: f32 = 26.0;
const WHIRLS: f32 = 34.0;

impl Flow<'_> {
    pub(super) fn draw_plume(&self, canvas: &mut Canvas, frame: &Frame) {
        let (length, width) = self.reach();
        let is_narrow = length > 1.2 * width;
        match frame.palette.landscape {
            Landscape::Mars if is_narrow && self.direction.y.abs() > 0.7 => self.draw_devil(canvas, frame),
            Landscape::Ice | Landscape::Moon if is_narrow && self.direction.y > 0.5 => {
                self.draw_jet(canvas, frame)
            }
            _ => self.draw_streams(canvas, frame),
        }
    }

    /// Returns the position that is `along` the flow (from 0 to 1) and `across` it (from -1 to 1).
    pub(super) fn along(&self, along: f32, across: f32) -> Vec2 {
        let (length, width) = self.reach();
        self.centre + self.direction * length * (2.0 * along - 1.0) + self.direction.perp() * width * across
    }

    /// How far along the flow the puff with this number is, from 0 to 1.
    pub(super) fn progress(&self, number: usize) -> f32 {
        // Stepping by the golden ratio spreads the puffs along the flow without clumps.
        (0.618 * number as f32 + self.travel * [0.8, 1.15][number % 2] / (2.0 * self.reach().0)).fract()
    }

    fn puff(&self, canvas: &mut Canvas, frame: &Frame, number: usize, at: Vec2, radii: Vec2, color: Color) {
        let facing = self.direction * vec2(1.0, -1.0);
        let color = color + frame.light.on(at).fade(0.08);
        // With no air, dust flies straight and does not billow.
        let (sprite, radii, color) = match frame.palette.landscape {
            Landscape::Moon => (Sprite::Blur, radii * vec2(2.0, 0.8), color.fade(0.5)),
            _ => (Sprite::Puff(number), radii, color),
        };
        canvas.turned(sprite, frame.camera.at(at), radii * frame.camera.zoom, facing, color);
    }

    /// Draws a jet that widens from a vent. The vent sputters before the current blows.
    fn draw_jet(&self, canvas: &mut Canvas, frame: &Frame) {
        let ((length, width), zoom) = (self.reach(), frame.camera.zoom);
        let sputter = 0.8 + 0.2 * (17.0 * frame.clock as f32).sin();
        let (front, force) = (
            self.strength.max(0.06 + 0.17 * self.warning * sputter),
            self.strength.max(mix(0.25, 0.8, self.warning)),
        );
        let spread = |along: f32| mix(0.16, 0.66, along.sqrt());
        let facing = self.direction * vec2(1.0, -1.0);
        if frame.palette.landscape == Landscape::Ice {
            let glow = Color::hex(0x3c9cf0).light(0.36 * force);
            let radii = vec2(1.25 * length * front + width, 2.2 * width) * zoom;
            canvas.turned(Sprite::Blur, frame.camera.at(self.along(0.45 * front, 0.0)), radii, facing, glow);
        }
        let count = PUFFS * self.detail * mix(0.3, 1.0, front);
        for number in 0..count as usize {
            let life = self.progress(number);
            let along = 0.92 * life * front;
            let at = self.along(along, spread(along) * jitter(number, 62));
            let radii = vec2(1.5, 1.0) * width * mix(0.2, 0.6, along) * mix(0.7, 1.1, scatter(number, 63));
            let opacity = mix(0.4, 0.17, along) * force * ease(1.0, 0.75, life) * ease(0.0, 0.05, life);
            self.puff(canvas, frame, number, at, radii, self.color.fade(opacity));
        }
        for number in 100..100 + (JET_STRANDS * self.detail) as usize {
            let (life, side) = (self.progress(number), jitter(number, 64));
            let [from, to] = [(life - 0.3).max(0.0), life]
                .map(|life| frame.camera.at(self.along(0.9 * life * front, 0.6 * side * life * front)));
            let radii = vec2(0.6 * from.distance(to), mix(1.4, 0.09 * width * zoom, scatter(number, 65)));
            let color = self.color.fade(0.85 * force * ease(1.0, 0.4, life));
            canvas.turned(Sprite::Blur, from.midpoint(to), radii, (to - from).normalize_or(facing), color);
        }
    }

    /// Draws a dust devil: an upright, swaying funnel with dust winding around it.
    fn draw_devil(&self, canvas: &mut Canvas, frame: &Frame) {
        const LEVELS: usize = 22;
        const ARC_POINTS: usize = 7;
        let (camera, time) = (&frame.camera, frame.clock as f32);
        let lean = (self.direction.x / self.direction.y).clamp(-0.3, 0.3);
        let axis = |up: f32| {
            let sway = 0.16 * (5.0 * up - 1.3 * time).sin() + 0.07 * (11.0 * up - 2.1 * time).sin();
            self.centre
                + self.half * vec2((sway + lean * (2.0 * up - 1.0)) * (1.0 - 0.5 * up), 2.0 * up - 1.0)
        };
        let girth = |up: f32| self.half.x * (mix(0.2, 0.8, up * up.sqrt()) + 0.3 * ease(0.14, 0.0, up));
        let opacity = |up: f32| {
            // While the devil rests, a little dust still stirs at its foot.
            let stirring = self.warning.max(0.45) * ease(0.3, 0.0, up);
            ease(1.0, 0.6, up) * ease(0.0, 0.04, up) * self.strength.max(stirring)
        };
        let shaded = frame.palette.rock[0];
        canvas.grid(LEVELS, 5, |level, across| {
            let up = level as f32 / (LEVELS - 1) as f32;
            let color = [
                Color::CLEAR,
                shaded.fade(0.65),
                shaded.mix(self.color, 0.4).fade(0.6),
                shaded.mix(self.color, 0.8).fade(0.6),
                Color::CLEAR,
            ][across];
            (
                camera.at(axis(up) + Vec2::X * girth(up) * [-1.15, -0.6, 0.0, 0.55, 1.15][across]),
                color.fade(opacity(up)),
            )
        });
        let height = |number: usize| {
            if self.direction.y > 0.0 { self.progress(number) } else { 1.0 - self.progress(number) }
        };
        for number in 0..(PUFFS * self.detail) as usize {
            // A third of the dust stays low, as a skirt.
            let is_low = number % 3 == 0;
            let up = height(number) * if is_low { 0.16 } else { 1.0 };
            let side = (4.0 * time + TAU * scatter(number, 66)).sin();
            let at = axis(up) + Vec2::X * side * if is_low { 0.65 * self.half.x } else { 0.8 * girth(up) };
            let color = shaded
                .mix(self.color, 0.6 + 0.4 * side)
                .fade(0.3 * opacity(up) * ease(1.0, 0.7, height(number)));
            self.puff(canvas, frame, number, at, vec2(0.3, 0.42) * (girth(up) + 0.3 * self.half.x), color);
        }
        for number in 100..100 + (WHIRLS * self.detail) as usize {
            let (up, start) = (height(number), 5.0 * time + TAU * scatter(number, 67));
            canvas.stroke(ARC_POINTS, 2.0, |step| {
                let along = step as f32 / (ARC_POINTS - 1) as f32;
                let (sin, cos) = (start + 2.2 * along).sin_cos();
                let at = axis(up) + vec2(1.15 * cos, 0.22 * sin + 0.3 * along) * girth(up);
                let strength = 1.1 * opacity(up) * ease(0.5, 0.0, (along - 0.5).abs()) * (0.6 - 0.4 * sin);
                (camera.at(at), frame.palette.lit.fade(strength.min(1.0)))
            });
        }
    }
}
