//! The chapters' emblems. Each is painted once, on a disc of radius 1 with y down.

use std::sync::LazyLock;

use crate::app::paint::{CachedMesh, Canvas, Color, PlaneNoise, Rect, Vec2, ease, mix, vec2};
use crate::app::view::background::{depth, globe};
use crate::app::view::frame::Palette;
use crate::config::Sky;
use crate::modes::mission::Chapter;

/// The columns and rows of an emblem's mesh, which give about one vertex per pixel at 720p.
const POINTS: [usize; 2] = [44, 56];
/// The width of a soft edge, in radii.
const SOFT: f32 = 0.035;
/// The middle and the radius of each of the Moon's craters.
const CRATERS: [(Vec2, f32); 6] = [
    (vec2(0.3, 0.42), 0.21),
    (vec2(-0.22, 0.58), 0.12),
    (vec2(0.62, -0.1), 0.13),
    (vec2(0.12, -0.55), 0.16),
    (vec2(-0.12, 0.05), 0.1),
    (vec2(-0.5, -0.25), 0.15),
];

static EMBLEMS: LazyLock<[CachedMesh; 5]> = LazyLock::new(|| {
    let noise = PlaneNoise::new();
    [coast, moon, mars, europa, open_sea].map(|paint| globe(POINTS, SOFT, 0.0, |at| paint(at, &noise)))
});

/// Draws a chapter's emblem. A `brightness` of 1 leaves its colours unchanged.
pub(crate) fn draw_emblem(canvas: &mut Canvas, chapter: Chapter, centre: Vec2, radius: f32, brightness: f32) {
    EMBLEMS[chapter as usize].draw(canvas, Rect::new(-2.0, -2.0, 4.0, 4.0), |point| {
        (centre + point.at * radius, point.color.shade(brightness))
    });
}

/// Turns a signed distance into coverage: 1 inside (negative) and 0 outside, with a soft edge.
fn coverage(distance: f32) -> f32 {
    ease(SOFT, -SOFT, distance)
}

/// Shades `color` as a point on a sphere that is lit from the upper right.
fn sunlit(at: Vec2, color: Color) -> Color {
    Color::hex(0x121634)
        .mix(color, mix(0.12, 1.0, ease(-0.25, 0.7, 0.62 * at.x - 0.25 * at.y + 0.7 * depth(at))))
}

fn coast(at: Vec2, noise: &PlaneNoise) -> Color {
    let (palette, sun) = (Palette::of(Sky::Dusk), vec2(0.34, 0.14));
    let glow = palette.sun.light(0.5 * ease(0.8, 0.0, at.distance(sun)));
    let sky = (palette.sky_at((at.y + 1.15) / 1.4) + glow)
        .mix(Color::hex(0xfff0cf), coverage(at.distance(sun) - 0.24));
    let glitter = ease(0.4, 0.05, (at.x - sun.x).abs()) * ease(-0.2, 0.8, (at.y * 34.0).sin());
    let sea = palette.shallows.mix(palette.deeps, at.y - 0.25).mix(palette.sun, glitter * (1.1 - at.y));
    let cliff = mix(-0.2, 1.1, ease(-0.55, 0.1, at.x)) + 0.12 * noise.layered(at * 3.0, 2);
    sky.mix(sea, coverage(0.26 - at.y)).mix(palette.land, coverage((cliff - at.y) / 2.0))
}

fn moon(at: Vec2, noise: &PlaneNoise) -> Color {
    let mut color =
        Color::hex(0xe4e2ec).mix(Color::hex(0x9092b0), ease(0.0, 0.3, noise.layered(at * 1.9 + 3.0, 3)));
    for (middle, radius) in CRATERS {
        let floor =
            Color::hex(0xc3c3d6).mix(Color::hex(0x595c84), ease(-0.4, 0.8, (at.x - middle.x) / radius));
        color = color.mix(floor, coverage(at.distance(middle) - radius));
    }
    sunlit(at, color)
}

fn mars(at: Vec2, noise: &PlaneNoise) -> Color {
    let rough = noise.layered(at * vec2(2.0, 3.2) + 8.0, 3);
    let ground = Color::hex(0xf09a58).mix(Color::hex(0xa04a34), ease(0.0, 0.35, rough));
    let canyon =
        coverage((at.y - 0.1 - 0.16 * at.x + 0.1 * rough).abs() - 0.06 * ease(0.7, 0.1, at.x.abs()) + 0.015);
    let cap = coverage(at.y + 0.76 + 0.14 * rough);
    sunlit(at, ground.mix(Color::hex(0x6e2c2c), 0.8 * canyon).mix(Color::hex(0xfff6ec), cap))
}

fn europa(at: Vec2, noise: &PlaneNoise) -> Color {
    let map = at / (1.0 + 0.5 * depth(at));
    let ice =
        Color::hex(0xeef8ff).mix(Color::hex(0x8cc4e8), ease(-0.1, 0.4, noise.layered(map * 3.0 + 14.0, 2)));
    let crack = |(angle, offset): (f32, f32)| {
        let across = Vec2::from_angle(angle).dot(map) - offset + 0.07 * noise.layered(map * 3.0 + angle, 1);
        ease(0.042, 0.008, across.abs())
    };
    let cracks = [(0.7, 0.1), (2.3, -0.18), (1.3, -0.36), (2.9, -0.42), (1.9, 0.4)].map(crack);
    sunlit(at, ice.mix(Color::hex(0xb8704c), 0.8 * cracks.into_iter().fold(0.0, f32::max)))
}

fn open_sea(at: Vec2, _: &PlaneNoise) -> Color {
    let palette = Palette::of(Sky::Dawn);
    let deck = at.y - 0.1 * at.x;
    let hull = coverage(0.02 - deck) * coverage(at.x.abs() + 0.5 * deck - 0.62);
    let bridge = coverage(-0.26 - deck) * coverage((at.x + 0.36).abs() - 0.11);
    let rocket = coverage(-0.56 + 3.0 * (at.x - 0.16).abs() - deck)
        * coverage((at.x - 0.16 + 0.1 * deck).abs() - 0.06);
    let sky =
        palette.sky_at((at.y + 1.0) / 1.25).mix(Color::WHITE, rocket).mix(palette.land, hull.max(bridge));
    [(0.26, 0.0, 0.1), (0.5, 2.0, 0.45), (0.74, 4.4, 0.85)].into_iter().fold(
        sky,
        |behind, (level, phase, deep)| {
            let under = at.y - level - 0.06 * (6.0 * at.x + phase).sin();
            let water =
                palette.shallows.mix(palette.deeps, deep).mix(palette.lit, 0.55 * ease(0.09, 0.0, under));
            behind.mix(water, coverage(-under))
        },
    )
}
