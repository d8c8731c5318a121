//! The panel that follows a flight: how it ended, each measure against its limit, and what to do next.

use std::ops::Range;

use super::tally::Tally;
use super::{Command, plot};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::job::Job;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::screens::hud::{Measure, headline};
use crate::app::widgets::{Cursor, Item, MARGIN, Ui, inset, speed};
use crate::flight::{self, Flight};
use crate::forecast::Debrief;
use crate::mission::Goals;
use crate::replay::Replay;
use crate::store::{Action, Filed};

/// The ending has the picture to itself for this long, and keys that were still flying choose nothing, s.
const DELAY_S: f32 = 0.9;
const FADE_S: f32 = 0.3;
const BUTTON_HEIGHT: f32 = 36.0;
const ROW_HEIGHT: f32 = 27.0;

pub(super) struct Outcome {
    pub replay: Replay,
    flight: Flight,
    tally: Option<Tally>,
    debrief: Job<Debrief>,
    cursor: Cursor,
    age: f32,
}

impl Outcome {
    pub fn new(flight: Flight, replay: Replay, goals: Goals, filed: Filed) -> Self {
        let landed = replay.verdict.outcome == flight::Outcome::Landed;
        let tally = landed.then(|| Tally::new(&flight, goals, &filed, replay.flown_by));
        let studied = replay.clone();
        let debrief = Job::start(move || Debrief::of(&studied));
        Self { replay, flight, tally, debrief, cursor: Cursor::default(), age: 0.0 }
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
        self.debrief.poll(context.patient);
        if self.age < DELAY_S {
            return None;
        }
        if let Some(tally) = &mut self.tally {
            tally.update(dt, &mut context.sounds);
        }
        let items = self.items();
        self.cursor.choose(input, &items, items.len().div_ceil(2), &mut context.sounds)
    }

    pub fn opacity(&self) -> f32 {
        ease(DELAY_S, DELAY_S + FADE_S, self.age)
    }

    /// Whether the best of the show is over.
    pub fn is_settled(&self) -> bool {
        self.age > 4.0
    }

    /// The part of the picture's width that the panel leaves to the scene.
    pub fn open_picture(&self, size: Vec2) -> Range<f32> {
        0.0..clear_of_panel(size).right() / size.x
    }

    pub fn draw(&self, ui: &mut Ui) {
        ui.faded(self.opacity(), |ui| {
            let panel = panel_area(ui.size);
            ui.panel(panel, 0.98);
            let roomy = panel.h > 590.0;
            let inside = inset(panel, if roomy { 30.0 } else { MARGIN });
            let (title, color) = headline(&self.replay.verdict);
            ui.text(title, inside.point() + vec2(0.0, 16.0), TextStyle::TITLE.color(color));

            let mut top = inside.y + 54.0;
            let advice =
                self.debrief().map_or("The coach is studying the flight…", |debrief| &debrief.advice);
            top += ui.paragraph(
                advice,
                vec2(inside.x, top),
                inside.w,
                TextStyle::BODY.sized(if roomy { 17.0 } else { 15.0 }),
            );
            top += if roomy { 14.0 } else { 6.0 };
            for measure in Measure::at_contact(&self.flight) {
                draw_measure(ui, &measure, Rect::new(inside.x, top - ROW_HEIGHT / 2.0, inside.w, ROW_HEIGHT));
                top += if roomy { ROW_HEIGHT + 4.0 } else { ROW_HEIGHT - 2.0 };
            }

            let buttons =
                Rect::new(inside.x, inside.bottom() - 2.0 * BUTTON_HEIGHT - 7.0, inside.w, BUTTON_HEIGHT);
            let rest = Rect::new(inside.x, top - 4.0, inside.w, buttons.y - top - 8.0);
            match (&self.tally, self.debrief()) {
                (Some(tally), debrief) => {
                    tally.draw(ui, rest, vec2(inside.right(), inside.y + 16.0), debrief)
                }
                (None, Some(debrief)) => plot::draw_descent(ui, rest, debrief),
                (None, None) => {}
            }
            let items = self.items();
            ui.menu(&items, self.cursor, buttons, items.len().div_ceil(2));
        });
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
    ui.text(measure.name, vec2(row.x, y), TextStyle::BODY.sized(15.0).color(Color::DIM));
    let bar = Rect::new(row.x + 92.0, y - 3.0, row.w - 300.0, 6.0);
    ui.gauge(bar, LIMIT_AT * (measure.value.abs() / measure.limit.max(1e-9)) as f32, color);
    let limit = vec2(bar.x + LIMIT_AT * bar.w, y);
    ui.line(limit - vec2(0.0, 8.0), limit + vec2(0.0, 8.0), 1.5, Color::TEXT.fade(0.85));
    ui.mark(vec2(bar.right() + 18.0, y), measure.safe);
    let value = format!("{}{}", speed(measure.value), measure.unit);
    ui.text(&value, vec2(row.right() - 84.0, y), TextStyle::STRONG.right().color(color));
    let limit = format!("limit {}", (measure.limit * 10.0).round() / 10.0);
    ui.text(&limit, vec2(row.right(), y), TextStyle::SMALL.right());
}
