//! The world's left and right edges, which end a flight.

use crate::app::paint::{Color, ease, vec2};
use crate::app::ui::Ui;
use crate::app::view::FlightView;

/// An edge begins to glow when the rocket is within this many seconds of it, or this fraction of the world's width.
const EDGE_WARNING_S: f32 = 3.5;
const EDGE_WARNING_FRACTION: f32 = 0.09;
/// The player is told to turn back within this many seconds of an edge.
const TURN_BACK_S: f32 = 2.5;

/// Whether the rocket is drifting towards an edge, and will soon be there.
pub(super) fn is_heading_out(view: &FlightView) -> bool {
    let (rocket, world) = (&view.craft.pose.rocket, view.scenery.world.span());
    view.is_being_flown() && world.distance_to(rocket.x + f64::from(TURN_BACK_S) * rocket.vx) > 0.0
}

/// Marks the world's edges where they are in the picture, and warns of one that is near.
pub(super) fn draw_edges(ui: &mut Ui, view: &FlightView) {
    let camera = view.camera(ui.size);
    let (rocket, config) = (&view.craft.pose.rocket, view.scenery.world.config());
    let (width, height) = (config.world.width as f32, ui.size.y);
    for (edge, outward) in [(0.0, -1.0), (width, 1.0)] {
        let gap = (edge - rocket.x as f32) * outward - config.rocket.width as f32 / 2.0;
        let warning = (EDGE_WARNING_FRACTION * width)
            .min(200.0)
            .min(0.15 * ui.size.x / camera.zoom)
            .max(EDGE_WARNING_S * rocket.vx as f32 * outward);
        let strength = ease(warning, 0.15 * warning, gap);
        let x = camera.at(vec2(edge, 0.0)).x;
        // A very wide window can show more than the whole world, and then the edge is marked with dashes.
        if (2.0..ui.size.x - 2.0).contains(&x) {
            for dash in 0..(height / 18.0) as usize {
                let top = vec2(x, 18.0 * dash as f32);
                ui.line(top, top + vec2(0.0, 9.0), 1.2, Color::TEXT.fade(0.3));
            }
        }
        if strength > 0.0 && view.is_being_flown() {
            ui.grid(4, 2, |column, row| {
                let (inward, opacity) = [(0.0, 1.0), (4.0, 0.6), (30.0, 0.24), (110.0, 0.0)][column];
                (vec2(x - outward * inward, row as f32 * height), Color::UNSAFE.fade(opacity * strength))
            });
        }
    }
}
