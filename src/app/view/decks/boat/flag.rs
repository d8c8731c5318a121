//! The flag that shows the wind.

use super::HULL_PAINT;
use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::app::view::decks::axes::DeckAxes;
use crate::app::view::frame::Frame;

/// Draws a flagstaff between two heights. On a world with no air, it carries a beacon instead of a flag.
pub(super) fn draw_flagstaff(
    canvas: &mut Canvas,
    frame: &Frame,
    deck: &DeckAxes,
    along: f32,
    [foot, top]: [f32; 2],
) {
    let width = 0.8 * (0.32 * deck.unit()).max(1.0);
    canvas.line(deck.at(along, foot), deck.at(along, top), width, frame.palette.white().shade(0.8));
    if frame.palette.landscape.has_air() {
        draw_flag(canvas, frame, deck.at(along, top - 1.4), deck.unit());
    } else {
        deck.beacon(canvas, frame, deck.at(along, top));
    }
}

/// Draws the flag, which hangs in still air and stands out straight in a strong wind.
fn draw_flag(canvas: &mut Canvas, frame: &Frame, hoist: Vec2, unit: f32) {
    const POINTS: usize = 9;
    let strength = ease(0.0, 14.0, frame.wind.abs()).sqrt();
    let flying = Vec2::from_angle(mix(1.35, 0.05, strength)) * vec2(frame.wind.signum(), 1.0);
    let paint = HULL_PAINT * frame.palette.lit;
    let edge = |step: usize| {
        let out = step as f32 / (POINTS - 1) as f32;
        let flutter = (7.0 * out - frame.time * 9.0).sin();
        let middle =
            hoist + flying * 8.0 * unit * out + flying.perp() * 0.6 * unit * flutter * out * strength;
        (middle, 1.4 * unit * (1.0 - 0.8 * out), paint.shade(0.9 + 0.15 * flutter))
    };
    let pixel = canvas.pixel();
    canvas.grid(POINTS, 4, |step, row| {
        let (middle, half, color) = edge(step);
        let reach = [-half - pixel, -half, half, half + pixel][row];
        (
            middle + vec2(-0.5 * flying.y * flying.x.signum(), 1.0) * reach,
            if row % 3 == 0 { Color::CLEAR } else { color },
        )
    });
}
