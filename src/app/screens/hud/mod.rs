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
mod route;
mod targets;

pub(super) use banner::Banner;
pub(crate) use coach::Coach;
pub(super) use ghost::{Ghost, Rival};
pub(super) use instruments::draw_instruments;
pub(super) use lives::{LIVES_WIDTH, draw_lives};
pub(super) use map::Map;
pub(super) use measures::{Measure, MeasureKind};
pub(super) use readout::draw_readout;
pub(super) use route::draw_route;
pub(super) use targets::{deck_title, draw_deck_labels, draw_target_marker, lift_over_target_marker};

use crate::app::paint::{Color, Rect, Region, TextStyle};
use crate::app::ui::{Block, MARGIN, PanelId, Stack, Ui, inset};
use crate::app::view::FlightView;

const HEADING_WIDTH: f32 = 280.0;

/// Draws the picture, and keeps what is drawn after it off the rocket, its target and the row of keys.
pub(super) fn draw_view(ui: &mut Ui, view: &FlightView, ghost: Option<&Ghost>) {
    let ghost = ghost.map(|ghost| ghost.craft(view, ui.size));
    view.draw(ui, ghost.as_slice());
    keep_in_sight(ui, view.rocket_area(ui.size), Region::Rocket);
    view.load_area(ui.size).into_iter().for_each(|load| ui.keep_clear(inset(load, -3.0)));
    if let Some(target) = view.target_area(ui.size).filter(|_| targets::is_in_sight(ui, view)) {
        keep_in_sight(ui, target, Region::Target);
    }
    ui.keep_clear(ui.hints_area());
    edges::draw_edges(ui, view);
}

pub(super) fn keep_in_sight(ui: &mut Ui, area: Rect, subject: Region) {
    ui.note(area, || subject);
    ui.keep_clear(inset(area, -3.0));
}

/// Draws a name and some lines of small print in the top right corner. `below` is an optional block to go
/// under them, with its width.
pub(super) fn draw_heading(ui: &mut Ui, name: &str, lines: &[&str], below: Option<(f32, Block)>) {
    let title = TextStyle::HEADING.right().shadowed();
    let small = TextStyle::SMALL.color(Color::hex(0xd5d9ee)).right().shadowed();
    let (least, below) = below.unzip();
    let widths = lines.iter().map(|line| ui.measure(line, small)).chain(least);
    let width = widths.fold(ui.measure(name, title).min(HEADING_WIDTH), f32::max).ceil();
    let column = Stack::column()
        .with(Block::line(30.0, name, title))
        .with(Block::space(1.5))
        .with_all(lines.iter().map(|&line| Block::line(21.0, line, small)))
        .with_all(below);
    let home = Rect::new(ui.size.x - MARGIN - 4.0 - width, MARGIN, width, column.length());
    if let Some(spot) = ui.place(PanelId::Heading, &[home]) {
        spot.draw(ui, |ui, area| column.draw(ui, area));
    }
}
