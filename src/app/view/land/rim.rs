//! The lit edge of the land: chipped faces just inside the surface, and a line of light on it.

use super::Detail;
use super::context::LandContext;
use super::lighting::Lighting;
use super::surface::{RockOutline, edges, outward};
use crate::app::paint::{CachedMesh, Canvas, Color, MeshPoint, Rect, Vec2, ease, mitre, mix, vec2};
use crate::app::view::frame::Camera;
use crate::app::view::random::{jitter, scatter};

/// The number of edges that are culled together.
const RUN_EDGES: usize = 24;
/// The deepest that a chipped face goes, in facet sizes.
const CHIP_DEPTH: f32 = 0.8;

pub(super) struct Rim {
    chips: CachedMesh,
    runs: Vec<RimStretch>,
}

struct RimStretch {
    bounds: Rect,
    points: Vec<RimPoint>,
}

#[derive(Clone, Copy)]
struct RimPoint {
    at: Vec2,
    /// The mitred normal: an offset that moves the point one unit out from both of its edges.
    outward: Vec2,
    color: Color,
    /// How much sunlight falls here, from 0 to 1.
    sunlight: f32,
    visibility: f32,
}

impl Rim {
    pub fn new(context: &LandContext, surface: &RockOutline, detail: Detail) -> Self {
        let (mut chips, mut runs) = (CachedMesh::default(), Vec::new());
        for ring in &surface.rings {
            // How far along the ring each point is, in steps.
            let lengths = edges(ring).map(|[from, to]| (from.distance(to) / surface.step).min(1.0));
            let along: Vec<f32> =
                lengths.scan(0.0, |gone, length| Some(std::mem::replace(gone, *gone + length))).collect();
            if detail == Detail::Full {
                chip(&mut chips, context, surface, ring, &along);
            }

            let point = |index: usize| {
                let [before, at, after] =
                    [ring.len() - 1, 0, 1].map(|step| ring[(index + step) % ring.len()]);
                let sunlight =
                    context.sunlight(at, smoothed_normal(ring, index % ring.len(), 0.4 * surface.step));
                let glint = value_noise(0.6 * along[index % ring.len()], 11);
                let stone = &context.stone;
                let strength = mix(stone.min_rim * mix(0.4, 1.5, glint), mix(0.75, 1.0, glint), sunlight);
                let color = stone.shady.mix(stone.body, mix(0.85, 0.1, glint)).mix(stone.rim, strength);
                let visibility = context.visibility(at).powi(3);
                RimPoint { at, outward: -mitre(before, at, after), color, sunlight, visibility }
            };
            for start in (0..ring.len()).step_by(RUN_EDGES) {
                let points: Vec<RimPoint> = (start..=ring.len().min(start + RUN_EDGES)).map(point).collect();
                let spot = |point: &RimPoint| Rect::new(point.at.x, point.at.y, 0.0, 0.0);
                let bounds = points.iter().map(spot).fold(spot(&points[0]), Rect::combine_with);
                if points.iter().any(|point| point.visibility > 0.0) {
                    runs.push(RimStretch { bounds, points });
                }
            }
        }
        Self { chips, runs }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, view: Rect, lighting: &Lighting) {
        self.chips.draw(canvas, view, |point| (camera.at(point.at), lighting.lit(point)));
        let (pixel, widest) = (canvas.pixel(), (0.45 * camera.zoom).clamp(0.7, 2.0));
        // A rim that is no wider than a pixel needs only its two soft sides.
        let rows: &[usize] = if widest < pixel { &[0, 1, 3] } else { &[0, 1, 2, 3] };
        for run in self.runs.iter().filter(|run| run.bounds.overlaps(&view)) {
            let mut color = Color::CLEAR;
            canvas.grid(run.points.len(), rows.len(), |index, row| {
                let (point, row) = (&run.points[index], rows[row]);
                if row == 0 {
                    color = (point.color + lighting.on_face(point.at, point.outward)).fade(point.visibility);
                }
                let width = widest * point.sunlight;
                let out = [0.8 * pixel, -0.2 * pixel, -0.2 * pixel - width, -1.6 * pixel - width][row];
                (
                    camera.at(point.at) + point.outward * vec2(out, -out),
                    if row % 3 == 0 { Color::CLEAR } else { color },
                )
            });
        }
    }
}

/// Adds two triangles inside each edge. Each is lit as if turned a little differently, so the rock looks chipped.
fn chip(mesh: &mut CachedMesh, context: &LandContext, surface: &RockOutline, ring: &[Vec2], along: &[f32]) {
    let stone = &context.stone;
    let inner = |index: usize| {
        let inward = -smoothed_normal(ring, index, surface.step);
        let wanted = CHIP_DEPTH
            * context.facet
            * mix(0.08, 1.0, value_noise(along[index], 12).powi(2))
            * mix(0.6, 1.0, inward.x.abs());
        // In thin rock and at sharp corners, the chip must not reach the opposite surface.
        let start = 0.02 * context.facet;
        let depth = wanted.min(0.45 * surface.raycast(ring[index] + inward * start, inward, 2.3 * wanted));
        let clear = surface.distance(ring[index] + inward * depth, depth);
        ring[index] + inward * depth.min(1.5 * clear)
    };
    let inner: Vec<Vec2> = (0..ring.len()).map(inner).collect();
    for (index, edge) in
        edges(ring).enumerate().filter(|(_, edge)| edge[0].distance(edge[1]) < 1.1 * surface.step)
    {
        let (next, number) = ((index + 1) % ring.len(), along[index] as usize);
        let visibility = context.visibility(edge[0]).powi(2);
        if visibility == 0.0 {
            continue;
        }
        let is_long = edge[0].distance(edge[1]) > 0.5 * surface.step;
        let face = |half: usize, corners: [(Vec2, f32); 3]| {
            let half = if is_long { half } else { 0 };
            let turn = Vec2::from_angle(0.38 * jitter(number, 13 + half));
            let normal = if is_long { outward(edge) } else { smoothed_normal(ring, index, surface.step) };
            let sunlight = context.sunlight(edge[0], turn.rotate(normal));
            let color = stone.shady.mix(stone.sunny, sunlight * ease(0.0, 1.0, sunlight));
            let opacity = visibility * mix(0.25, 0.8, scatter(number, 15 + half)) * mix(0.72, 1.0, sunlight);
            corners.map(|(at, fraction)| MeshPoint {
                at,
                color: color.fade(opacity * fraction),
                gloss: 0.9 * opacity * fraction,
            })
        };
        mesh.polygon(face(0, [(edge[0], 1.0), (edge[1], 1.0), (inner[next], 0.15)]));
        mesh.polygon(face(1, [(edge[0], 1.0), (inner[next], 0.15), (inner[index], 0.15)]));
    }
}

/// Returns the surface's outward normal at a point, smoothed over about `reach` metres to each side.
fn smoothed_normal(ring: &[Vec2], index: usize, reach: f32) -> Vec2 {
    let here = ring[index];
    let [before, after] = [ring.len() - 1, 1].map(|stride| {
        let mut points = (1..ring.len().div_ceil(2).min(7))
            .map(|count| ring[(index + count * stride) % ring.len()] - here);
        let nearest = ring[(index + stride) % ring.len()] - here;
        points.find(|offset| offset.length() > 0.5 * reach).unwrap_or(nearest).normalize_or_zero()
    });
    outward([before, after])
}

/// Value noise from 0 to 1: it interpolates linearly between hashed values at the whole numbers.
fn value_noise(along: f32, kind: usize) -> f32 {
    mix(scatter(along as usize, kind), scatter(along as usize + 1, kind), along.fract())
}
