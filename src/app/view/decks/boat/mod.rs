//! Draws the boat. The top of its deck is the surface that the rules use. Its cabins and masts cannot be hit.

mod barge;
mod flag;
mod freighter;
mod submarine;

use super::axes::{DeckAxes, HULL_DARK, IDLE_LAMP, TARGET_FRACTION};
use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};
use crate::app::view::footing::on_deck;
use crate::app::view::frame::Frame;
use crate::config::Vessel;
use crate::flight::DeckId;

const HULL_PAINT: Color = Color::hex(0xf2622e);

/// Returns the axes of the boat's deck, if the world has a boat. On the default boat, a unit is one metre.
fn boat_deck(frame: &Frame) -> Option<DeckAxes> {
    frame
        .world
        .has_boat()
        .then(|| DeckAxes::new(frame, &frame.boat, (frame.boat.length as f32 / 110.0).min(1.3)))
}

/// The deck's height above the water, in units.
fn freeboard(frame: &Frame, deck: &DeckAxes) -> f32 {
    (frame.world.config().boat.deck_height as f32 * frame.camera.zoom / deck.unit()).max(2.0)
}

fn signal(frame: &Frame) -> Color {
    if frame.progress.is_target(DeckId::Boat) { frame.deck_lights } else { IDLE_LAMP }
}

fn vessel(frame: &Frame) -> Vessel {
    frame.world.config().look.vessel.unwrap_or_default()
}

/// Draws the parts behind the craft: the light that marks the target, the cabins and the masts.
pub(super) fn draw_fittings(canvas: &mut Canvas, frame: &Frame) {
    let Some(deck) = boat_deck(frame) else { return };
    let signal = signal(frame);
    if frame.progress.is_target(DeckId::Boat) {
        deck.draw_curtain(canvas, 26.0, signal.light(mix(0.3, 0.13, frame.camera.closeness)));
    }
    match vessel(frame) {
        Vessel::Barge => barge::draw_fittings(canvas, frame, &deck),
        Vessel::Freighter => freighter::draw_fittings(canvas, frame, &deck, freeboard(frame, &deck)),
        Vessel::Submarine => submarine::draw_fittings(canvas, frame, &deck, freeboard(frame, &deck)),
    }
    deck.draw_masts(canvas, frame, 13.0, 0.8, signal);
}

/// Draws the whole hull. The sea is drawn later, and covers it up to the waterline.
pub(super) fn draw_hull(canvas: &mut Canvas, frame: &Frame) {
    let Some(deck) = boat_deck(frame) else { return };
    let freeboard = freeboard(frame, &deck);
    match vessel(frame) {
        Vessel::Barge => barge::draw_hull(canvas, frame, &deck, freeboard),
        Vessel::Freighter => freighter::draw_hull(canvas, frame, &deck, freeboard),
        Vessel::Submarine => submarine::draw_hull(canvas, frame, &deck, freeboard),
    }
    // A dark hull needs a bolder line than the barge's orange one.
    let plating = if vessel(frame) == Vessel::Barge { 0.85 } else { 1.1 };
    deck.draw_plating(canvas, frame, plating * deck.unit());
}

/// Draws the row of lamps along the hull, and the boat's reflections on the water.
pub(super) fn draw_lights(canvas: &mut Canvas, frame: &Frame) {
    let Some(deck) = boat_deck(frame) else { return };
    let night = mix(0.25, 1.0, frame.palette.darkness);
    let radius = 0.36 * deck.unit() / frame.camera.zoom;
    // The lamps are dimmed from afar, where they would merge and hide the paint.
    let apart = mix(0.3, 1.0, ease(1.2, 2.6, deck.unit()));
    for along in [-0.9, -0.72, -0.55, -0.38, 0.38, 0.55, 0.72, 0.9f32] {
        // The lamps pulse in sequence towards the middle, like runway lights.
        let chase = 0.7 + 0.3 * (4.0 * frame.time + 7.0 * along.abs()).sin();
        frame.lamp(canvas, deck.at(along, -1.8), radius, Color::hex(0xffe9b0).fade(chase * apart));
    }
    let mirrored = [
        (-0.98, signal(frame)),
        (0.98, signal(frame)),
        (-0.62, HULL_PAINT),
        (0.0, Color::ATTENTION),
        (0.62, HULL_PAINT),
    ];
    for (along, color) in mirrored {
        let x = on_deck(&frame.boat, along).x;
        let surface = frame.camera.at(vec2(x, frame.water(x)));
        for ripple in 1..7 {
            let down = ripple as f32;
            let sway = (1.7 * frame.time + 2.3 * down + 9.0 * along).sin();
            let at = surface + vec2(sway * 0.35 * down, 1.9 * down) * deck.unit();
            let radii = vec2(if along.abs() > 0.9 { 3.0 } else { 11.0 } + 0.5 * down, 0.8) * deck.unit();
            canvas.turned(Sprite::Blur, at, radii, Vec2::X, color.light(night * (0.4 - 0.05 * down)));
        }
    }
}
