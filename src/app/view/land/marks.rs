//! Pebbles, cracks and rivets in the stone. Each stays inside its facet, so that none sticks out of the land.

use std::f32::consts::TAU;

use super::stone::{Stone, StoneMarks};
use crate::app::paint::{CachedMesh, Color, MeshPoint, Vec2, mix, vec2};
use crate::app::view::random::{jitter, scatter};

const LUMP_CORNERS: usize = 6;

/// Adds a mark to some facets, chosen by a hash of their `number`, and to more of them as their `nearness` to the surface
/// rises from 0 to 1. `bed` gives the stone's colour at a position.
pub(super) fn add(
    mesh: &mut CachedMesh,
    stone: &Stone,
    triangle: [Vec2; 3],
    number: usize,
    nearness: f32,
    bed: impl Fn(Vec2) -> MeshPoint,
) {
    let [a, b, c] = [0, 1, 2].map(|corner| triangle[(corner + number / 2) % 3]);
    let (bed, chance) = (bed((a + b + c) / 3.0), scatter(number, 8) / mix(0.6, 2.2, nearness));
    // The radius of the largest circle in the facet.
    let room = (b - a).perp_dot(c - a) / (a.distance(b) + b.distance(c) + c.distance(a));
    let point = |at: Vec2, color: Color| MeshPoint { at, color, ..bed };
    // A lump has a shadow under it, and a face that is lit from above.
    let mut lump = |centre: Vec2, radii: Vec2, ragged: f32, [top, foot]: [f32; 2]| {
        for (drop, [top, foot]) in [(0.3, [0.6, 0.6]), (0.0, [top, foot])] {
            mesh.polygon((0..LUMP_CORNERS).map(|corner| {
                let turn = (corner as f32 + ragged * jitter(number, 10 + corner)) / LUMP_CORNERS as f32;
                let way = Vec2::from_angle(TAU * turn);
                let color = bed.color.shade(mix(foot, top, 0.5 + 0.5 * way.y));
                point(centre + (way - vec2(0.0, drop)) * radii, color)
            }));
        }
    };
    match stone.marks {
        StoneMarks::Pebbles if chance < 0.15 => {
            let size = room * mix(0.2, 0.72, scatter(number, 9).powi(2));
            lump(bed.at, vec2(1.2, 0.8) * size, 0.35, [1.42, 0.95]);
        }
        StoneMarks::Rivets => lump(bed.at, Vec2::splat(0.18 * room), 0.0, [1.5, 1.1]),
        StoneMarks::Cracks if chance < 0.05 => lump(bed.at, Vec2::splat(0.14 * room), 0.0, [1.7, 1.3]),
        StoneMarks::Cracks if chance < 0.2 => {
            let color = bed.color.mix(stone.crust[0], 0.6);
            let middle = a.lerp(b, 0.4);
            let clear = [a, middle.lerp(c, 0.2), b].map(|at| MeshPoint::matt(at, Color::CLEAR));
            mesh.polygon([point(middle, color)].into_iter().chain(clear));
        }
        StoneMarks::Pebbles | StoneMarks::Cracks => {}
    }
}
