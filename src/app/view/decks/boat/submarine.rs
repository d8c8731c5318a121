//! A surfaced submarine with a landing deck on its back. Its sail and its rudder stand behind that.

use super::HULL_DARK;
use super::flag::draw_flagstaff;
use crate::app::paint::{Canvas, Color, ease};
use crate::app::view::decks::axes::{DeckAxes, hazy};
use crate::app::view::frame::Frame;

const SKIN: Color = Color::hex(0x46507a);
/// The hull's profile from the stern: pairs of a position along the deck and a fraction of the greatest radius.
const LINES: [[f32; 2]; 10] = [
    [-1.0, 0.12],
    [-0.9, 0.48],
    [-0.76, 0.8],
    [-0.6, 0.96],
    [-0.45, 1.0],
    [0.74, 1.0],
    [0.86, 0.92],
    [0.94, 0.72],
    [0.985, 0.42],
    [1.0, 0.12],
];

pub(super) fn draw_fittings(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes) {
    let (dark, pale) = (hazy(frame, HULL_DARK), hazy(frame, SKIN.shade(1.5)));
    let rudder = [[-0.97, -3.0], [-0.8, -3.0], [-0.88, 8.5], [-0.9, 9.2], [-0.96, 9.2]];
    deck.shape(canvas, &rudder, |along, _| dark.mix(pale, ease(-1.0, -0.75, along)));

    for (along, top) in [(0.55, 23.0), (0.59, 25.5)] {
        deck.bar(canvas, [along, 16.0], [along, top], 0.55, dark);
    }
    deck.bar(canvas, [0.585, 25.3], [0.615, 25.3], 0.9, dark);
    draw_flagstaff(canvas, frame, deck, 0.5, [16.0, 28.0]);
    let sail =
        [[0.38, 0.0], [0.71, 0.0], [0.69, 14.0], [0.675, 16.2], [0.64, 17.2], [0.47, 17.2], [0.45, 16.0]];
    deck.shape(canvas, &sail, |along, _| dark.mix(pale, ease(0.42, 0.75, along)));
    deck.shape(canvas, &[[0.47, 9.8], [0.62, 9.1], [0.66, 9.8], [0.62, 10.5]], |_, _| pale.shade(1.2));
    for left in [0.565, 0.6, 0.635] {
        deck.window(canvas, frame, [left, left + 0.022], [13.6, 15.0]);
    }
    // These three strokes are the boat's painted number.
    for along in [0.53, 0.56, 0.59] {
        deck.bar(canvas, [along, 3.6], [along, 6.6], 0.6, hazy(frame, Color::WHITE));
    }
}

pub(super) fn draw_hull(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes, freeboard: f32) {
    let skin = SKIN * frame.palette.white().mix(Color::WHITE, 0.4);
    // The hull's axis is just above the water, so that both ends look round.
    let (axis, radius) = (-0.95 * freeboard, 0.95 * freeboard - 0.6);
    for along in [-0.96, -0.88, -0.8, 0.9, 0.97f32] {
        deck.bar(canvas, [along, -0.4], [along - 0.04 * along.signum(), axis], 0.5, HULL_DARK);
    }
    let half = |side: f32| LINES.map(|[along, girth]| [along, axis + side * girth * radius]);
    let tone = |_, up: f32| HULL_DARK.shade(0.6).mix(skin.shade(1.25), ease(axis, axis + radius, up));
    deck.shape(canvas, &half(-1.0), |_, _| HULL_DARK.shade(0.6));
    deck.shape(canvas, &half(1.0), tone);
    deck.bar(canvas, [-1.0, axis], [1.0, axis], 0.26 * radius, HULL_DARK.shade(0.6));
    for hole in -7..=8 {
        let (left, up) = (0.08 * hole as f32, axis + 0.42 * radius);
        deck.bar(canvas, [left, up], [left + 0.045, up], 0.14 * radius, HULL_DARK.shade(0.45));
    }
    deck.block(canvas, [-1.0, 1.0], [-1.5, 0.0], HULL_DARK, HULL_DARK);
}
