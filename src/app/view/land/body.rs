//! Paints the land's interior as triangular facets, clipped to the shape that the rules use.

use super::Detail;
use super::context::LandContext;
use super::convex::{ConvexPolygon, barycentric, bounding_circle};
use super::lattice::{Facet, Lattice};
use super::marks;
use super::solids::LandShapes;
use super::surface::RockOutline;
use crate::app::paint::{CachedMesh, Color, MeshPoint, Vec2, ease, mix};
use crate::app::view::random::{jitter, scatter};

/// How deep the stone reaches its darkest colour, in facet sizes.
const COLOR_DEPTH: f32 = 5.0;
/// The height over which the pattern fades out at the bottom of the world, in metres.
const FADE_M: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
enum Cut {
    Unvisited,
    /// No surface crosses the facet, so it has been added once, unclipped.
    Whole,
    Clipped,
}

/// Paints the ground and the rocks. Overlaps do not show, because colour depends on the facet and not on the piece.
pub(super) fn paint(
    context: &LandContext,
    solids: &LandShapes,
    surface: &RockOutline,
    detail: Detail,
) -> CachedMesh {
    let lattice = Lattice::new(solids.detailed, solids.beyond, context.facet, &context.stone.bedding);
    let mut cuts = vec![Cut::Unvisited; lattice.facet_count()];
    let mut parts: Vec<(Facet, ConvexPolygon)> = Vec::new();
    let (faceted, plain) = match detail {
        Detail::Full => (solids.rock_pieces(), Vec::new()),
        Detail::Plain => (Vec::new(), solids.rock_pieces()),
    };
    for piece in solids.ground_pieces().chain(faceted) {
        for row in lattice.rows_over(piece.bounds()) {
            let band = lattice.band(row);
            let strip = piece.clip(|at| at.y - band.start).clip(|at| band.end - at.y);
            if strip.is_empty() {
                continue;
            }
            for facet in lattice.facets_in(row, lattice.columns_over(strip.bounds())) {
                let (cut, triangle) = (&mut cuts[facet.number], lattice.triangle(facet));
                if *cut == Cut::Whole {
                    continue;
                }
                let part = piece.clip_to_triangle(triangle);
                if part.is_empty() {
                    continue;
                }
                if *cut == Cut::Unvisited {
                    let needs_clipping = facet.is_outer || is_crossed(triangle, surface);
                    *cut = if needs_clipping { Cut::Clipped } else { Cut::Whole };
                }
                parts.push((facet, if *cut == Cut::Whole { ConvexPolygon::new(&triangle) } else { part }));
            }
        }
    }
    parts.sort_by_key(|(facet, _)| facet.order);

    let mut tones = vec![None; lattice.corners.len()];
    let mut mesh = CachedMesh::default();
    let color = context.stone.edge.mix(context.stone.deep, 0.4);
    for piece in plain {
        mesh.polygon(
            piece.corners().iter().map(|&at| MeshPoint::matt(at, color.fade(context.visibility(at)))),
        );
    }
    for (facet, part) in parts {
        let triangle = lattice.triangle(facet);
        let tones = facet.corners.map(|corner| {
            *tones[corner].get_or_insert_with(|| Tone::at(context, surface, lattice.corners[corner]))
        });
        let stone = &context.stone;
        let contrast = stone.strata * jitter(facet.row, 5)
            + stone.facets * jitter(facet.number, 6)
            + 0.35 * stone.strata * jitter(facet.number / 2, 6);
        let sparkle = mix(0.12, 0.3, scatter(facet.number, 7));
        let [top_a, top_b, top_c] = lattice.is_on_top(facet).map(f32::from);
        let point = |at: Vec2| {
            let [a, b, c] = barycentric(triangle, at);
            let color = tones[0].color.fade(a) + tones[1].color.fade(b) + tones[2].color.fade(c);
            let nearness = tones[0].nearness * a + tones[1].nearness * b + tones[2].nearness * c;
            let visibility = context.visibility(at);
            let relief = stone.relief * (top_a * a + top_b * b + top_c * c - 0.5);
            let contrast = (contrast + relief) * ease(0.0, FADE_M, at.y - context.plain_below);
            MeshPoint {
                at,
                color: color.shade(1.0 + contrast).fade(visibility),
                gloss: sparkle * nearness * visibility,
            }
        };
        if part.corners().iter().any(|&at| context.visibility(at) > 0.0) {
            mesh.polygon(part.corners().iter().map(|&at| point(at)));
        }
        if cuts[facet.number] == Cut::Whole
            && triangle.iter().all(|&corner| context.visibility(corner) == 1.0)
        {
            marks::add(&mut mesh, stone, triangle, facet.number, tones[0].nearness, point);
        }
    }
    mesh
}

fn is_crossed(triangle: [Vec2; 3], surface: &RockOutline) -> bool {
    let (middle, reach) = bounding_circle(triangle);
    // The triangle is enlarged a little, so that a surface along one of its sides counts as crossing it.
    let grown = triangle.map(|corner| middle.lerp(corner, 1.02));
    surface.is_crowded(middle, reach)
        || surface
            .near(middle, reach)
            .any(|edge| !ConvexPolygon::new(&edge).clip_to_triangle(grown).corners().is_empty())
}

#[derive(Clone, Copy)]
struct Tone {
    color: Color,
    /// How near the surface is, from 1 on it to 0 deep inside.
    nearness: f32,
}

impl Tone {
    fn at(context: &LandContext, surface: &RockOutline, at: Vec2) -> Self {
        let (stone, area) = (&context.stone, context.detailed);
        let at = at.clamp(area.point(), area.point() + area.size());
        let depth = surface.distance(at, COLOR_DEPTH * context.facet) / context.facet;
        let richness = (1.0 - depth / COLOR_DEPTH).powi(2) * mix(0.7, 1.0, context.cover.daylight(at));
        Self { color: stone.deep.mix(stone.edge, richness), nearness: ease(3.5, 0.0, depth) }
    }
}
