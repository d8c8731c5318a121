//! The launch pad, its tower and its tanks. They stand behind the plane of the flight, so they are pale and never hit.

use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::app::view::frame::Frame;

const TOWER_BAYS: usize = 9;

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame) {
    let Some(pad) = frame.launch_pad else { return };
    let (camera, palette, rocket) = (&frame.camera, &frame.palette, &frame.world.config().rocket);
    let size = vec2(rocket.width as f32, rocket.height as f32);
    if !camera.sees(camera.at(frame.pad), 3.0 * size.max_element() * camera.zoom) {
        return;
    }
    // Coordinates are in rocket widths and heights, from the middle of the pad.
    let at = |x: f32, y: f32| camera.at(frame.pad + vec2(x, y) * size);
    let beam = (0.014 * size.y * camera.zoom).max(0.8);
    let steel =
        palette.land.mix(palette.hills, 0.5) + frame.light.on(frame.pad + size * vec2(-1.0, 0.4)).fade(0.4);
    let white = palette.shaded.mix(palette.hills, 0.35);

    if pad.length() > 3.0 * rocket.width {
        for (x, radius) in [(1.08, 0.24), (1.5, 0.17)] {
            let radius = radius * size.x;
            let centre = at(x, 0.0) - vec2(0.0, 1.35 * radius * camera.zoom);
            for side in [-0.75, 0.75] {
                let leg = centre.x + side * radius * camera.zoom;
                canvas.line(vec2(leg, centre.y), vec2(leg, at(x, 0.0).y), beam, steel);
            }
            let round = |side: Vec2| white.mix(palette.lit, 0.3 + 0.3 * (side.x - 0.5 * side.y));
            canvas.oval(centre, Vec2::splat(radius * camera.zoom), round);
        }
    }

    let (left, right, top) = (-1.2, -0.76, 1.3);
    let level = |bay: usize| top * bay as f32 / TOWER_BAYS as f32;
    for bay in 0..TOWER_BAYS {
        let (low, high) = (level(bay), level(bay + 1));
        canvas.line(at(left, low), at(right, high), 0.7 * beam, steel);
        canvas.line(at(right, low), at(left, high), 0.7 * beam, steel);
        canvas.line(at(left, high), at(right, high), beam, steel);
    }
    canvas.line(at(left, 0.0), at(left, top), 1.6 * beam, steel);
    canvas.line(at(right, 0.0), at(right, top), 1.6 * beam, steel.mix(palette.sun, 0.25));
    // The arms swing up and away as the engines light.
    let swing = Vec2::from_angle(-1.25 * ease(0.0, 1.1, frame.clock as f32));
    for height in [0.5, 0.86] {
        let root = at(right, height);
        canvas.line(root, root + swing * 0.58 * size.x * camera.zoom, 2.0 * beam, steel);
    }
    let beacon = at((left + right) / 2.0, top + 0.2);
    canvas.line(at((left + right) / 2.0, top), beacon, beam, steel);
    frame.beacon(canvas, beacon, 0.02 * size.y);
    for bay in [3, 6] {
        frame.lamp(canvas, at(right, level(bay)), 0.011 * size.y, Color::ATTENTION);
    }
}

/// Draws the concrete slab. It is set into the ground, so it must be drawn after the land.
pub fn draw_launch_slab(canvas: &mut Canvas, frame: &Frame) {
    let Some(pad) = frame.launch_pad else { return };
    let rocket = &frame.world.config().rocket;
    let reach = (pad.length() / 2.0).min(1.8 * rocket.width) as f32;
    let thickness = (0.045 * rocket.height as f32).max(2.0 / frame.camera.zoom);
    let concrete = frame.palette.shaded + frame.light.on(frame.pad);
    let corners = [(-1.0, 0.0), (1.0, 0.0), (0.95, -1.0), (-0.95, -1.0)];
    canvas.shaded(4, |index| {
        let (across, up) = corners[index];
        (frame.camera.at(frame.pad + vec2(across * reach, up * thickness)), concrete.shade(1.0 + 0.45 * up))
    });
}
