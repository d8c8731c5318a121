//! A flat drone barge.

use super::flag::draw_flagstaff;
use super::{HULL_DARK, HULL_PAINT, TARGET_FRACTION};
use crate::app::paint::{Canvas, Color, ease, vec2};
use crate::app::view::decks::axes::DeckAxes;
use crate::app::view::footing::on_deck;
use crate::app::view::frame::Frame;

pub(super) fn draw_fittings(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes) {
    let palette = &frame.palette;
    let light = |along: f32| frame.light.on(on_deck(&frame.boat, along)).fade(0.5);
    let cabin = palette.shaded.mix(palette.white(), 0.45);
    deck.block(canvas, [-0.95, -0.73], [0.0, 3.6], cabin + light(-0.8), cabin.shade(0.62));
    deck.block(canvas, [-0.92, -0.79], [3.6, 6.6], cabin.shade(1.1) + light(-0.8), cabin.shade(0.85));
    let window = HULL_DARK.mix(Color::hex(0xffe2a0), ease(0.1, 0.5, palette.darkness));
    for left in [-0.905, -0.87, -0.835] {
        deck.block(canvas, [left, left + 0.026], [4.6, 5.8], window, window);
    }
    let crates = [
        ([0.66, 0.8], [0.0, 2.6], 0x3f7fa6),
        ([0.81, 0.95], [0.0, 2.6], 0xb5533c),
        ([0.76, 0.9], [2.6, 5.0], 0xd8b25a),
    ];
    for (along, up, paint) in crates {
        let paint = Color::hex(paint) * palette.white() + light(0.8).fade(0.6);
        deck.block(canvas, along, up, paint, paint.shade(0.68));
    }

    draw_flagstaff(canvas, frame, deck, -0.83, [6.6, 17.0]);
}

pub(super) fn draw_hull(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes, freeboard: f32) {
    let palette = &frame.palette;
    let keel = -freeboard - 3.5;
    let paint = HULL_PAINT * palette.white().mix(Color::WHITE, 0.5);
    let hull =
        [[-1.0, 0.0], [1.0, 0.0], [0.99, -freeboard], [0.93, keel], [-0.93, keel], [-0.99, -freeboard]];
    // A dark outline makes the hull stand out against any sea and sky.
    let outline = hull.map(|[along, up]| deck.at(along, up));
    canvas.path(&[&outline[1..], &outline[..1]].concat(), 2.4, HULL_DARK);
    let side = |up: f32| if up == 0.0 { 1.1 } else { 0.78 };
    deck.shape(canvas, &hull, |_, up| paint.shade(if up == keel { 0.5 } else { side(up) }));
    let target = [-TARGET_FRACTION, TARGET_FRACTION];
    deck.block(canvas, target, [-freeboard, 0.0], HULL_DARK.shade(1.5), HULL_DARK);

    // The target is a ring and a bullseye on the hull's side, with chevrons that point towards it.
    let (centre, radius) = (deck.at(0.0, -0.6 * freeboard), 0.3 * freeboard.min(5.0) * deck.unit());
    let thin = 0.3 * deck.unit();
    canvas.ring(centre, vec2(2.4, 1.0) * radius, thin, Color::ATTENTION);
    canvas.oval(centre, vec2(1.0, 0.45) * radius, |_| Color::ATTENTION);
    for along in [-0.25, -0.2, -0.15, 0.15, 0.2, 0.25f32] {
        let tip = along - 0.02 * along.signum();
        let chevron =
            [(along, -0.36), (tip, -0.6), (along, -0.84)].map(|(along, up)| deck.at(along, up * freeboard));
        canvas.path(&chevron, thin, Color::ATTENTION);
    }
}
