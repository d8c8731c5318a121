//! The table of the best ten voyages.

use super::marks::place_color;
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::ui::{Block, MARGIN, Stack, Ui, thousands};
use crate::files::{BEST_KEPT, PastVoyage};

/// The right edges of the rank, score and legs columns, measured from the left of the table, in points.
const RANK: f32 = 20.0;
const SCORE: f32 = 104.0;
const LEGS: f32 = 152.0;
/// The widths of the date and seed columns, which are laid out from the right, in points.
const DATE_WIDTH: f32 = 104.0;
const SEED_WIDTH: f32 = 70.0;
/// A table narrower than this, in points, leaves out the date.
const ROOMY: f32 = 480.0;

pub(super) fn draw(ui: &mut Ui, area: Rect, best: &[PastVoyage]) {
    let row = |rank: usize| Block::growing(move |ui, area| draw_row(ui, area, rank, best.get(rank)));
    Stack::column()
        .padding(MARGIN, 14.0)
        .with(Block::line(30.0, "Your best ten", TextStyle::STRONG.sized(18.0)))
        .with(Block::new(26.0, |ui, area| {
            for (name, right) in
                [("SCORE", area.x + SCORE), ("LEGS", area.x + LEGS), ("NO.", seed_edge(area))]
            {
                ui.text(name, vec2(right, area.center().y), TextStyle::LABEL.right());
            }
        }))
        .with_all((0..BEST_KEPT).map(row))
        .draw_on_panel(ui, area, 0.8);
}

fn seed_edge(row: Rect) -> f32 {
    row.right() - if row.w >= ROOMY { DATE_WIDTH } else { 0.0 }
}

fn draw_row(ui: &mut Ui, area: Rect, rank: usize, past: Option<&PastVoyage>) {
    let (y, small) = (area.center().y, TextStyle::SMALL.right());
    ui.line(area.point(), vec2(area.right(), area.y), 1.0, Color::DIM.fade(0.12));
    ui.text(&(rank + 1).to_string(), vec2(area.x + RANK, y), small);
    let Some(past) = past else { return };
    let color = if rank == 0 { Color::ATTENTION } else { Color::TEXT };
    ui.text(&thousands(past.score), vec2(area.x + SCORE, y), TextStyle::STRONG.right().color(color));
    ui.text(&past.places.len().to_string(), vec2(area.x + LEGS, y), TextStyle::BODY.right());
    let seed = ui.text(&past.seed.to_string(), vec2(seed_edge(area), y), small);
    if area.w >= ROOMY {
        ui.text(&past.date, vec2(area.right(), y), small);
    }
    let left = area.x + LEGS + 16.0;
    let pitch =
        ((seed_edge(area) - seed.max(SEED_WIDTH) - left) / past.places.len().max(1) as f32).clamp(0.0, 12.0);
    for (leg, &place) in past.places.iter().enumerate() {
        let bar = Rect::new(left + leg as f32 * pitch, y - 5.0, 0.75 * pitch, 10.0);
        ui.gradient(bar, place_color(place), place_color(place).shade(0.7));
    }
}
