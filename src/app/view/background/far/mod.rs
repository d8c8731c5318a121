//! The far scenery of the Moon, Mars and Europa. It is pale, and slides slowly.
//!
//! It is laid out in points at 1280×720, from the middle of the horizon, with y down.

mod peak;
mod plain;
mod ranges;
mod seascape;

use crate::app::paint::{CachedMesh, Canvas, Color, Rect, bounds, vec2};
use crate::app::view::frame::{Frame, Landscape};
use crate::app::view::random::EffectRandom;
use plain::Plain;
pub(crate) use seascape::Seascape;

/// How far the scenery goes to each side, and how far down.
const REACH: f32 = 1800.0;
const DEPTH: f32 = 340.0;
/// The widest stretch of it that a window shows. In a wider one it is drawn larger.
const WIDEST_VIEW: f32 = 2000.0;

pub(super) struct FarScenery {
    plain: Plain,
    /// What lies flat on the plain. The lowest quality has no swells.
    swells: CachedMesh,
    markings: CachedMesh,
    /// Farthest first.
    ranges: Vec<MountainRange>,
}

struct MountainRange {
    /// How far below the horizon it stands.
    foot: f32,
    /// With its foot at 0.
    mesh: CachedMesh,
}

impl FarScenery {
    /// `None` for the coast, which has hills and a far sea instead.
    pub fn new(landscape: Landscape, random: &mut EffectRandom) -> Option<Self> {
        let plain = |colors: [u32; 4]| Plain(colors.map(Color::hex));
        Some(match landscape {
            Landscape::Coast => return None,
            Landscape::Moon => {
                let plain = plain([0x9496b2, 0x6f7299, 0x474b76, 0x2b3056]);
                Self {
                    swells: plain.swells(0.13, random),
                    markings: plain.craters(random),
                    ranges: ranges::mountains(&plain, random),
                    plain,
                }
            }
            Landscape::Mars => {
                let plain = plain([0xf6cf9c, 0xe6a878, 0xc87c5c, 0x9c4e48]);
                Self {
                    swells: plain.swells(0.1, random),
                    markings: CachedMesh::default(),
                    ranges: ranges::mesas(&plain, random),
                    plain,
                }
            }
            Landscape::Ice => {
                let plain = plain([0x5f9ccc, 0x3a78b2, 0x22548f, 0x12336a]);
                Self {
                    swells: plain.swells(0.2, random),
                    markings: plain.cracks(random),
                    ranges: ranges::ice_ridges(&plain, random),
                    plain,
                }
            }
        })
    }

    /// What is outside `area` may be left out.
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, area: Rect) {
        let camera = &frame.camera;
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
        for mesh in [&self.swells, &self.markings].into_iter().skip(usize::from(frame.detail < 0.5)) {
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
