//! The flame: the one bright thing in the picture.

use super::rocket::{CraftBody, NOZZLE};
use super::scenery::Frame;
use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};

const SLICES: usize = 14;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flame {
    /// The throttle, smoothed.
    pub level: f32,
    /// From the nozzle to whatever the exhaust strikes, m.
    pub clearance: f32,
}

impl Flame {
    /// How far it would reach in open air, m.
    pub fn length(&self, body: &CraftBody) -> f32 {
        body.size.y * mix(0.16, 1.0, self.level) * ease(0.0, 0.1, self.level).max(0.4)
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody) {
        if self.level < 0.01 {
            return;
        }
        let zoom = frame.camera.zoom;
        let flicker = |rate: f32, start: f32| frame.texture.at(f64::from(rate * frame.time + start)) as f32;
        let nozzle = frame.camera.at(body.point(0.0, NOZZLE - body.flex));
        let down = body.axis() * vec2(-1.0, 1.0);
        let length = self.length(body) * (1.0 + 0.09 * flicker(31.0, 0.0)) * zoom;
        let (clearance, mouth) = (self.clearance * zoom, (0.125 * body.size.x * zoom).max(1.5));
        let strength = ease(0.0, 0.08, self.level);

        let halo = mix(0.4, 0.8, frame.palette.darkness) * mix(0.3, 1.0, self.level) * strength;
        let heart = nozzle + down * (0.3 * length).min(clearance);
        canvas.glow(heart, length * mix(1.0, 1.7, frame.detail), Color::FLAME.light(halo));

        let layers = [
            (Color::FLAME, 1.0, 2.1, 0.85),
            (Color::FLAME_INNER, 0.72, 1.4, 0.8),
            (Color::WHITE, 0.44, 0.9, 0.9),
        ];
        for (color, reach, girth, opacity) in layers {
            let reach = reach * length;
            canvas.grid(SLICES, 5, |slice, across| {
                let distance = slice as f32 / (SLICES - 1) as f32 * reach.min(clearance);
                let spent = distance / reach;
                let belly = mix(1.0 / girth, 1.0, ease(0.0, 0.22, spent)) * (1.0 - spent * spent).max(0.0);
                let splay = 1.0 + 1.6 * ease(0.22 * reach, 0.0, clearance - distance);
                let ripple = flicker(24.0, 900.0 - 5.0 * spent);
                let side = [-1.15, -0.6, 0.0, 0.6, 1.15][across]
                    * girth
                    * belly
                    * splay
                    * (1.0 + 0.16 * ripple * spent);
                let sway = 0.45 * spent * flicker(15.0, 500.0 - 2.5 * spent);
                let solid = [0.0, 0.9, 1.0, 0.9, 0.0][across] * ease(1.05, 0.55, spent) * strength;
                let color = color.fade(opacity) + color.light(0.25);
                (nozzle + down * distance + down.perp() * (side + sway) * mouth, color.fade(solid))
            });
        }
        for diamond in 1..5 {
            let distance = length * 0.135 * diamond as f32;
            if distance < clearance {
                let radii = vec2(0.06 * length, mouth * (0.85 - 0.1 * diamond as f32));
                canvas.turned(
                    Sprite::Blur,
                    nozzle + down * distance,
                    radii,
                    down,
                    Color::WHITE.light(0.75 * self.level),
                );
            }
        }

        // Where it strikes, it spreads along the surface.
        let spread = ease(1.25 * length, 0.3 * length, clearance) * strength;
        let (strike, wide) =
            (nozzle + down * clearance, length * (0.75 + 0.1 * flicker(27.0, 70.0)) * spread);
        for (color, radii) in [
            (Color::FLAME, vec2(1.0, 0.16)),
            (Color::FLAME_INNER, vec2(0.6, 0.09)),
            (Color::WHITE, vec2(0.3, 0.05)),
        ] {
            canvas.turned(
                Sprite::Blur,
                strike,
                radii * wide,
                Vec2::X,
                color.fade(0.5 * spread) + color.light(0.5 * spread),
            );
        }
    }
}
