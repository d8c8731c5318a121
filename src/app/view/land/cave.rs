//! The backdrop of a cave: its back wall, its icicles or stalactites, and shafts of daylight. None can be hit.

use super::context::LandContext;
use super::convex::{ConvexPolygon, barycentric, bounding_circle};
use super::cover::SHAFT;
use super::lattice::{Facet, Lattice};
use super::lighting::Lighting;
use super::solids::LandShapes;
use super::stone::COLUMNAR;
use super::surface::{RockOutline, edges, outward};
use crate::app::paint::{CachedMesh, Canvas, Color, MeshPoint, Rect, Sprite, Vec2, ease, mix, vec2};
use crate::app::view::frame::Frame;
use crate::app::view::random::{jitter, scatter};

/// The wall starts to turn solid at the first of these enclosure values, and is opaque from the second.
const WALL_EDGE: [f32; 2] = [0.44, 0.452];
/// Limits on the numbers of spikes and light shafts, which bound the cost of any world.
const MAX_SPIKES: usize = 1200;
const MAX_SHAFTS: usize = 120;

#[derive(Default)]
pub(super) struct Cave {
    wall: CachedMesh,
    spikes: CachedMesh,
    /// The top and bottom ends of each shaft of light.
    shafts: Vec<[Vec2; 2]>,
}

impl Cave {
    pub fn new(context: &LandContext, solids: &LandShapes, surface: &RockOutline) -> Self {
        if solids.rocks.is_empty() || solids.is_tangled {
            return Self::default();
        }
        let bedding = if context.is_ice { COLUMNAR } else { context.stone.bedding };
        let lattice = Lattice::new(solids.detailed, solids.beyond, 0.85 * context.facet, &bedding);
        Self {
            wall: wall(context, surface, &lattice),
            spikes: spikes(context, surface),
            shafts: shafts(context, surface),
        }
    }

    pub fn draw_wall(&self, canvas: &mut Canvas, frame: &Frame, view: Rect, lighting: &Lighting) {
        for mesh in [&self.wall, &self.spikes] {
            mesh.draw(canvas, view, |point| (frame.camera.at(point.at), lighting.lit(point)));
        }
    }

    pub fn draw_shafts(&self, canvas: &mut Canvas, frame: &Frame, context: &LandContext) {
        let camera = &frame.camera;
        let stride = frame.stride();
        for (number, shaft) in self.shafts.iter().enumerate().step_by(stride) {
            let [top, bottom] = shaft.map(|end| camera.at(end));
            let radii = vec2(
                0.62 * top.distance(bottom),
                context.facet * camera.zoom * mix(0.15, 1.1, scatter(number, 30).powi(2)),
            );
            let shimmer = 0.75 + 0.25 * (0.5 * frame.time + 9.0 * scatter(number, 31)).sin();
            let color =
                context.stone.lit_wall.mix(context.stone.rim, 0.4).light(0.14 * shimmer * stride as f32);
            if camera.sees(top.midpoint(bottom), radii.x) {
                canvas.turned(Sprite::Blur, top.midpoint(bottom), radii, SHAFT * vec2(-1.0, 1.0), color);
            }
        }
    }
}

fn wall_color(context: &LandContext, at: Vec2) -> Color {
    let mottle =
        0.03 + 0.06 * (0.23 * at.x / context.facet + 1.7 * (0.31 * at.y / context.facet).sin()).sin();
    context.stone.dark_wall.mix(context.stone.lit_wall, (context.cover.daylight(at) + mottle).min(1.0))
}

fn wall(context: &LandContext, surface: &RockOutline, lattice: &Lattice) -> CachedMesh {
    let ragged =
        |(number, &at): (usize, &Vec2)| context.cover.enclosure(at) * (1.0 + 0.1 * jitter(number, 20));
    let enclosures: Vec<f32> = lattice.corners.iter().enumerate().map(ragged).collect();
    let mut facets: Vec<Facet> = lattice
        .facets()
        .filter(|facet| facet.corners.iter().any(|&corner| enclosures[corner] > 0.1))
        .collect();
    facets.sort_by_key(|facet| facet.order);

    let mut mesh = CachedMesh::default();
    for facet in facets {
        let triangle = lattice.triangle(facet);
        let (middle, radius) = bounding_circle(triangle);
        let reach = radius.max(context.facet);
        let is_buried = !facet.is_outer
            && !context.cover.is_air(middle)
            && surface.distance(middle, reach) > 0.99 * reach;
        if is_buried && context.visibility(middle - reach) == 1.0 {
            continue;
        }
        let colors = triangle.map(|corner| wall_color(context, corner));
        let enclosure = |at: Vec2| {
            barycentric(triangle, at)
                .iter()
                .zip(facet.corners)
                .map(|(fraction, corner)| fraction * enclosures[corner])
                .sum::<f32>()
        };
        let contrast = 0.45 * context.stone.strata * jitter(facet.row, 21)
            + 0.4 * context.stone.facets * jitter(facet.number, 22);

        let daylight = context.cover.daylight(middle);
        let contrast = contrast + relief(context, surface, middle) * (1.0 - daylight);
        let gloss = mix(0.3, 0.04, daylight) * (1.0 + 1.5 * contrast + 0.15 * jitter(facet.number, 23));
        // Outside the wall's edge there is only a faint shadow, which softens the cave's mouth.
        for ([from, to], opacity) in
            [([0.1, WALL_EDGE[0]], [0.0, 0.3]), (WALL_EDGE, [0.3, 1.0]), ([WALL_EDGE[1], 2.0], [1.0, 1.0])]
        {
            let part =
                ConvexPolygon::new(&triangle).clip(|at| enclosure(at) - from).clip(|at| to - enclosure(at));
            let point = |&at: &Vec2| {
                let [a, b, c] = barycentric(triangle, at);
                let opacity =
                    mix(opacity[0], opacity[1], ((enclosure(at) - from) / (to - from)).clamp(0.0, 1.0));
                let color = colors[0].fade(a) + colors[1].fade(b) + colors[2].fade(c);
                // Hollows take the stone's colour, as a plain darkening would look grey.
                let color = if contrast < 0.0 {
                    color.mix(context.stone.body, -1.1 * contrast)
                } else {
                    color.shade(1.0 + contrast)
                };
                let color = color.mix(context.stone.haze, 0.85 * ease(0.95, WALL_EDGE[0], enclosure(at)));
                MeshPoint { at, color: color.fade(opacity), gloss: gloss * opacity }
            };
            if !part.is_empty() {
                mesh.polygon(part.corners().iter().map(point));
            }
        }
    }
    mesh
}

/// Returns the change in brightness that gives the wall relief. The wall stands forward in ribs, and in steps near the
/// floor and the roof, so that those show dark against it.
fn relief(context: &LandContext, surface: &RockOutline, at: Vec2) -> f32 {
    let (depth, at) = (surface.distance(at, 5.0 * context.facet) / context.facet, at / context.facet);
    let ribs = (0.83 * at.x + 0.5 * (0.6 * at.y).sin()).sin() + (0.37 * at.x - 0.1 * at.y).sin();
    let steps = [1.3, 2.9].map(|step| f32::from(depth < step + 0.55 * ribs));
    0.22 * (steps[0] + steps[1]) + 0.06 * ribs - 0.22
}

/// Builds icicles and crystals, or stalactites and stalagmites. They have the wall's colours and no lit rim, to show
/// that they cannot be hit.
fn spikes(context: &LandContext, surface: &RockOutline) -> CachedMesh {
    let is_ice = context.is_ice;
    let roots = surface.rings.iter().flat_map(|ring| edges(ring)).enumerate().filter(|&(number, edge)| {
        let (length, up) = (edge[0].distance(edge[1]) / surface.step, outward(edge).y);
        let clump =
            scatter(number / 4, 24) * if up < 0.0 { 1.7 } else { 0.4 } * if is_ice { 1.0 } else { 0.4 };
        up.abs() > 0.6
            && length < 1.1
            && scatter(number, 25) < clump * length
            && context.cover.enclosure(edge[0]) > 0.7
    });
    let (mut mesh, size) = (CachedMesh::default(), context.facet.min(10.0));
    for (number, edge) in roots.take(MAX_SPIKES / 2) {
        for number in [2 * number, 2 * number + 1] {
            let hangs = outward(edge).y < 0.0;
            let way =
                if hangs { Vec2::NEG_Y } else { Vec2::Y.rotate(Vec2::from_angle(0.3 * jitter(number, 26))) };
            let root = edge[0].lerp(edge[1], scatter(number, 27));
            let wanted = size * mix(0.35, 2.0, scatter(number, 28).powi(3));
            let length = wanted.min(0.3 * surface.raycast(root + 0.1 * way, way, 4.0 * wanted));
            let side = Vec2::X * (0.05 * size + if hangs && is_ice { 0.04 } else { 0.11 } * length);
            let (base, tip) = (root - way * 1.4 * side.x, root + way * length);
            let wall = wall_color(context, tip);
            let gloss = mix(0.36, 0.05, context.cover.daylight(tip));
            let sheen = if is_ice {
                context.stone.glow.fade(if hangs { 0.36 } else { 0.3 })
            } else {
                wall.light(0.08)
            };
            for (side, color) in [(-side, wall.shade(0.9) + sheen.fade(0.35)), (side, wall + sheen)] {
                let point = |at: Vec2, color: Color| MeshPoint { at, color, gloss };
                mesh.polygon([
                    point(base, color),
                    point(base + side, color),
                    point(tip, color + sheen.fade(0.4)),
                ]);
                let soft = side.normalize_or_zero() * 0.025 * size;
                let clear = |at: Vec2| MeshPoint::matt(at + soft, Color::CLEAR);
                mesh.polygon([point(base + side, color), clear(base + side), clear(tip), point(tip, color)]);
            }
        }
    }
    mesh
}

/// Returns the parts of the sun's rays that pass in front of the cave's wall.
fn shafts(context: &LandContext, surface: &RockOutline) -> Vec<[Vec2; 2]> {
    let (area, gap) = (context.detailed, 0.7 * context.facet);
    let shaft = |number: usize| {
        let start = vec2(area.x + (number as f32 + scatter(number, 29)) * gap, area.bottom() + context.facet);
        let length = surface.raycast(start, -SHAFT, area.h);
        let places = (0..(length / gap) as usize).map(|step| start - SHAFT * gap * step as f32);
        let top = places.into_iter().find(|&at| context.cover.enclosure(at) > WALL_EDGE[0])?;
        let bottom = start - SHAFT * length;
        (top.distance(bottom) > 4.0 * context.facet && context.cover.enclosure(bottom) > 0.5)
            .then_some([top, bottom])
    };
    (0..(area.w / gap) as usize).filter_map(shaft).take(MAX_SHAFTS).collect()
}
