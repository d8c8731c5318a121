//! A pad's supplies: a fuel tank at its left end, and crates at its right.

use super::{PadView, unit_m};
use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::app::view::decks::axes::hazy;
use crate::app::view::fleet::{Crate, cargo};
use crate::app::view::footing::on_deck;
use crate::app::view::frame::Frame;
use crate::flight::{Boat, World};

/// The distance from the pad's left end to the centre of the tank, and the tank's radius, in units.
const TANK_INSET: f32 = 4.6;
const TANK_RADIUS: f32 = 2.7;

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, view: &PadView) {
    if view.pad.fuel > 0.0 {
        draw_tank(canvas, frame, view);
    }
    if view.pad.cargo != 0.0 {
        for (place, number) in cargo::on_pad(frame.world, view.id, &frame.progress).enumerate() {
            Crate { number, at: waiting_place(frame.world, &view.surface, place), tilt: 0.0 }
                .draw(canvas, frame);
        }
    }
}

/// Returns the centre of a crate that waits on a pad. The stack is two wide, and `place` counts from its bottom.
pub fn waiting_place(world: &World, surface: &Boat, place: usize) -> Vec2 {
    let (reach, row) = (cargo::crate_reach(world), (place / 2) as f32);
    let across = -1.3 * unit_m(world, surface) - reach.x * (1.0 + 2.1 * (place % 2) as f32 + 0.35 * row);
    on_deck(surface, 1.0) + vec2(across, reach.y * (1.0 + 2.0 * row))
}

/// Where the hose leaves the tank.
pub fn tank_outlet(world: &World, surface: &Boat) -> Vec2 {
    on_deck(surface, -1.0) + vec2(TANK_INSET + 0.8 * TANK_RADIUS, 2.2) * unit_m(world, surface)
}

fn draw_tank(canvas: &mut Canvas, frame: &Frame, view: &PadView) {
    let site = view.deck.site(view.deck.at(TANK_INSET / view.deck.reach() - 1.0, 0.0));
    let (white, dim) = (hazy(frame, Color::WHITE).shade(1.15), hazy(frame, Color::hex(0x59618a)));
    let middle = TANK_RADIUS + 0.9;
    for side in [-1.0, 1.0] {
        site.bar(canvas, [side * 2.5, 0.0], [side * 2.2, middle], 0.45, dim);
    }
    site.bar(canvas, [0.0, middle], [0.0, middle + TANK_RADIUS + 0.6], 0.9, dim);
    let radii = Vec2::splat(TANK_RADIUS * site.unit());
    canvas
        .oval(site.at(0.0, middle), radii, |way| dim.mix(white, ease(-1.3, 0.7, 0.7 * way.x - 0.7 * way.y)));
    // The tank's logo is a drop, in the colour of the fuel gauge.
    let drop =
        [[0.0, 1.7], [-0.95, -0.1], [-0.95, -0.8], [-0.4, -1.35], [0.4, -1.35], [0.95, -0.8], [0.95, -0.1]];
    let at = site.at(0.0, middle);
    canvas.disc(at, 0.72 * radii.x, super::SLAB.mix(dim, 0.3));
    site.site(at).shape(canvas, &drop.map(|[across, up]| [0.9 * across, 0.9 * up]), |_, _| Color::ATTENTION);
}
