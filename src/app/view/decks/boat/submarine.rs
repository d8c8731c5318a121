//! A surfaced submarine with a landing deck on its back. Its bow and stern slope into the sea beyond the deck, where the
//! water ends a flight anyway, and its sail and rudder stand behind the plane of the flight.

use super::HULL_DARK;
use super::flag::draw_flagstaff;
use crate::app::paint::{Canvas, Color, ease, mix};
use crate::app::view::decks::axes::DeckAxes;
use crate::app::view::frame::Frame;

const SKIN: Color = Color::hex(0x6470a0);
/// The hull's back from the stern: pairs of a position along the deck and a fraction of the height above the water.
#[rustfmt::skip]
const BACK: [[f32; 2]; 14] = [
    [-2.35, 0.0], [-2.1, 0.3], [-1.75, 0.48], [-1.35, 0.64], [-1.0, 0.74], [-0.6, 0.78], [0.0, 0.8], [0.9, 0.8],
    [1.3, 0.74], [1.6, 0.6], [1.82, 0.38], [1.96, 0.1], [2.02, -0.2], [2.03, -0.4],
];

/// Draws the whole boat but for its landing deck. `freeboard` is the deck's height above the water, in units.
pub(super) fn draw_fittings(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes, freeboard: f32) {
    let light = frame.palette.white().mix(Color::WHITE, 0.4);
    let (dark, pale) = (HULL_DARK.shade(0.8), HULL_DARK.mix(SKIN * light, 0.6));
    let (water, height) = (-freeboard, 0.8 * freeboard);
    let rudder = [
        [-2.22, water - 3.0],
        [-1.93, water],
        [-2.06, water + 10.5],
        [-2.1, water + 11.2],
        [-2.2, water + 11.2],
    ];
    deck.shape(canvas, &rudder, |along, _| dark.mix(pale, ease(-2.25, -1.9, along)));

    for (along, top) in [(1.16, 21.0), (1.22, 24.0)] {
        deck.bar(canvas, [along, 14.0], [along, top], 0.55, dark);
    }
    deck.bar(canvas, [1.215, 23.8], [1.25, 23.8], 0.9, dark);
    draw_flagstaff(canvas, frame, deck, 1.1, [14.0, 26.0]);
    let foot = water + 0.4 * freeboard;
    let sail =
        [[0.93, foot], [1.46, foot], [1.39, 12.0], [1.37, 14.4], [1.33, 15.4], [1.06, 15.4], [1.04, 14.0]];
    deck.shape(canvas, &sail, |along, _| dark.mix(pale, ease(0.8, 1.45, along)));
    canvas.stroke(5, 1.3, |corner| {
        (deck.at(sail[corner + 1][0], sail[corner + 1][1]), frame.palette.sun.fade(0.6))
    });
    deck.shape(canvas, &[[1.12, 8.0], [1.3, 7.3], [1.35, 8.0], [1.3, 8.7]], |_, _| pale.shade(1.3));
    for left in [1.24, 1.28, 1.32] {
        deck.window(canvas, frame, [left, left + 0.024], [12.0, 13.3]);
    }

    // The hull is a long cigar, most of which lies under the water.
    let axis = water - 0.4 * freeboard;
    let half = |side: f32| BACK.map(|[along, up]| [along, axis + side * (up + 0.4) * freeboard]);
    deck.shape(canvas, &half(-1.0), |_, _| HULL_DARK.shade(0.55));
    deck.shape(canvas, &half(1.0), |_, up| {
        HULL_DARK.shade(0.55).mix(SKIN * light, ease(axis, water + 1.3 * height, up))
    });
    canvas.stroke(BACK.len(), 1.3, |index| {
        let [along, up] = half(1.0)[index];
        (deck.at(along, up), frame.palette.sun.fade(mix(0.15, 0.7, ease(-2.0, 1.6, along))))
    });
    for vent in -9..=12 {
        let (left, up) = (0.11 * vent as f32, water + 0.5 * height);
        deck.bar(canvas, [left, up], [left + 0.06, up], 0.09 * height, HULL_DARK.shade(0.4));
    }
}

/// Draws the casing that carries the deck, which is the part that can be hit.
pub(super) fn draw_hull(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes, freeboard: f32) {
    let skin = SKIN * frame.palette.white().mix(Color::WHITE, 0.4);
    let foot = -0.42 * freeboard;
    let casing = [[-1.0, 0.0], [1.0, 0.0], [1.0, foot], [-1.0, foot]];
    deck.shape(canvas, &casing, |_, up| if up < 0.0 { skin.shade(0.72).fade(0.9) } else { HULL_DARK });
}
