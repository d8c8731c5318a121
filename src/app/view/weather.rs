//! What the air carries: streaks that show the wind, rain, and lightning.

use super::frame::Frame;
use super::random::EffectRandom;
use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};

const DROPS: usize = 320;
const STREAKS: usize = 26;
const BOLT_POINTS: usize = 22;
/// How long a lightning bolt shows, and how long its thunder takes to arrive, in seconds.
const BOLT_S: f32 = 0.55;
const THUNDER_DELAY_S: f32 = 0.7;

#[derive(Clone)]
pub(super) struct Weather {
    /// Where each drop or streak starts, in fractions of the picture, and how near it is.
    motes: Vec<(Vec2, f32)>,
    /// The points of the lightning bolt, in fractions of the sky's size.
    bolt: [Vec2; BOLT_POINTS],
    since_bolt: f32,
    next_bolt: f32,
}

impl Weather {
    pub fn new(random: &mut EffectRandom) -> Self {
        let motes = (0..DROPS)
            .map(|_| (vec2(random.fraction(), random.fraction()), random.between(0.4, 1.0)))
            .collect();
        Self { motes, bolt: [Vec2::ZERO; BOLT_POINTS], since_bolt: 10.0, next_bolt: 13.0 }
    }

    /// Advances the storm by `dt` seconds, and returns whether thunder should sound now.
    pub fn update_storm(&mut self, random: &mut EffectRandom, dt: f32) -> bool {
        let before = self.since_bolt;
        self.since_bolt += dt;
        if self.since_bolt > self.next_bolt {
            (self.since_bolt, self.next_bolt) = (0.0, random.between(5.0, 11.0));
            let mut x = random.between(0.3, 0.92);
            self.bolt = std::array::from_fn(|step| {
                x += random.around(0.016);
                vec2(x, mix(0.25, 1.0, step as f32 / (BOLT_POINTS - 1) as f32))
            });
        }
        before < THUNDER_DELAY_S && self.since_bolt >= THUNDER_DELAY_S
    }

    /// The lightning's brightness, from 0 to 1. It rises and falls once, and never strobes.
    pub fn lightning(&self) -> f32 {
        ease(0.0, 0.04, self.since_bolt) * ease(BOLT_S, 0.05, self.since_bolt)
    }

    pub fn draw_bolt(&self, canvas: &mut Canvas, frame: &Frame) {
        if frame.flash == Color::CLEAR {
            return;
        }
        let sky = vec2(frame.camera.size.x, frame.camera.horizon);
        let trunk = |step: usize| self.bolt[step] * sky;
        canvas.blur(trunk(3), vec2(0.2, 0.16) * sky, frame.flash.light(0.5));
        for (width, strength) in [(7.0, 0.14), (1.8, 1.0)] {
            let color = |step: usize| frame.flash.light(strength * ease(0.0, 4.0, step as f32));
            canvas.stroke(BOLT_POINTS, width, |step| (trunk(step), color(step)));
        }
        for (fork, side) in [(6, -1.0), (11, 1.0)] {
            canvas.stroke(7, 1.0, |step| {
                let jag = (trunk(step + 2) - trunk(2)) * vec2(1.0, 0.7)
                    + vec2(side * 0.011 * sky.x * step as f32, 0.0);
                (trunk(fork) + jag, frame.flash.light(0.8 - 0.13 * step as f32))
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let size = frame.camera.size;
        let scale = frame.camera.backdrop_scale();
        if frame.palette.is_rainy() {
            let fall = vec2(frame.wind * 22.0, 620.0) * scale.max(0.4);
            let fallen = vec2(frame.air_travel * 22.0, frame.time * 620.0) * scale.max(0.4);
            let count = (DROPS as f32 * mix(0.4, 1.0, frame.detail) * scale.min(1.0)) as usize;
            for &(start, nearness) in &self.motes[..count] {
                let head = (start * size + fallen * nearness).rem_euclid(size);
                let color = frame.palette.lit.fade(0.34 * nearness * nearness);
                canvas.stroke(2, nearness, |end| {
                    [(head, color), (head - fall * 0.04 * nearness, Color::CLEAR)][end]
                });
            }
        }

        let strength =
            if frame.palette.landscape.has_air() { ease(2.0, 16.0, frame.wind.abs()) } else { 0.0 };
        for &(start, nearness) in self.motes.iter().take(if strength > 0.0 { STREAKS } else { 0 }) {
            let x = (start.x * size.x + 9.0 * scale * frame.air_travel * nearness).rem_euclid(size.x);
            let pulse = (0.9 * frame.time + 40.0 * start.x).sin().max(0.0);
            let at = vec2(x, mix(0.12, 0.98, start.y) * frame.camera.waterline.min(size.y));
            let radii = vec2(5.5 * frame.wind.abs().min(25.0) * nearness * scale, 1.3);
            canvas.blur(at, radii, frame.palette.lit.fade(0.4 * strength * pulse));
        }
    }
}
