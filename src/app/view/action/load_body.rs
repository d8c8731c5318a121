//! Draws a load itself. Whatever it looks like, it fills the ball that the rules move.

use super::INK;
use crate::app::paint::{Canvas, Color, Vec2};
use crate::app::view::frame::Frame;
use crate::app::view::random::scatter;
use crate::config::{LoadConfig, LoadLook};

const MINT: Color = Color::hex(0x9dffd8);
const GOLD: Color = Color::hex(0xffd75e);
/// A load is drawn with at least this radius, in points.
pub(super) const MIN_RADIUS: f32 = 3.0;

/// Draws a load with its lifting eye towards `up` in the picture.
pub(in crate::app::view) fn draw_load(
    canvas: &mut Canvas,
    frame: &Frame,
    load: &LoadConfig,
    centre: Vec2,
    up: Vec2,
    is_lit: bool,
) {
    let (at, radius) =
        (frame.camera.at(centre), (load.size as f32 / 2.0 * frame.camera.zoom).max(MIN_RADIUS));
    if !frame.camera.sees(at, 5.0 * radius) {
        return;
    }
    let look = load.look.unwrap_or_default();
    let (shell, light) = match look {
        LoadLook::Core => (0xff8a3c, MINT),
        LoadLook::Lamp => (0xfff2b0, GOLD),
        LoadLook::Ore => (0x6b5a6e, GOLD),
        LoadLook::Drum => (0xdfe6f5, MINT),
        LoadLook::Probe => (0xe8b84a, Color::UNSAFE),
    };
    let (to_light, point) =
        ((frame.orb() - at).normalize_or(-Vec2::Y), |x: f32, y: f32| at + (up.perp() * x + up * y) * radius);
    let pulse = if is_lit { 0.8 + 0.2 * (3.0 * frame.time).sin() } else { 0.3 };
    let lit = |out: Vec2| {
        Color::hex(shell).shade(0.78 + 0.34 * out.normalize_or_zero().dot(to_light)) + frame.light.on(centre)
    };
    canvas.glow(at, 4.0 * radius, light.light(if look == LoadLook::Lamp { 0.7 } else { 0.3 * pulse }));
    canvas.ring(point(0.0, 1.12), Vec2::splat(0.24 * radius), 0.12 * radius + 2.0, INK);
    canvas.ring(point(0.0, 1.12), Vec2::splat(0.24 * radius), 0.12 * radius, Color::TEXT);

    let outline: Vec<Vec2> = match look {
        LoadLook::Ore => (0..9)
            .map(|corner| Vec2::from_angle(0.7 * corner as f32) * (0.92 + 0.16 * scatter(corner, 3)))
            .collect(),
        LoadLook::Drum => [[-0.5, 1.0], [-0.8, 0.55], [-0.8, -1.0], [0.8, -1.0], [0.8, 0.55], [0.5, 1.0]]
            .map(Vec2::from)
            .into(),
        _ => (0..20).map(|corner| Vec2::from_angle(std::f32::consts::TAU * corner as f32 / 20.0)).collect(),
    };
    let outline: Vec<_> = outline.into_iter().map(|corner| point(corner.x, corner.y)).collect();
    canvas.path(&[&outline[..], &outline[..2]].concat(), 3.0, INK);
    canvas.shaded(outline.len(), |corner| (outline[corner], lit(outline[corner] - at)));

    let mut band = |y: f32, reach: f32, width: f32, color| {
        canvas.line(point(-reach, y), point(reach, y), width * radius, color)
    };
    match look {
        LoadLook::Core => [-0.62, 0.62].into_iter().for_each(|y| band(y, 0.76, 0.13, Color::TEXT.fade(0.85))),
        LoadLook::Drum => [-0.6, 0.25].into_iter().for_each(|y| band(y, 0.8, 0.26, Color::hex(0x2f7fc4))),
        LoadLook::Lamp => {
            [-0.8, 0.8].into_iter().for_each(|y| band(y, 0.62, 0.3, Color::hex(0xa8742a)));
            for x in [-0.42, 0.42] {
                canvas.line(point(x, -0.8), point(x, 0.8), 0.1 * radius, Color::hex(0xa8742a));
            }
        }
        LoadLook::Probe => {
            band(0.0, 1.0, 0.14, INK);
            for x in [-1.0, 1.0] {
                canvas.line(point(0.6 * x, 0.7), point(1.4 * x, 1.6), (0.09 * radius).max(1.0), Color::TEXT);
            }
        }
        LoadLook::Ore => {
            for fleck in 0..6 {
                canvas.disc(
                    at + Vec2::from_angle(2.4 * fleck as f32) * (0.2 + 0.09 * fleck as f32) * radius,
                    0.13 * radius,
                    GOLD,
                );
            }
        }
    }
    if matches!(look, LoadLook::Core | LoadLook::Probe) {
        canvas.disc(at, 0.47 * radius, INK);
        canvas.disc(at, 0.36 * radius, light.shade(0.3 + 0.7 * pulse));
    }
    canvas.glow(at, 1.3 * radius, light.light(0.4 * pulse));
    canvas.blur(at + to_light * 0.6 * radius, Vec2::splat(0.3 * radius), Color::WHITE.fade(0.45));
}
