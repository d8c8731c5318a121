//! The plain or the sea that a chapter's missions are laid out on. A flight never shows these, since a player would
//! take them for the ground.
//!
//! Coordinates are in points at 1280×720, measured from the middle of the horizon, with y down.

mod peak;
mod plain;
mod ranges;
mod seascape;

use crate::app::paint::{CachedMesh, Canvas, Color, Rect, bounds, vec2};
use crate::app::view::frame::{Frame, Landscape};
use crate::app::view::random::EffectRandom;
use plain::Plain;
pub(super) use seascape::Seascape;

/// How far the scenery extends to each side, and below the horizon, in points.
const REACH: f32 = 1800.0;
const DEPTH: f32 = 340.0;
/// The widest stretch of scenery that a window shows, in points. A wider window scales the scenery up.
const WIDEST_VIEW: f32 = 2000.0;

pub(super) struct FarScenery {
    plain: Plain,
    /// Low swells in the plain, which the lowest quality skips.
    swells: CachedMesh,
    /// Craters or cracks in the plain.
    markings: CachedMesh,
    /// The mountain ranges, farthest first.
    ranges: Vec<MountainRange>,
}

struct MountainRange {
    /// How far below the horizon the range stands, in points.
    foot: f32,
    /// The range's peaks, with their feet at y = 0.
    mesh: CachedMesh,
}

impl FarScenery {
    /// Returns `None` for the coast, which has a [`Seascape`] instead.
    pub fn new(landscape: Landscape, random: &mut EffectRandom) -> Option<Self> {
        let (colors, contrast) = match landscape {
            Landscape::Coast => return None,
            Landscape::Moon => ([0x9496b2, 0x6f7299, 0x474b76, 0x2b3056], 0.13),
            Landscape::Mars => ([0xf6cf9c, 0xe6a878, 0xc87c5c, 0x9c4e48], 0.1),
            Landscape::Ice => ([0x5f9ccc, 0x3a78b2, 0x22548f, 0x12336a], 0.2),
        };
        let plain = Plain(colors.map(Color::hex));
        let swells = plain.swells(contrast, random);
        let (markings, ranges) = match landscape {
            Landscape::Moon => (plain.craters(random), ranges::mountains(&plain, random)),
            Landscape::Ice => (plain.cracks(random), ranges::ice_ridges(&plain, random)),
            _ => (CachedMesh::default(), ranges::mesas(&plain, random)),
        };
        Some(Self { plain, swells, markings, ranges })
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (camera, area) = (&frame.camera, canvas.area());
        let scale = camera.backdrop_scale().max(camera.size.x / WIDEST_VIEW);
        // From higher up the plain opens out, and what is nearer slides faster.
        let spread = scale * (0.85 + 0.4 * camera.rise);
        let origin = |down: f32| {
            let slide = camera.slide.clamp(-0.7, 0.7) * (150.0 + 2.6 * down);
            vec2(camera.size.x / 2.0 - slide * scale, camera.horizon + down * spread)
        };

        self.plain.draw(canvas, camera, spread);
        let depth = (area.bottom() - camera.horizon) / spread;
        let [far, near] =
            [0.0, depth].map(|down| Rect::new((area.x - origin(down).x) / scale, down, area.w / scale, 0.0));
        for mesh in [&self.swells, &self.markings].into_iter().skip(usize::from(frame.is_low_detail())) {
            mesh.draw(canvas, far.combine_with(near), |point| {
                (origin(point.at.y) + vec2(point.at.x * scale, 0.0), point.color)
            });
        }
        for range in &self.ranges {
            let origin = origin(range.foot);
            let view =
                bounds([area.point(), area.point() + area.size()].map(|corner| (corner - origin) / scale));
            range.mesh.draw(canvas, view, |point| (origin + point.at * scale, point.color));
        }
    }
}
