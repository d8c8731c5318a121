//! Pebbles, cracks and veins in the stone. Each stays inside its facet, so that none sticks out of the land.

use super::stone::{Stone, StoneMarks};
use crate::app::paint::{CachedMesh, Color, MeshPoint, Vec2, mix, vec2};
use crate::app::view::random::{jitter, scatter};

/// Adds a mark to some facets, chosen by a hash of their `number`. `bed` gives the stone's colour at a position.
pub(super) fn add(
    mesh: &mut CachedMesh,
    stone: &Stone,
    triangle: [Vec2; 3],
    number: usize,
    bed: impl Fn(Vec2) -> MeshPoint,
) {
    let [a, b, c] = [0, 1, 2].map(|corner| triangle[(corner + number / 2) % 3]);
    let (bed, chance) = (bed((a + b + c) / 3.0), scatter(number, 8));
    // The radius of the largest circle in the facet.
    let room = (b - a).perp_dot(c - a) / (a.distance(b) + b.distance(c) + c.distance(a));
    let point = |at: Vec2, color: Color| MeshPoint { at, color, ..bed };
    match stone.marks {
        StoneMarks::Pebbles if chance < 0.1 => {
            let size = room * mix(0.22, 0.6, scatter(number, 9).powi(2));
            let at = |x: f32, y: f32, color: Color| point(bed.at + vec2(x, y) * size, color);
            let (dark, lit) = (bed.color.shade(1.45), bed.color.shade(2.3) + stone.sunny.light(0.06));
            let peak = 0.3 * jitter(number, 10);
            mesh.polygon([
                at(-1.1, -0.4, dark),
                at(0.3, -0.5, dark),
                at(peak, 0.6, dark),
                at(-0.7, 0.35, dark),
            ]);
            mesh.polygon([at(0.3, -0.5, lit), at(1.1, -0.35, lit), at(0.7, 0.35, lit), at(peak, 0.6, lit)]);
        }
        StoneMarks::Joints if chance < 0.13 => {
            let at = |x: f32, y: f32, color: Color| point(bed.at + vec2(x, y) * room, color);
            let (dark, foot) = (bed.color.shade(0.84), 0.2 * jitter(number, 10));
            mesh.polygon([
                at(-0.45, 0.85, dark),
                at(0.45, 0.85, dark),
                at(foot + 0.2, -0.85, bed.color),
                at(foot - 0.2, -0.85, bed.color),
            ]);
        }
        StoneMarks::Veins if chance < 0.11 => {
            let (middle, light) = (a.lerp(b, 0.4), bed.color.light(0.9) + stone.glow.fade(0.14));
            mesh.polygon([
                point(middle, light),
                point(a, Color::CLEAR),
                point(middle.lerp(c, 0.3), Color::CLEAR),
                point(b, Color::CLEAR),
            ]);
        }
        _ => {}
    }
}
