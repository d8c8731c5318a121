//! The figures behind a result: each measure against its limit, the parts of the score, and the charts.

use super::{FlightCommand, FlightSummary, ResultPanel, plot};
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::screens::hud::{Measure, MeasureKind};
use crate::app::ui::{Block, Item, MARGIN, Stack, Ui, headline, speed, stopwatch, thousands};
use crate::coach::Debrief;
use crate::flight::PART_POINTS;

const BUTTON_HEIGHT: f32 = 36.0;

/// The number of columns of buttons. The buttons fill two rows, or three if their labels would not fit in two.
pub(super) fn columns(items: &[Item<FlightCommand>]) -> usize {
    items.len().div_ceil(2).min(3)
}

pub(super) fn draw(ui: &mut Ui, panel: Rect, result: &ResultPanel, items: &[Item<FlightCommand>]) {
    let FlightSummary { replay, flight, celebration, ranking, shows_seed, .. } = &result.summary;
    let (padding, text_size, pitch, gap) =
        if panel.h > 590.0 { (30.0, 17.0, 31.0, 11.0) } else { (MARGIN, 15.0, 25.0, 4.0) };
    let (title, color) = headline(&replay.verdict);
    let measures = Measure::at_the_end(flight);
    let style = TextStyle::BODY.sized(text_size);
    ui.keep_clear(panel);
    Stack::column()
        .padding(padding, padding)
        .with(Block::new(32.0, |ui, area| {
            ui.text(title, vec2(area.x, area.center().y), TextStyle::TITLE.color(color));
            let right = vec2(area.right(), area.center().y);
            let seed = if *shows_seed { format!("seed {}   ", replay.seed) } else { String::new() };
            let facts = seed + &stopwatch(flight.time());
            ui.text_within(&facts, right + vec2(0.0, 6.0), 0.42 * area.w, TextStyle::SMALL.right());
        }))
        .with(Block::space(10.5))
        .with(Block::paragraph(ui, result.advice(), panel.w - 2.0 * padding, style))
        .with(Block::space(gap))
        .with_all(measures.iter().map(|measure| Block::new(pitch, |ui, row| draw_measure(ui, measure, row))))
        .with(Block::space(pitch / 2.0 - 4.0))
        .with(Block::growing(|ui, area| match (celebration, result.debrief()) {
            (Some(_), _) if !ranking.sections.is_empty() => plot::draw_sections(ui, area, &ranking.sections),
            (Some(_), debrief) => draw_score(ui, area, &result.summary, debrief),
            (None, Some(debrief)) => plot::draw_descent(ui, area, debrief),
            (None, None) => {}
        }))
        .with(Block::space(12.0))
        .with(Block::menu(items, result.cursor, BUTTON_HEIGHT, columns(items)))
        .draw_on_panel(ui, panel, 0.98);
}

/// Draws the parts of the score and, if there is room, a chart of where the fuel went.
fn draw_score(ui: &mut Ui, area: Rect, summary: &FlightSummary, debrief: Option<&Debrief>) {
    let score = summary.flight.score();
    let parts = [
        ("LANDING", score.landing),
        ("SOFT TOUCH", score.softness),
        ("AIM", score.centring),
        ("FUEL", score.fuel),
    ];
    let parts = parts.into_iter().chain((score.bonus > 0).then_some(("BONUS", score.bonus)));
    let cells = parts.map(|(name, points)| {
        Block::growing(move |ui, cell| {
            ui.text(name, cell.point() + vec2(0.0, 8.0), TextStyle::LABEL);
            ui.text(&thousands(points), cell.point() + vec2(0.0, 30.0), TextStyle::HEADING);
            let fraction = points as f32 / PART_POINTS as f32;
            ui.gauge(Rect { y: cell.y + 46.0, h: 5.0, ..cell }, fraction, Color::ATTENTION);
        })
    });
    Stack::column()
        .with(Block::new(52.0, |ui, row| Stack::row().gap(14.0).with_all(cells).draw(ui, row)))
        .with(Block::growing(|ui, rest| {
            if let Some(debrief) = debrief.filter(|_| rest.h > 104.0) {
                let chart = Rect { y: rest.center().y - 14.0, ..rest };
                ui.text("WHERE THE FUEL WENT", chart.point() - vec2(0.0, 14.0), TextStyle::LABEL);
                plot::draw_fuel(ui, chart, debrief, summary.par_fuel);
            }
        }))
        .draw(ui, area);
}

/// Draws a measure as a bar, which is scaled so that the limit is in the same place on every bar.
fn draw_measure(ui: &mut Ui, measure: &Measure, row: Rect) {
    const LIMIT_AT: f32 = 0.6;
    let (y, color) = (row.center().y, Color::safe_if(measure.safe));
    ui.text(measure.name(), vec2(row.x, y), TextStyle::BODY.sized(15.0).color(Color::DIM));
    let bar = Rect::new(row.x + 92.0, y - 3.0, row.w - 300.0, 6.0);
    let used = if measure.kind == MeasureKind::Descent { measure.value } else { measure.value.abs() };
    ui.gauge(bar, LIMIT_AT * (used / measure.limit.max(1e-9)) as f32, color);
    let limit = vec2(bar.x + LIMIT_AT * bar.w, y);
    ui.line(limit - vec2(0.0, 8.0), limit + vec2(0.0, 8.0), 1.5, Color::TEXT.fade(0.85));
    ui.mark(vec2(bar.right() + 18.0, y), measure.safe);
    let value = measure.unit().after(&speed(measure.value));
    ui.text(&value, vec2(row.right() - 84.0, y), TextStyle::STRONG.right().color(color));
    let limit = format!("max {}", (measure.limit * 10.0).round() / 10.0);
    ui.text(&limit, vec2(row.right(), y), TextStyle::SMALL.right());
}
