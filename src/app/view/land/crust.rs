//! The bright crust that runs all the way round whatever can be hit, and the dark line outside it.

use super::context::LandContext;
use super::lighting::Lighting;
use super::surface::{RockOutline, edges};
use crate::app::paint::{Canvas, Color, Rect, Vec2, ease, mitre, mix};
use crate::app::view::frame::Camera;
use crate::app::view::random::scatter;

/// The number of edges that are culled together.
const RUN_EDGES: usize = 24;
/// With more points than this in the picture, the crust is drawn as one plain band, which costs far less.
const MAX_FINE_POINTS: usize = 1800;
/// The least and the greatest thickness of the crust, in points at 1280×720.
const THICKNESS: [f32; 2] = [4.0, 7.0];
/// The width of the dark line, in points.
const INK_WIDTH: f32 = 1.1;
const INK: Color = Color::hex(0x080a1c);
/// How far the crust's light soaks into the stone, at least and at most, in thicknesses of the crust.
const GLOW_DEPTH: [f32; 2] = [2.6, 6.0];

pub(super) struct Crust(Vec<CrustStretch>);

struct CrustStretch {
    bounds: Rect,
    points: Vec<CrustPoint>,
}

#[derive(Clone, Copy)]
struct CrustPoint {
    at: Vec2,
    /// The mitred normal: an offset that moves the point one unit out from both of its edges.
    outward: Vec2,
    /// The same into the stone, but smoothed, so that the crust does not fold over itself on rough ground.
    inward: Vec2,
    /// How many metres the crust may go in, before it would pass the middle of a thin rock.
    room: f32,
    /// How thick the crust is here, from 0 for the least to 1 for the most.
    thickness: f32,
    glow_depth: f32,
    color: Color,
    visibility: f32,
}

impl Crust {
    pub fn new(context: &LandContext, surface: &RockOutline) -> Self {
        let mut runs = Vec::new();
        for ring in &surface.rings {
            // How far along the ring each point is, in steps.
            let lengths = edges(ring).map(|[from, to]| (from.distance(to) / surface.step).min(1.0));
            let along: Vec<f32> =
                lengths.scan(0.0, |gone, length| Some(std::mem::replace(gone, *gone + length))).collect();
            let point = |index: usize| {
                let index = index % ring.len();
                let [before, at, after] =
                    [ring.len() - 1, 0, 1].map(|step| ring[(index + step) % ring.len()]);
                let inward = smoothed_inward(ring, index, 0.8 * surface.step);
                let (way, reach) = (inward.normalize_or_zero(), 3.0 * context.facet);
                let sunlight = context.sunlight(at, -way);
                let wobble = value_noise(0.8 * along[index], 11) * context.stone.bedding.folding();
                CrustPoint {
                    at,
                    outward: -mitre(before, at, after),
                    inward,
                    room: 0.55 * surface.raycast(at + 0.002 * reach * way, way, reach),
                    thickness: 0.6 * wobble + 0.4 * sunlight,
                    glow_depth: mix(GLOW_DEPTH[0], GLOW_DEPTH[1], wobble),
                    color: context.stone.crust[0].mix(context.stone.crust[1], sunlight),
                    visibility: context.visibility(at).powi(3),
                }
            };
            for start in (0..ring.len()).step_by(RUN_EDGES) {
                let points: Vec<CrustPoint> =
                    (start..=ring.len().min(start + RUN_EDGES)).map(point).collect();
                let spot = |point: &CrustPoint| Rect::new(point.at.x, point.at.y, 0.0, 0.0);
                let bounds = points.iter().map(spot).fold(spot(&points[0]), Rect::combine_with);
                if points.iter().any(|point| point.visibility > 0.0) {
                    runs.push(CrustStretch { bounds, points });
                }
            }
        }
        Self(runs)
    }

    /// Draws the stretches that are in `view`. `moved` takes a point of the painting to where it now is in the world.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        camera: &Camera,
        view: Rect,
        lighting: &Lighting,
        moved: impl Fn(Vec2) -> Vec2,
    ) {
        let (pixel, scale) = (canvas.pixel(), camera.backdrop_scale().min(1.0));
        // From afar the crust keeps to its least thickness, or it would swallow the crags.
        let [least, most] = [THICKNESS[0], mix(THICKNESS[0], THICKNESS[1], ease(0.8, 3.0, camera.zoom))];
        let seen = || self.0.iter().filter(|run| run.bounds.overlaps(&view));
        let is_crowded = seen().count() * RUN_EDGES > MAX_FINE_POINTS;
        for run in seen() {
            let column = |index: usize| {
                let point = &run.points[index];
                let place = moved(point.at);
                let (at, facing) = (camera.at(place), moved(point.at + point.outward) - place);
                let [outward, inward] =
                    [facing, moved(point.at + point.inward) - place].map(|way| Vec2::new(way.x, -way.y));
                let room = point.room * camera.zoom / point.inward.length().max(1.0);
                let width = (scale * mix(least, most, point.thickness)).min(room).max(pixel);
                let color = (point.color + lighting.on_face(place, facing).fade(0.5)).fade(point.visibility);
                let ink = INK.fade(0.85 * point.visibility);
                [
                    (at + outward * (scale * INK_WIDTH + pixel), Color::CLEAR),
                    (at + outward * scale * INK_WIDTH, ink),
                    (at + outward * 0.4 * pixel, ink),
                    (at - outward * 0.4 * pixel, color),
                    (at + inward * (width - 0.5 * pixel), color.shade(0.92)),
                    (at + inward * (width + 0.5 * pixel), color.fade(0.3)),
                    (at + inward * (point.glow_depth * width).min(room).max(width + pixel), Color::CLEAR),
                ]
            };
            match is_crowded {
                true => canvas.strip(run.points.len(), |index| {
                    let [_, outside, _, edge, _, inside, _] = column(index);
                    [outside, edge, (inside.0, edge.1.fade(0.5))]
                }),
                false => canvas.strip(run.points.len(), column),
            }
        }
    }
}

/// Returns the mitred offset into the stone at a point, smoothed over about `reach` metres to each side.
fn smoothed_inward(ring: &[Vec2], index: usize, reach: f32) -> Vec2 {
    let here = ring[index];
    let [before, after] = [ring.len() - 1, 1].map(|stride| {
        let mut points =
            (1..ring.len().div_ceil(2).min(7)).map(|count| ring[(index + count * stride) % ring.len()]);
        points.find(|at| at.distance(here) > 0.5 * reach).unwrap_or(ring[(index + stride) % ring.len()])
    });
    mitre(before, here, after)
}

/// Value noise from 0 to 1: it interpolates linearly between hashed values at the whole numbers.
fn value_noise(along: f32, kind: usize) -> f32 {
    mix(scatter(along as usize, kind), scatter(along as usize + 1, kind), along.fract())
}
