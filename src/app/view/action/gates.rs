//! Draws the gates. Each ring is the very circle that the rocket's centre must enter.

use std::f32::consts::TAU;

use super::{INK, chevron, craft_size, dashed_ring, draw_key, key_color};
use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::app::view::frame::Frame;
use crate::app::view::{place, place_of};
use crate::config::GateConfig;
use crate::flight::DeckId;

/// How long the flash of a gate that has just been passed lasts, in seconds.
const FLASH_S: f32 = 0.55;
/// The brightness of the route's next gate, of the one after it, and of those beyond.
const BRIGHTNESS: [f32; 3] = [1.0, 0.42, 0.16];

pub(in crate::app::view) fn draw_gates(canvas: &mut Canvas, frame: &Frame) {
    let (world, progress, route) = (frame.world, &frame.progress, frame.world.route());
    for (index, gate) in world.config().gates.iter().enumerate() {
        let (id, at, radius) = (
            DeckId::Gate(index),
            frame.camera.at(place_of(gate.centre())),
            gate.radius as f32 * frame.camera.zoom,
        );
        if !frame.camera.sees(at, 2.0 * radius + 20.0) {
            continue;
        }
        let (key, is_on_route) = (key_color(world, id), route.contains(&id));
        let color = if is_on_route { Color::SAFE } else { key.unwrap_or(Color::ATTENTION) };
        if let Some((_, since)) = progress.last_gate.filter(|&(last, since)| last == index && since < FLASH_S)
        {
            draw_flash(canvas, at, radius, since / FLASH_S, color);
        }
        let is_spent = progress.action.is_some_and(|action| action.passed.contains(index));
        let to_come = &route[progress.stops_made.min(route.len())..];
        let brightness = match to_come.iter().position(|&stop| stop == id) {
            // With no craft in the picture, as in the editor, every gate is shown alike.
            Some(_) if progress.target.is_none() => 0.7,
            Some(turn) => BRIGHTNESS[turn.min(2)],
            None if is_on_route || is_spent => continue,
            None => 0.8,
        };
        let badge = (0.3 * radius).min(0.3 * craft_size(world) * frame.camera.zoom).max(3.0);
        if is_on_route {
            draw_ring(canvas, frame, at, radius, brightness);
        } else {
            canvas.glow(at, 1.5 * radius, color.light(0.12));
            dashed_ring(canvas, at, radius, [14.0, 0.4 * frame.time], 4.2, INK.fade(0.35));
            dashed_ring(canvas, at, radius, [14.0, 0.4 * frame.time], 2.0, color.fade(brightness));
        }
        let bobbing = at + vec2(0.0, 0.12 * badge * (2.4 * frame.time + index as f32).sin());
        match key.filter(|_| !is_spent) {
            Some(color) => draw_key(canvas, bobbing, badge, color, brightness.max(0.6)),
            None if gate.fuel > 0.0 && !is_spent => draw_can(canvas, bobbing, 1.2 * badge),
            None if !is_on_route => draw_gem(canvas, frame, bobbing, badge),
            None if to_come.first() == Some(&id) => {
                draw_way_on(canvas, frame, gate, to_come.get(1).copied(), badge)
            }
            None => {}
        }
    }
}

/// Draws a ring of the route. A bright one has a soft disc inside it, and lights that run round it.
fn draw_ring(canvas: &mut Canvas, frame: &Frame, at: Vec2, radius: f32, brightness: f32) {
    const SEGMENTS: usize = 48;
    let (radii, width) = (Vec2::splat(radius), (0.075 * radius).clamp(2.0, 5.5) * (0.55 + 0.45 * brightness));
    let halo = [(0.0, 0.03), (0.62, 0.06), (0.9, 0.2), (1.0, 0.42), (1.07, 0.16), (1.3, 0.0)];
    canvas.grid(SEGMENTS + 1, halo.len(), |segment, row| {
        let (out, (reach, strength)) = (Vec2::from_angle(TAU * segment as f32 / SEGMENTS as f32), halo[row]);
        (
            at + out * reach * radius,
            (Color::SAFE.fade(0.55) + Color::SAFE.light(0.3)).fade(strength * brightness * brightness),
        )
    });
    canvas.ring(at, radii, width + 2.6, INK.fade(0.55 * brightness));
    canvas.ring(at, radii, width, Color::SAFE.fade(brightness));
    if brightness == BRIGHTNESS[0] {
        canvas.ring(at, radii, 0.3 * width, Color::WHITE.fade(0.85));
        for light in 0..3 {
            let spark = at + radius * Vec2::from_angle(1.7 * frame.time + TAU * light as f32 / 3.0);
            canvas.glow(spark, 4.0 * width, Color::SAFE.light(0.8));
            canvas.disc(spark, 0.75 * width, Color::WHITE);
        }
    }
}

/// Draws an arrow in the next gate that points at what follows it, so that the player can line up early.
fn draw_way_on(canvas: &mut Canvas, frame: &Frame, gate: &GateConfig, next: Option<DeckId>, size: f32) {
    let Some(next) = next.map(|next| frame.world.deck(next, frame.clock)) else { return };
    let [here, there] = [place_of(gate.centre()), place(next.x, next.y)].map(|end| frame.camera.at(end));
    chevron(canvas, here, (there - here).normalize_or(Vec2::X), 0.7 * size, Color::WHITE, 0.95);
}

/// `age` runs from 0 as the gate is passed to 1.
fn draw_flash(canvas: &mut Canvas, at: Vec2, radius: f32, age: f32, color: Color) {
    let left = 1.0 - age;
    canvas.glow(at, 2.2 * radius, color.mix(Color::WHITE, 0.4).light(0.75 * left * left));
    canvas.ring(
        at,
        Vec2::splat(radius * (1.0 + 0.6 * age.sqrt())),
        1.0 + 6.0 * left,
        Color::WHITE.mix(color, age).fade(left),
    );
    for out in (0..16).map(|ray| Vec2::from_angle(TAU * ray as f32 / 16.0)) {
        let reach = radius * (1.05 + 0.9 * age.sqrt());
        canvas.line(
            at + out * reach,
            at + out * (reach + 0.25 * radius * left),
            2.0,
            color.fade(ease(1.0, 0.4, age)),
        );
    }
}

/// Draws a can of fuel. `size` is half of its height, in points.
fn draw_can(canvas: &mut Canvas, at: Vec2, size: f32) {
    let shape = |corners: &[[f32; 2]], grown: f32| {
        Vec::from_iter(corners.iter().map(|&corner| at + Vec2::from(corner) * (size + grown)))
    };
    let body = [[-0.68, -0.55], [-0.35, -0.85], [0.68, -0.85], [0.68, 1.0], [-0.68, 1.0]];
    canvas.glow(at, 3.0 * size, Color::ATTENTION.light(0.4));
    canvas.path(&shape(&[[-0.45, -0.65], [-0.72, -1.05]], 0.0), 0.3 * size, Color::TEXT);
    canvas.polygon(&shape(&body, 1.8), INK);
    let corners = shape(&body, 0.0);
    canvas.shaded(body.len(), |corner| {
        (corners[corner], Color::ATTENTION.shade(0.95 - 0.25 * body[corner][0]))
    });
    canvas.path(&shape(&[[-0.1, -0.58], [0.42, -0.58]], 0.0), 0.16 * size, INK);
    canvas.polygon(&shape(&[[0.0, -0.25], [0.28, 0.3], [-0.28, 0.3]], 0.0), INK);
    canvas.disc(at + vec2(0.0, 0.4 * size), 0.3 * size, INK);
}

/// Draws the turning gem in a ring that is only there to be found.
fn draw_gem(canvas: &mut Canvas, frame: &Frame, at: Vec2, size: f32) {
    let width = 0.3 + 0.45 * (2.2 * frame.time).cos().abs();
    let corners = |size: f32| {
        [vec2(0.0, -1.0), vec2(width, 0.0), vec2(0.0, 1.0), vec2(-width, 0.0)]
            .map(|corner| at + corner * size)
    };
    canvas.glow(at, 3.0 * size, Color::ATTENTION.light(0.4));
    canvas.polygon(&corners(size + 2.4), INK);
    canvas.shaded(4, |corner| {
        (corners(size)[corner], Color::ATTENTION.mix(Color::WHITE, [0.8, 0.2, 0.0, 0.4][corner]))
    });
}
