//! The Earth and Jupiter. Each is painted once, on a disc of radius 1 with y down, in full daylight.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::sync::LazyLock;

use crate::app::paint::{CachedMesh, Color, MeshPoint, PlaneNoise, Vec2, ease, mix, vec2};

/// Jupiter's zones and belts from north to south: the latitude at which each ends, as a sine, and its colour.
#[rustfmt::skip]
const BELTS: [(f32, u32); 13] = [
    (-0.8, 0x9a8a80), (-0.66, 0xb9a088), (-0.56, 0xdcc6a4), (-0.47, 0xb07c58), (-0.34, 0xeeddbe), (-0.13, 0xb06c48),
    (-0.03, 0xf0dcb8), (0.1, 0xe2bc8c), (0.31, 0xb87850), (0.5, 0xead8bc), (0.6, 0xb48c6c), (0.74, 0xd4bc9e),
    (1.1, 0x968478),
];
const RED_SPOT: Vec2 = vec2(0.3, 0.36);

/// A planet at full detail, and with a quarter of the triangles for the lowest quality.
pub(super) struct Planet {
    pub fine: CachedMesh,
    pub coarse: CachedMesh,
}

pub(super) static EARTH: LazyLock<Planet> =
    LazyLock::new(|| Planet { fine: earth([58, 64]), coarse: earth([28, 32]) });
pub(super) static JUPITER: LazyLock<Planet> =
    LazyLock::new(|| Planet { fine: jupiter([44, 104]), coarse: jupiter([16, 68]) });

fn earth(points: [usize; 2]) -> CachedMesh {
    let (noise, hex) = (PlaneNoise::new(), Color::hex);
    globe(points, 0.016, 0.3, |at| {
        let depth = depth(at);
        let map = at / (1.0 + 0.7 * depth) * 1.7;
        let (height, dryness) =
            (noise.layered(map * 1.7 + vec2(5.2, 3.4), 4), noise.layered(map * 2.0 + 9.0, 2));
        let land = hex(0x4a7c5c).mix(hex(0xb0a284), ease(-0.15, 0.3, dryness));
        let ground =
            hex(0x1458c0).mix(hex(0x2a8ad8), ease(-0.2, 0.1, height)).mix(land, ease(0.2, 0.24, height));
        let swirl = map + 0.42 * vec2(dryness, height);
        let ice_cap = ease(0.84, 0.95, at.y.abs());
        let cloud = ease(0.05, 0.36, noise.layered(swirl * vec2(2.2, 4.6) + 20.0, 4)).max(ice_cap);
        ground.mix(Color::WHITE, 0.92 * cloud).mix(hex(0x8cc8ff), 0.6 * ease(0.45, 0.0, depth)).shade(0.86)
    })
}

fn jupiter(points: [usize; 2]) -> CachedMesh {
    let (noise, hex) = (PlaneNoise::new(), Color::hex);
    // Jupiter is large and often right behind the craft, so it is dimmed well below anything that can be hit.
    let lit = |at: Vec2, color: Color| color.shade(mix(0.5, 0.74, depth(at))).mix(hex(0x3c4478), 0.25);
    let mut mesh = globe(points, 0.025, -0.24, |at| {
        let map = vec2(at.x / (1.0 + 0.6 * depth(at)), at.y);
        let off_spot = (at - RED_SPOT) * vec2(1.0, 1.7);
        let parted = 0.5 * (at.y - RED_SPOT.y) * ease(0.42, 0.1, off_spot.length());
        let latitude = at.y - parted - 0.05 * depth(at) + 0.03 * noise.layered(map * vec2(6.5, 8.0), 2);
        let belt = BELTS.partition_point(|&(end, _)| end < latitude).clamp(1, BELTS.len() - 1);
        let color =
            hex(BELTS[belt - 1].1).mix(hex(BELTS[belt].1), ease(0.0, 0.04, latitude - BELTS[belt - 1].0));
        lit(at, color.shade(1.0 + 0.13 * noise.layered(vec2(map.x * 3.5, latitude * 30.0) + 7.0, 2)))
    });
    let rings =
        [(0.0, 0xb86448), (0.45, 0xcc8058), (0.7, 0xbc6c4c), (0.8, 0xf0dcc0), (0.95, 0xead4b8), (1.2, 0)];
    mesh.grid(25, rings.len(), |step, ring| {
        let (reach, color) = rings[ring];
        let at = RED_SPOT + Vec2::from_angle(TAU * step as f32 / 24.0) * vec2(0.19, 0.105) * reach;
        MeshPoint::matt(
            Vec2::from_angle(-0.24).rotate(at),
            if reach > 1.0 { Color::CLEAR } else { lit(at, hex(color)) },
        )
    });
    mesh
}

/// Returns the z coordinate of the unit sphere above a point of the disc: 1 at the centre, and 0 at the edge.
pub(crate) fn depth(at: Vec2) -> f32 {
    (1.0 - at.length_squared()).max(0.0).sqrt()
}

/// Builds a unit disc with vertices along lines of latitude, rotated by `lean` radians. Its edge fades out over `soft`
/// radii.
pub(crate) fn globe(
    [across, down]: [usize; 2],
    soft: f32,
    lean: f32,
    color: impl Fn(Vec2) -> Color,
) -> CachedMesh {
    let mut mesh = CachedMesh::default();
    mesh.grid(down + 1, across + 3, |row, column| {
        let (y, width) = (PI * row as f32 / down as f32 - FRAC_PI_2).sin_cos();
        let fraction = 2.0 * (column.clamp(1, across + 1) - 1) as f32 / across as f32 - 1.0;
        let at = vec2(width * mix(fraction, (FRAC_PI_2 * fraction).sin(), 0.4), y);
        let is_edge = column == 0 || column == across + 2;
        let (at, color) = if is_edge { (at * (1.0 + soft), Color::CLEAR) } else { (at, color(at)) };
        MeshPoint::matt(Vec2::from_angle(lean).rotate(at), color)
    });
    mesh
}
