//! The instruments, shared by the flight screen and the replay viewer.

mod markers;
mod measures;
mod panel;

pub(super) use markers::{draw_ghost, draw_markers, lift_over_boat_marker};
pub(super) use measures::{Measure, headline};
pub(super) use panel::draw_panel;

use crate::app::paint::{Color, TextStyle, vec2};
use crate::app::widgets::{MARGIN, Ui};

/// A name and some lines of small print, in the top right corner.
pub(super) fn draw_heading(ui: &mut Ui, name: &str, lines: &[&str]) {
    let mut at = vec2(ui.size.x - MARGIN - 4.0, 35.0);
    ui.text_within(name, at, 280.0, TextStyle::HEADING.right().shadowed());
    at.y += 6.0;
    for line in lines {
        at.y += 21.0;
        ui.text(line, at, TextStyle::SMALL.color(Color::hex(0xd5d9ee)).right().shadowed());
    }
}
