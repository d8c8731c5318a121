//! The oil rig under a pad at sea. All of it is behind the plane of the flight.

use super::PadView;
use crate::app::paint::{Canvas, Color, ease, vec2};
use crate::app::view::decks::axes::{DeckAxes, HULL_DARK, hazy};
use crate::app::view::frame::Frame;

const COLUMN: Color = Color::hex(0xff6a30);
const COLUMNS: [f32; 3] = [-0.72, 0.0, 0.72];
/// The derrick's height, in units, and its storeys.
const DERRICK: f32 = 24.0;
const STOREYS: usize = 6;
/// How far the columns show under the water, in units.
const DRAUGHT: f32 = 9.0;

/// Draws the rig under a pad that is `height` units above the still water.
pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, view: &PadView, height: f32) {
    let (deck, slab) = (&view.deck, view.thickness(frame));
    let (steel, paint) = (steel(frame).shade(0.75), hazy(frame, COLUMN).mix(COLUMN, 0.3));
    let girder = -slab - (0.3 * (height - slab)).clamp(0.5, 2.6);
    for pair in COLUMNS.windows(2) {
        let storeys = ((height + girder) / (0.6 * deck.reach())).round().clamp(1.0, 6.0);
        for storey in 0..storeys as usize {
            let [high, low] =
                [0.0, 1.0].map(|end| girder - (height + girder) * (storey as f32 + end) / storeys);
            deck.bar(canvas, [pair[0], high], [pair[1], low], 0.5, steel);
            deck.bar(canvas, [pair[0], low], [pair[1], high], 0.5, steel);
            deck.bar(canvas, [pair[0], low], [pair[1], low], 0.6, steel);
        }
    }
    for along in COLUMNS {
        let (site, keel) = (deck.site(deck.at(along, 0.0)), -height - DRAUGHT);
        let round = |across: f32, _| paint.shade(0.85 + 0.12 * across);
        site.shape(canvas, &[[-1.7, girder], [1.7, girder], [1.7, -height], [-1.7, -height]], round);
        let collar = -height + 0.2 * (height + girder).min(8.0);
        site.block(canvas, [-1.9, 1.9], [keel, collar], steel, Color::CLEAR);
    }
    deck.shape(canvas, &[[-0.97, -slab], [0.97, -slab], [0.9, girder], [-0.9, girder]], |_, _| steel);
    if view.is_detailed() {
        for step in -4..=4 {
            let at = deck.at(0.2 * step as f32, 0.5 * (girder - slab));
            frame.lamp(canvas, at, 0.22 * view.metres(frame), Color::hex(0xffe2a0).fade(0.7));
        }
        draw_derrick(canvas, frame, &deck.site(deck.at(0.68, 0.0)));
        draw_quarters(canvas, frame, &deck.site(deck.at(-0.68, 0.0)));
    }
}

/// The colour of the steelwork, which is dark by day and floodlit at night.
fn steel(frame: &Frame) -> Color {
    hazy(frame, HULL_DARK.mix(Color::hex(0x8f98c0), ease(0.7, 1.0, frame.palette.darkness)))
}

fn draw_derrick(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes) {
    let steel = steel(frame);
    let corner = |side: f32, storey: usize| {
        let up = storey as f32 / STOREYS as f32;
        [side * (3.4 - 2.7 * up), DERRICK * up]
    };
    for side in [-1.0, 1.0] {
        site.bar(canvas, corner(side, 0), corner(side, STOREYS), 0.5, steel);
        for storey in 0..STOREYS {
            site.bar(canvas, corner(side, storey), corner(-side, storey + 1), 0.26, steel);
        }
    }
    site.block(canvas, [-1.2, 1.2], [DERRICK, DERRICK + 1.2], steel, steel);
    site.beacon(canvas, frame, site.at(0.0, DERRICK + 1.8));
    // The flare, which needs air to burn.
    site.bar(canvas, [2.0, 0.0], [11.0, 11.0], 0.5, steel);
    site.bar(canvas, [2.2, 9.0], [11.0, 11.0], 0.2, steel);
    if frame.palette.landscape.has_air() {
        let flicker = 1.0 + 0.25 * frame.flicker(9.0, 0.0);
        for (radii, color) in [(vec2(1.2, 2.6), Color::FLAME), (vec2(0.6, 1.4), Color::FLAME_INNER)] {
            let at = site.at(11.0, 11.0 + 0.6 * radii.y * flicker);
            canvas.blur(at, radii * flicker * site.unit(), color + color.light(0.4));
        }
    }
}

fn draw_quarters(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes) {
    let (white, dim) = (hazy(frame, Color::WHITE), hazy(frame, Color::hex(0xa9aecb)));
    let walls = |across: f32, _| dim.mix(white, ease(-4.0, 3.0, across));
    site.shape(canvas, &[[-3.8, 0.0], [3.8, 0.0], [3.8, 6.4], [-3.8, 6.4]], walls);
    site.block(canvas, [-4.2, 4.2], [6.2, 6.9], dim, dim);
    for (left, up) in [-2.9, -0.7, 1.5].into_iter().flat_map(|left| [(left, 1.6), (left, 4.0)]) {
        site.window(canvas, frame, [left, left + 1.4], [up, up + 1.1]);
    }
    site.bar(canvas, [-2.0, 6.9], [-2.0, 10.5], 0.25, dim);
}
