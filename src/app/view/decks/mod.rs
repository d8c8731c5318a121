//! What can be landed on or lifted off from: the boat, the pads and the launch site. Each is drawn in layers.

mod axes;
mod boat;
mod launch_site;
mod pads;

pub(super) use axes::{DeckAxes, hazy};
pub(super) use launch_site::draw_launch_slab;
pub(crate) use pads::{tank_outlet, waiting_place};

use super::frame::Frame;
use crate::app::paint::Canvas;

/// Draws the structures that stand behind the craft and the land.
pub(super) fn draw_fittings(canvas: &mut Canvas, frame: &Frame) {
    launch_site::draw(canvas, frame);
    pads::draw_fittings(canvas, frame);
    boat::draw_fittings(canvas, frame);
}

/// Draws the solid slabs and the hull, in front of the craft.
pub(super) fn draw_bodies(canvas: &mut Canvas, frame: &Frame) {
    pads::draw_slabs(canvas, frame);
    boat::draw_hull(canvas, frame);
}

/// Draws the lamps and their reflections, in front of the water.
pub(super) fn draw_lights(canvas: &mut Canvas, frame: &Frame) {
    pads::draw_lights(canvas, frame);
    boat::draw_lights(canvas, frame);
}
