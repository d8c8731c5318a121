//! Distant ranges, as blurred silhouettes that melt into the haze below. They stand on no plain, because a player
//! would take that for the ground.

use crate::app::paint::{Canvas, Color, ease, mix, vec2};
use crate::app::view::frame::{Air, Frame, Landscape};
use crate::app::view::random::EffectRandom;

/// The number of vertices along each range.
const POINTS: usize = 130;
/// How far a range reaches past each side of the picture, in widths of the picture.
const OVERHANG: f32 = 0.2;
/// How far below its foot a range has melted away, in points at 1280×720.
const MELT: f32 = 90.0;

/// The ranges, farthest first.
pub(super) struct Ridges([Range; 3]);

struct Range {
    /// The crest's heights above the range's foot, in points at 1280×720.
    heights: Vec<f32>,
    /// How near the range is, from 0 to 1. A nearer one is lower, stronger and more blurred, and slides faster.
    nearness: f32,
}

impl Ridges {
    pub fn new(landscape: Landscape, random: &mut EffectRandom) -> Self {
        Self([0.0, 0.5, 1.0].map(|nearness| {
            let noise = random.noise();
            let height = |step: usize| {
                let along = f64::from(step as f32 / POINTS as f32 * mix(11.0, 7.0, nearness));
                let swell = 0.5 + 0.7 * noise.fractal(along, 3) as f32;
                let crags = |rate: f64| 1.0 - 2.0 * noise.at(50.0 + rate * along).abs() as f32;
                let shape = match landscape {
                    Landscape::Coast => swell,
                    Landscape::Moon => 0.7 * swell + 0.25 * crags(0.8) + 0.05 * crags(3.1),
                    Landscape::Mars => {
                        0.2 * swell + 0.35 * ease(0.34, 0.46, swell) + 0.35 * ease(0.58, 0.68, swell)
                    }
                    Landscape::Ice => 0.5 * swell + 0.45 * swell * crags(2.2) + 0.1,
                };
                mix(150.0, 120.0, nearness) * shape.max(0.0)
            };
            Range { heights: (0..POINTS).map(height).collect(), nearness }
        }))
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (camera, palette, scale) = (&frame.camera, &frame.palette, frame.camera.backdrop_scale());
        for &Range { ref heights, nearness } in &self.0 {
            let slide = mix(0.1, 0.28, nearness) * camera.slide.clamp(-0.7, 0.7);
            let foot = camera.horizon + (20.0 + nearness * mix(130.0, 200.0, camera.rise)) * scale;
            let blur = mix(4.0, 12.0, nearness) * scale * if palette.air == Air::Dust { 3.0 } else { 1.0 };
            let color = palette.hills.fade(mix(0.22, 0.3, nearness));
            // The farthest range is filled with the sky's colour first, so that no star shines through it.
            let backing = f32::from(nearness == 0.0 && palette.darkness == 1.0);
            canvas.strip(POINTS, |step| {
                let across = mix(-OVERHANG, 1.0 + OVERHANG, step as f32 / (POINTS - 1) as f32) - slide;
                let crest = vec2(across * camera.size.x, foot - heights[step] * scale);
                let behind = |y: f32| frame.sky_color(vec2(crest.x, y)).fade(backing);
                let middle = crest.y.midpoint(foot + MELT * scale);
                [
                    (crest - vec2(0.0, blur), Color::CLEAR),
                    (crest, color + behind(crest.y).fade(0.7)),
                    (vec2(crest.x, middle), color.fade(0.6) + behind(middle).fade(0.82)),
                    (vec2(crest.x, foot + MELT * scale), Color::CLEAR),
                ]
            });
        }
    }
}
