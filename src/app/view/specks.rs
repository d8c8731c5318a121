//! The specks that hang in the air: snow, blown dust, or motes that show only as streaks when the craft rushes past.

use super::frame::{Air, Frame};
use super::random::{jitter, scatter};
use crate::app::paint::{Canvas, Sprite, Vec2, ease, mix, vec2};

/// The specks repeat in tiles of this size, in spans of the craft. It is more than a travelling camera shows.
const TILE: Vec2 = vec2(48.0, 28.0);
/// A streak is as long as the way that its speck goes in this time, in seconds.
const EXPOSURE_S: f32 = 0.07;
/// Motes fade in between these speeds of the craft, in its spans per second.
const RUSHING: [f32; 2] = [1.6, 4.5];

/// `rush` is the velocity of the craft that the camera follows, in m/s.
pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, rush: Vec2) {
    let (camera, rocket) = (&frame.camera, &frame.world.config().rocket);
    let span = rocket.width.max(rocket.height) as f32;
    // The drift is in spans per second, and the radius in points.
    let (count, drift, radius, opacity) = match frame.palette.air {
        Air::Dust => (420.0, vec2(13.0 * frame.downwind(), -0.8), 1.6, 0.5),
        Air::Snow => (620.0, vec2(0.25, -0.7), 2.6, 0.75),
        _ => (170.0, Vec2::ZERO, 1.5, 0.4 * ease(RUSHING[0], RUSHING[1], rush.length() / span)),
    };
    let (tile, middle) = (TILE * span, camera.place(camera.size / 2.0));
    // A view that is wider than a tile would show its edges.
    let opacity = opacity * ease(1.5, 1.05, camera.size.x / camera.zoom / tile.x);
    for number in (0..(count * mix(0.4, 1.0, frame.detail)) as usize).filter(|_| opacity > 0.0) {
        let nearness = mix(0.45, 1.0, scatter(number, 80));
        let velocity = (drift + 0.25 * drift.perp() * jitter(number, 81)) * span * nearness;
        let home = vec2(scatter(number, 82), scatter(number, 83)) * tile + velocity * frame.time;
        let at = camera.at(middle + (home - middle).rem_euclid(tile) - tile / 2.0);
        let streak = (velocity - rush) * vec2(1.0, -1.0) * EXPOSURE_S * camera.zoom;
        if camera.sees(at, 40.0) {
            let radii = vec2(streak.length(), 0.0) + radius * nearness;
            let color = frame.palette.lit.fade(opacity * nearness);
            canvas.turned(Sprite::Blur, at, radii, streak.normalize_or(Vec2::X), color);
        }
    }
}
