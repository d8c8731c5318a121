//! The background of a coast: distant hills and sea, drawn pale and with slow parallax so that they look far away.

use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::app::view::frame::Frame;
use crate::app::view::random::EffectRandom;

/// The number of vertices along each range of hills.
const RIDGE_POINTS: usize = 220;
const GLINTS: usize = 420;

pub(super) struct CoastBackground {
    /// The ranges of hills, farthest first.
    ranges: Vec<Ridge>,
    glints: Vec<Glint>,
}

struct Ridge {
    /// The ridge's heights in points at 1280×720, from just left of the picture to just right of it.
    heights: Vec<f32>,
    /// How near the ridge looks: 0 is lost in the haze, and 1 has the full colour of the hills.
    nearness: f32,
}

struct Glint {
    /// The horizontal position, from -1 to 1, across either the sun's reflection or the whole sea.
    across: f32,
    /// The vertical position, from 0 at the horizon to 1 at the near water.
    down: f32,
    /// How fast the glint twinkles, in radians per second.
    rate: f32,
}

impl CoastBackground {
    pub fn new(random: &mut EffectRandom) -> Self {
        let ranges =
            [(0.3, 150.0, 0.72), (0.58, 118.0, 0.56), (0.9, 72.0, 0.43)].map(|(nearness, tallest, reach)| {
                let (noise, island) = (random.noise(), random.between(0.9, 0.97));
                let height = |step: usize| {
                    let along = step as f32 / RIDGE_POINTS as f32;
                    let crags = 1.0 - 1.5 * noise.fractal(f64::from(along) * 7.0, 2).abs() as f32;
                    let relief =
                        0.5 + 0.36 * crags + 0.3 * noise.fractal(40.0 + f64::from(along) * 15.0, 4) as f32;
                    let islet =
                        if nearness < 0.5 { 0.13 * ease(0.075, 0.0, (along - island).abs()) } else { 0.0 };
                    tallest * relief * (ease(reach, -0.05, along).powf(0.8) + islet)
                };
                Ridge { heights: (0..RIDGE_POINTS).map(height).collect(), nearness }
            });
        let glint = |_| Glint {
            across: random.around(1.0),
            down: random.fraction().powf(1.5),
            rate: random.between(0.8, 2.4),
        };
        Self { ranges: ranges.into(), glints: (0..GLINTS).map(glint).collect() }
    }

    pub fn draw_hills(&self, canvas: &mut Canvas, frame: &Frame) {
        let (camera, pixel) = (&frame.camera, canvas.pixel());
        for range in &self.ranges {
            let scale = camera.backdrop_scale() * (1.0 + 0.3 * range.nearness * camera.closeness);
            let slide = 0.2 * range.nearness * camera.slide;
            let haze = frame.palette.sky[2].mix(frame.palette.sky[3], 0.55);
            let rock = frame.palette.hills.mix(haze, 0.95 * (1.0 - range.nearness));
            // Mist gathers at the foot of each range, and sets it off from the next.
            let mist = frame.palette.sky[3].mix(frame.palette.sky[4], 0.4);
            let color = |above: f32| rock.mix(mist, 0.2 * (1.0 - above / (130.0 * scale)).max(0.0));
            canvas.strip(RIDGE_POINTS, |step| {
                let x = (mix(-0.12, 1.2, step as f32 / RIDGE_POINTS as f32) - slide) * camera.size.x;
                let (height, foot) = (range.heights[step] * scale, camera.horizon + 1.0);
                [
                    (vec2(x, foot - height - 1.3 * pixel), Color::CLEAR),
                    (vec2(x, foot - height), color(height).fade(height.min(1.0))),
                    (vec2(x, foot), color(0.0)),
                ]
            });
        }
    }

    /// The far sea mirrors the sky: the low sky at the horizon, and the high sky nearer by.
    pub fn draw_water(canvas: &mut Canvas, frame: &Frame) {
        const COLUMNS: usize = 49;
        const DOWN: [f32; 6] = [0.0, 0.08, 0.25, 0.55, 1.0, 1.3];
        let (camera, palette) = (&frame.camera, &frame.palette);
        let depth = camera.waterline - camera.horizon;
        canvas.grid(COLUMNS, DOWN.len() + 1, |column, row| {
            let x = camera.size.x * column as f32 / (COLUMNS - 1) as f32;
            let Some(&down) = DOWN.get(row) else {
                return (vec2(x, camera.size.y.max(camera.horizon + 1.3 * depth)), palette.deeps);
            };
            let mirrored = frame.sky_color(vec2(x, camera.horizon * mix(0.94, 0.62, down)));
            let path = (-((x - frame.orb().x) / path_width(frame, down)).powi(2)).exp();
            let color = mirrored.mix(palette.shallows, mix(0.26, 0.6, down.sqrt()));
            (
                vec2(x, camera.horizon + down * depth),
                color.mix(palette.sun, path * palette.halo * mix(0.62, 0.2, down)),
            )
        });
    }

    pub fn draw_glitter(&self, canvas: &mut Canvas, frame: &Frame) {
        let (camera, palette) = (&frame.camera, &frame.palette);
        let scale = camera.backdrop_scale();
        let count = (GLINTS as f32 * scale.min(1.0) * mix(0.6, 1.0, frame.detail)) as usize;
        for (number, glint) in self.glints.iter().take(count).enumerate() {
            let cycle = frame.time * glint.rate + number as f32;
            let down = glint.down;
            let y = mix(camera.horizon + 1.5, camera.waterline, down);
            let size = scale * mix(0.35, 1.0, down) * (1.0 + 0.7 * camera.closeness);
            let (x, length, color) = if number % 2 == 0 {
                let x = frame.orb().x + glint.across * glint.across.abs() * 1.5 * path_width(frame, down);
                let sparkle = cycle.sin().max(0.0) * (1.15 - glint.across.abs());
                let strength = if palette.is_rainy() { 0.3 } else { mix(0.5, 1.0, palette.halo) };
                (x, 17.0, palette.sun.light(sparkle * strength))
            } else {
                let across = glint.across + down * (0.0006 * frame.air_travel - 1.4 * camera.slide);
                let ripple = 0.5 + 0.5 * (0.5 * cycle).sin();
                let tone = if number % 4 == 1 {
                    palette.sky[3].mix(palette.sun, 0.4).light(0.17)
                } else {
                    palette.deeps.fade(0.3)
                };
                (across.rem_euclid(1.0) * camera.size.x, 52.0, tone.fade(ripple))
            };
            if color == Color::CLEAR {
                continue;
            }
            let radii = Vec2::new(length * size, (1.5 * size).max(1.1 * canvas.pixel()));
            canvas.blur(vec2(x + 3.0 * size * (0.7 * cycle).cos(), y), radii, color);
        }
    }
}

/// Half the width of the sun's path on the water, in points.
fn path_width(frame: &Frame, down: f32) -> f32 {
    mix(42.0, 105.0, down) * frame.camera.backdrop_scale() * (1.0 + 0.3 * frame.camera.closeness)
}
