//! The list of kept replays: the last flight, and each mission's best.

use super::hud::headline;
use super::viewer::{flight_name, flown_by};
use super::{Flying, Goto, Plan, Viewer};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::job::Job;
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::widgets::{Cursor, Hint, Ui, thousands};
use crate::store::{self, KeptReplay};

const ROW_PITCH: f32 = 58.0;

#[derive(Default)]
pub(crate) struct Replays {
    kept: Vec<KeptReplay>,
    reading: Job<Vec<KeptReplay>>,
    cursor: Cursor,
}

impl Replays {
    pub fn refresh(&mut self, context: &mut Context) {
        self.reading = context.disk.queue(|files| store::kept_replays(&files.folders));
        self.collect(context);
    }

    fn collect(&mut self, context: &mut Context) {
        context.poll(&mut self.reading);
        if let Some(kept) = self.reading.take() {
            self.kept = kept;
        }
    }

    pub fn update(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        self.collect(context);
        if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        }
        let watch = self.cursor.update(input, self.kept.len(), 1, &mut context.sounds);
        if !watch && !input.pressed(Button::Alternate) {
            return None;
        }
        let replay = self.kept.get(self.cursor.0)?.replay.as_ref();
        let replay = replay.inspect_err(|error| context.notices.warn(error.to_string())).ok()?.clone();
        Some(Goto::Open(match watch {
            true => Viewer::new(replay, context).into(),
            false => Flying::new(Plan::race(replay, context), context).into(),
        }))
    }

    pub fn draw(&self, ui: &mut Ui) {
        let page = ui.page("Replays", vec2(760.0, 600.0));
        let back = Hint(&[Button::Back], "back");
        if self.kept.is_empty() {
            let words =
                "Nothing here yet. Your last flight and your best landing on each mission are kept for you.";
            if !self.reading.is_running() {
                ui.paragraph(
                    words,
                    page.point() + vec2(0.0, 16.0),
                    page.w,
                    TextStyle::BODY.color(Color::DIM),
                );
            }
            return ui.hints(&[back]);
        }
        let shown = ui.pages(page, self.cursor, self.kept.len(), (page.h / ROW_PITCH) as usize);
        for (place, index) in shown.enumerate() {
            let area = Rect::new(page.x, page.y + place as f32 * ROW_PITCH, page.w, ROW_PITCH - 6.0);
            ui.slot(area, index, self.cursor);
            draw_row(ui, area, &self.kept[index]);
        }
        let choose = Hint(&[Button::Up, Button::Down], "choose");
        ui.hints(&[
            choose,
            Hint(&[Button::Confirm], "watch"),
            Hint(&[Button::Alternate], "race its ghost"),
            back,
        ]);
    }
}

fn draw_row(ui: &mut Ui, area: Rect, kept: &KeptReplay) {
    let (first, second) = (area.point() + vec2(16.0, 17.0), area.point() + vec2(16.0, 37.0));
    let replay = match &kept.replay {
        Ok(replay) => replay,
        Err(error) => {
            ui.text("Cannot be opened", first, TextStyle::STRONG.color(Color::UNSAFE));
            ui.text_within(&error.to_string(), second, area.w - 32.0, TextStyle::SMALL);
            return;
        }
    };
    let kind = if kept.is_last { "Last flight" } else { "Best" };
    ui.text_within(&format!("{kind}: {}", flight_name(replay)), first, area.w - 260.0, TextStyle::STRONG);
    let verdict = &replay.verdict;
    let facts = format!(
        "seed {}, {:.1} s, {} kg of fuel, {}",
        replay.seed,
        verdict.time,
        thousands(verdict.fuel_used),
        flown_by(replay)
    );
    ui.text_within(&facts, second, area.w - 210.0, TextStyle::SMALL);
    let (words, color) = headline(verdict);
    let words = if verdict.score > 0 { thousands(verdict.score) } else { words.into() };
    ui.text(&words, vec2(area.right() - 16.0, area.center().y), TextStyle::HEADING.right().color(color));
}
