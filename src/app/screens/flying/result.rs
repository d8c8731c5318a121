//! The panel that follows a flight: how it ended, each measure against its limit, and what to do next.

use super::tally::Tally;
use super::{Command, plot};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::job::Job;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::screens::hud::{Measure, Quantity, headline};
use crate::app::widgets::{Block, Cursor, Item, MARGIN, Stack, Ui, speed};
use crate::flight::{Flight, Outcome};
use crate::forecast::Debrief;
use crate::mission::Goals;
use crate::replay::Replay;
use crate::store::{Action, Filed};

/// The ending has the picture to itself for this long, and keys that were still flying choose nothing, s.
const DELAY_S: f32 = 0.9;
const FADE_S: f32 = 0.3;
const BUTTON_HEIGHT: f32 = 36.0;

pub(super) struct ResultPanel {
    pub replay: Replay,
    flight: Flight,
    tally: Option<Tally>,
    filing: Job<Filed>,
    debrief: Job<Debrief>,
    cursor: Cursor,
    age: f32,
}

impl ResultPanel {
    pub fn new(
        flight: Flight,
        replay: Replay,
        goals: Goals,
        filing: Job<Filed>,
        debrief: Job<Debrief>,
    ) -> Self {
        let tally =
            (replay.verdict.outcome == Outcome::Landed).then(|| Tally::new(&flight, goals, replay.flown_by));
        Self { replay, flight, tally, filing, debrief, cursor: Cursor::default(), age: 0.0 }
    }

    pub fn debrief(&self) -> Option<&Debrief> {
        self.debrief.result()
    }

    fn items(&self) -> Vec<Item<Command>> {
        let can_be_saved = self.debrief().is_some_and(|debrief| debrief.last_chance.is_some());
        let mut items = vec![
            Item::keyed(Command::Retry, "Fly again", Button::Bound(Action::Retry)),
            Item::keyed(Command::NewFlight, "New flight", Button::Bound(Action::NewFlight)),
            Item::keyed(Command::Watch, "Watch", Button::Watch),
            Item::keyed(Command::Leave, "Leave", Button::Back),
        ];
        if can_be_saved {
            items.insert(1, Item::keyed(Command::TakeOver, "Take over", Button::TakeOver));
            items.insert(2, Item::keyed(Command::ShowSave, "Show the save", Button::ShowSave));
        }
        items
    }

    pub fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Command> {
        self.age += dt;
        context.poll(&mut self.debrief);
        context.poll(&mut self.filing);
        if self.age < DELAY_S {
            return None;
        }
        if let Some(tally) = &mut self.tally {
            tally.update(self.filing.take(), dt, &mut context.sounds);
        }
        let items = self.items();
        self.cursor.choose(input, &items, items.len().div_ceil(2), &mut context.sounds)
    }

    /// They are gone before the panel comes, which may take their place.
    pub fn instruments_opacity(&self) -> f32 {
        ease(DELAY_S, DELAY_S - FADE_S, self.age)
    }

    fn opacity(&self) -> f32 {
        ease(DELAY_S, DELAY_S + FADE_S, self.age)
    }

    /// Whether the best of the show is over.
    pub fn is_settled(&self) -> bool {
        self.age > 4.0
    }

    pub fn draw(&self, ui: &mut Ui) {
        let panel = panel_area(ui.size);
        let (padding, text_size, pitch, gap) =
            if panel.h > 590.0 { (30.0, 17.0, 31.0, 11.0) } else { (MARGIN, 15.0, 25.0, 4.0) };
        let (title, color) = headline(&self.replay.verdict);
        let advice = match self.debrief() {
            Some(debrief) => &debrief.advice,
            None if self.debrief.is_running() => "The coach is studying the flight…",
            None => "",
        };
        let measures = Measure::at_the_end(&self.flight);
        let items = self.items();
        let column = Stack::column()
            .padding(padding, padding)
            .with(Block::new(32.0, |ui, area| {
                let width = ui.text(title, vec2(area.x, area.center().y), TextStyle::TITLE.color(color));
                let rest = Rect { x: area.x + width, w: area.w - width, ..area };
                self.tally.iter().for_each(|tally| tally.draw_total(ui, rest));
            }))
            .with(Block::space(10.5))
            .with(Block::paragraph(ui, advice, panel.w - 2.0 * padding, TextStyle::BODY.sized(text_size)))
            .with(Block::space(gap))
            .with_all(
                measures.iter().map(|measure| Block::new(pitch, |ui, row| draw_measure(ui, measure, row))),
            )
            .with(Block::space(pitch / 2.0 - 4.0))
            .with(Block::growing(|ui, area| match (&self.tally, self.debrief()) {
                (Some(tally), debrief) => tally.draw(ui, area, debrief),
                (None, Some(debrief)) => plot::draw_descent(ui, area, debrief),
                (None, None) => {}
            }))
            .with(Block::space(12.0))
            .with(Block::menu(&items, self.cursor, BUTTON_HEIGHT, items.len().div_ceil(2)));
        ui.faded(self.opacity(), |ui| column.draw_on_panel(ui, panel, 0.98));
    }
}

/// The room beside the panel, or below it in a tall window.
pub(super) fn clear_of_panel(size: Vec2) -> Rect {
    let panel = panel_area(size);
    if is_tall(size) {
        return Rect::new(0.0, panel.bottom(), size.x, size.y - panel.bottom());
    }
    Rect::new(0.0, 0.0, panel.x, size.y)
}

fn is_tall(size: Vec2) -> bool {
    size.y > 1.25 * size.x
}

/// Beside the scene, or above it in a tall window.
fn panel_area(size: Vec2) -> Rect {
    let panel = vec2((0.46 * size.x).clamp(540.0, 600.0), (size.y - 28.0).min(640.0));
    if is_tall(size) {
        return Rect::new((size.x - panel.x) / 2.0, 2.0 * MARGIN, panel.x, panel.y);
    }
    let margin = (0.1 * (size.x - 700.0)).clamp(14.0, 44.0);
    Rect::new(size.x - margin - panel.x, (size.y - panel.y) / 2.0, panel.x, panel.y)
}

/// A bar on which the limit always falls in the same place.
fn draw_measure(ui: &mut Ui, measure: &Measure, row: Rect) {
    const LIMIT_AT: f32 = 0.6;
    let (y, color) = (row.center().y, Color::safe_if(measure.safe));
    ui.text(measure.name(), vec2(row.x, y), TextStyle::BODY.sized(15.0).color(Color::DIM));
    let bar = Rect::new(row.x + 92.0, y - 3.0, row.w - 300.0, 6.0);
    let used = if measure.quantity == Quantity::Descent { measure.value } else { measure.value.abs() };
    ui.gauge(bar, LIMIT_AT * (used / measure.limit.max(1e-9)) as f32, color);
    let limit = vec2(bar.x + LIMIT_AT * bar.w, y);
    ui.line(limit - vec2(0.0, 8.0), limit + vec2(0.0, 8.0), 1.5, Color::TEXT.fade(0.85));
    ui.mark(vec2(bar.right() + 18.0, y), measure.safe);
    let value = measure.unit().after(&speed(measure.value));
    ui.text(&value, vec2(row.right() - 84.0, y), TextStyle::STRONG.right().color(color));
    let limit = format!("limit {}", (measure.limit * 10.0).round() / 10.0);
    ui.text(&limit, vec2(row.right(), y), TextStyle::SMALL.right());
}
