//! The boat and the pads. The top of each deck is the line that the rules use; what stands on it is behind that line.

mod barge;
mod flag;
mod freighter;
mod submarine;

use super::deck::{Deck, HULL_DARK, IDLE_LAMP, TARGET_SHARE};
use super::scenery::{Frame, Scenery};
use super::{pads, place};
use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};
use crate::config::Vessel;
use crate::flight::{Boat, DeckId};

const HULL_PAINT: Color = Color::hex(0xf2622e);

/// A place on the deck, from -1 at its left end to 1 at its right.
pub(super) fn on_deck(boat: &Boat, along: f32) -> Vec2 {
    let x = boat.x + f64::from(along) * boat.deck().length() / 2.0;
    place(x, boat.deck_y(x))
}

pub(super) fn leave_wake(scenery: &mut Scenery, dt: f32) {
    if !scenery.world.has_boat() {
        return;
    }
    let boat = scenery.boat;
    let wake = (boat.vx.abs() as f32).min(12.0) + 2.0 * boat.vy.abs() as f32;
    for end in [-1.0, 1.0] {
        let size = (0.25 * boat.length as f32).min(30.0);
        scenery.particles.foam(on_deck(&boat, end), (0.6 + wake) * dt, size);
    }
}

/// The boat's deck. Its fittings are a metre to the unit on the default boat.
fn boat_deck(frame: &Frame) -> Option<Deck> {
    frame.world.has_boat().then(|| Deck::new(frame, &frame.boat, (frame.boat.length as f32 / 110.0).min(1.3)))
}

fn signal(frame: &Frame) -> Color {
    if frame.progress.is_target(DeckId::Boat) { frame.deck_lights } else { IDLE_LAMP }
}

fn vessel(frame: &Frame) -> Vessel {
    frame.world.config().look.vessel.unwrap_or_default()
}

/// What stands behind the rocket: the light that marks the target, the cabins, the masts and the pads' legs.
pub(super) fn draw_fittings(canvas: &mut Canvas, frame: &Frame) {
    pads::draw_fittings(canvas, frame);
    let Some(deck) = boat_deck(frame) else { return };
    let signal = signal(frame);
    if frame.progress.is_target(DeckId::Boat) {
        deck.draw_curtain(canvas, 26.0, signal.light(mix(0.3, 0.13, frame.camera.closeness)));
    }
    match vessel(frame) {
        Vessel::Barge => barge::draw_fittings(canvas, frame, &deck),
        Vessel::Freighter => freighter::draw_fittings(canvas, frame, &deck),
        Vessel::Submarine => submarine::draw_fittings(canvas, frame, &deck),
    }
    deck.draw_masts(canvas, frame, 13.0, 0.8, signal);
}

/// The pads' slabs, and the hull, which the near sea then covers up to the water line.
pub(super) fn draw_hull(canvas: &mut Canvas, frame: &Frame) {
    pads::draw_slabs(canvas, frame);
    let Some(deck) = boat_deck(frame) else { return };
    let freeboard = (frame.world.config().boat.deck_height as f32 * frame.camera.zoom / deck.unit()).max(2.0);
    match vessel(frame) {
        Vessel::Barge => barge::draw_hull(canvas, frame, &deck, freeboard),
        Vessel::Freighter => freighter::draw_hull(canvas, frame, &deck, freeboard),
        Vessel::Submarine => submarine::draw_hull(canvas, frame, &deck, freeboard),
    }
    // A dark hull needs a bolder line than the barge's orange one.
    let plating = if vessel(frame) == Vessel::Barge { 0.85 } else { 1.1 };
    deck.draw_plating(canvas, frame, plating * deck.unit());
}

/// The row of lamps along the hull, and the light that they and the masts lay on the water.
pub(super) fn draw_lights(canvas: &mut Canvas, frame: &Frame) {
    pads::draw_lights(canvas, frame);
    let Some(deck) = boat_deck(frame) else { return };
    let night = mix(0.25, 1.0, frame.palette.darkness);
    let radius = 0.36 * deck.unit() / frame.camera.zoom;
    // From afar they would run together and hide the paint.
    let apart = mix(0.3, 1.0, ease(1.2, 2.6, deck.unit()));
    for along in [-0.9, -0.72, -0.55, -0.38, 0.38, 0.55, 0.72, 0.9f32] {
        // They chase in towards the middle, like a runway's.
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
        let surface = frame.camera.at(vec2(x, frame.world.water(x.into(), frame.clock) as f32));
        for ripple in 1..7 {
            let down = ripple as f32;
            let sway = (1.7 * frame.time + 2.3 * down + 9.0 * along).sin();
            let at = surface + vec2(sway * 0.35 * down, 1.9 * down) * deck.unit();
            let radii = vec2(if along.abs() > 0.9 { 3.0 } else { 11.0 } + 0.5 * down, 0.8) * deck.unit();
            canvas.turned(Sprite::Blur, at, radii, Vec2::X, color.light(night * (0.4 - 0.05 * down)));
        }
    }
}
