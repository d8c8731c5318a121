//! The far sea as it looks from a height: swells that grow as they come nearer, and islands among them.

use super::peak::{Paint, Peak, PeakShape};
use super::ranges::{MESA, MOUNTAIN};
use crate::app::paint::{CachedMesh, Canvas, Color, Rect, Vec2, ease, mix, vec2};
use crate::app::view::frame::{Frame, Palette};
use crate::app::view::random::EffectRandom;

const SWELLS: usize = 22;
const SWELL_POINTS: usize = 90;
const EVERYWHERE: Rect = Rect::new(-1e4, -1e4, 2e4, 2e4);

/// Each island's position, as fractions of the picture's width and of the way from the horizon to the near water, and
/// then its half-width and height in points.
const ISLANDS: [([f32; 2], Vec2); 9] = [
    ([0.44, 0.1], vec2(44.0, 17.0)),
    ([0.05, 0.13], vec2(120.0, 62.0)),
    ([0.15, 0.17], vec2(17.0, 40.0)),
    ([0.66, 0.3], vec2(60.0, 30.0)),
    ([0.02, 0.42], vec2(70.0, 96.0)),
    ([0.43, 0.52], vec2(20.0, 52.0)),
    ([0.465, 0.55], vec2(13.0, 30.0)),
    ([0.245, 0.66], vec2(46.0, 24.0)),
    ([0.86, 0.7], vec2(150.0, 80.0)),
];

pub(crate) struct Seascape {
    /// The islands, farthest first.
    islands: Vec<Island>,
    /// The height of the nearest swell, in points.
    swell: f32,
}

struct Island {
    at: [f32; 2],
    reach: f32,
    mesh: CachedMesh,
}

impl Seascape {
    pub fn open() -> Self {
        Self { islands: Vec::new(), swell: 17.0 }
    }

    pub fn inshore(palette: &Palette) -> Self {
        let random = &mut EffectRandom::new(8);
        let island = |(at, size): ([f32; 2], Vec2)| {
            let shaded = palette
                .hills
                .mix(palette.sky[2], 0.5)
                .mix(palette.land.mix(palette.hills, 0.5), at[1].sqrt());
            let paint = Paint { shaded, sunny: shaded.mix(palette.sky[3], 0.3), ground: shaded };
            let shape = if size.y > size.x { PeakShape { strata: 0.06, ..MESA } } else { MOUNTAIN };
            let mut mesh = CachedMesh::default();
            for (x, fraction) in [(-0.6, 0.55), (0.0, 1.0), (0.75, 0.35)] {
                Peak { shape, paint, x: x * size.x, size: size * fraction }.add_to(&mut mesh, random);
            }
            Island { at, reach: size.x, mesh }
        };
        Self { islands: ISLANDS.map(island).into(), swell: 6.0 }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (camera, palette) = (&frame.camera, &frame.palette);
        let scale = camera.backdrop_scale().min(1.0);
        for number in (1..=SWELLS).step_by(frame.stride()) {
            self.draw_swell(canvas, frame, number, scale);
        }
        for island in &self.islands {
            let foot =
                vec2(island.at[0] * camera.size.x, mix(camera.horizon, camera.waterline, island.at[1]));
            island.mesh.draw(canvas, EVERYWHERE, |point| {
                let faded = 0.42 * ease(-1.1 * island.reach.max(40.0), 0.0, point.at.y);
                (foot + (point.at + vec2(0.0, 4.0)) * vec2(scale, -0.7 * scale), point.color.fade(faded))
            });
            island.mesh.draw(canvas, EVERYWHERE, |point| (foot + point.at * scale, point.color));
            let surf = 0.3 + 0.08 * (1.3 * frame.time + island.reach).sin();
            let radii = vec2(1.7 * island.reach, 2.6) * scale;
            canvas.blur(foot - vec2(0.0, 1.5), radii, palette.lit.light(surf));
        }
    }

    /// Draws one swell as a lit crest over a dark face. Both fade in and out along its length.
    fn draw_swell(&self, canvas: &mut Canvas, frame: &Frame, number: usize, scale: f32) {
        let (camera, palette, pixel) = (&frame.camera, &frame.palette, canvas.pixel());
        let down = (number as f32 / SWELLS as f32).powf(1.9);
        let (level, size) =
            (mix(camera.horizon + 3.0, camera.waterline - 8.0, down), mix(0.1, 1.0, down) * scale);
        let points: Vec<_> = (0..SWELL_POINTS)
            .map(|step| {
                let x = camera.size.x * step as f32 / (SWELL_POINTS - 1) as f32;
                let along = (x - camera.size.x / 2.0) / mix(70.0, 150.0, down) + 7.3 * number as f32;
                let wave = |rate: f32, start: f32| frame.noise_at(along * rate + start);
                let rise = 0.65 * wave(1.0, 0.12 * frame.time) + 0.35 * wave(1.7, 40.0 - 0.2 * frame.time);
                let glare = ease(420.0, 0.0, (x - frame.orb().x).abs());
                (vec2(x, level - rise * self.swell * size), ease(-0.35, 0.5, rise), glare)
            })
            .collect();
        canvas.strip(SWELL_POINTS, |step| {
            let (crest, strength, glare) = points[step];
            let light = palette.sky[3].mix(palette.sun, glare).light(strength * mix(0.1, 0.36, glare));
            [
                (-(5.0 + 0.3 * self.swell) * size - pixel, Color::CLEAR),
                (-pixel, light),
                (pixel, palette.deeps.fade(strength * mix(0.2, 0.44, down))),
                (
                    (6.0 + 0.5 * self.swell) * size + pixel,
                    palette.deeps.fade(strength * mix(0.1, 0.24, down)),
                ),
                ((22.0 + 1.3 * self.swell) * size + pixel, Color::CLEAR),
            ]
            .map(|(below, color)| (crest + vec2(0.0, below), color))
        });
    }
}
