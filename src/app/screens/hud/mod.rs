//! What is written over a flight, shared by the flight screen and the replay viewer.

mod banner;
mod coach;
mod edges;
mod ghost;
mod instruments;
mod lives;
mod map;
mod measures;
mod readout;
mod speech;
mod targets;

pub(super) use banner::Banner;
pub(crate) use coach::Coach;
pub(super) use ghost::Ghost;
pub(super) use instruments::draw_instruments;
pub(super) use lives::{LIVES_WIDTH, draw_lives};
pub(super) use map::Map;
pub(super) use measures::{Measure, MeasureKind};
pub(super) use readout::draw_readout;
pub(super) use speech::draw_speeches;
pub(super) use targets::{deck_title, draw_deck_labels, draw_target_marker, lift_over_target_marker};

use crate::app::paint::{Color, Rect, Region, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, Stack, Ui, inset};
use crate::app::view::FlightView;

const HEADING_WIDTH: f32 = 260.0;
/// The distance from the window's edge to a corner panel, in points.
const CORNER_MARGIN: f32 = 14.0;
const PANEL_OPACITY: f32 = 0.78;

/// Draws the picture, and keeps what is drawn after it off the rocket, its target and the row of keys.
pub(super) fn draw_view(ui: &mut Ui, view: &FlightView, ghost: Option<&Ghost>) {
    let ghost = ghost.map(|ghost| ghost.craft(view, ui.size));
    view.draw(ui, ghost.as_slice());
    keep_in_sight(ui, view.rocket_area(ui.size), Region::Rocket);
    view.load_area(ui.size).into_iter().for_each(|load| ui.keep_in_sight(inset(load, -3.0)));
    if let Some(target) = view.target_area(ui.size).filter(|_| targets::is_in_sight(ui, view)) {
        keep_in_sight(ui, target, Region::Target);
    }
    ui.keep_clear(ui.hints_area());
    edges::draw_edges(ui, view);
}

pub(super) fn keep_in_sight(ui: &mut Ui, area: Rect, subject: Region) {
    ui.note(area, || subject);
    ui.keep_in_sight(inset(area, -3.0));
}

/// Draws a name and some lines of small print in the top right corner. `below` is an optional block to go
/// under them, with its width.
pub(super) fn draw_heading(ui: &mut Ui, name: &str, lines: &[&str], below: Option<(f32, Block)>) {
    const PADDING: Vec2 = vec2(14.0, 7.0);
    let title = TextStyle::HEADING.right();
    let small = TextStyle::SMALL.color(Color::hex(0xd5d9ee)).right();
    let (least, below) = below.unzip();
    let widths = lines.iter().map(|line| ui.measure(line, small)).chain(least);
    // The width goes up in steps, so that a running clock does not make the panel twitch.
    let width = (widths.fold(ui.measure(name, title).min(HEADING_WIDTH), f32::max) / 12.0).ceil() * 12.0;
    let column = Stack::column()
        .padding(PADDING.x, PADDING.y)
        .with(Block::line(28.0, name, title))
        .with_all(lines.iter().map(|&line| Block::line(20.0, line, small)))
        .with_all(below);
    let width = width + 2.0 * PADDING.x;
    let home = Rect::new(ui.size.x - CORNER_MARGIN - width, CORNER_MARGIN, width, column.length());
    ui.pin(home, |ui| column.draw_on_panel(ui, home, PANEL_OPACITY));
}
