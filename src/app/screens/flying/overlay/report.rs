//! The panel of figures: what the engine can do now, and whether the config can be played.

use super::PANEL_OPACITY;
use crate::app::job::{Job, Jobs};
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::ui::{Block, MARGIN, PanelId, Stack, Ui};
use crate::coach::playability::{Grade, Performance, Playability};
use crate::config::Config;
use crate::flight::Flight;

const ROW_HEIGHT: f32 = 21.0;
const PADDING: f32 = 14.0;

pub(super) struct PlayabilityReport {
    config: Config,
    answer: Job<Playability>,
}

impl PlayabilityReport {
    pub fn start(config: &Config) -> Self {
        let tried = config.clone();
        let answer = Job::start(move |budget| Playability::assess(&tried, 1, None, budget, |_| {}));
        Self { config: config.clone(), answer }
    }

    pub fn keep_up_with(&mut self, config: Config, jobs: &mut Jobs) {
        if self.config != config {
            *self = Self::start(&config);
        }
        jobs.poll(&mut self.answer);
    }

    pub fn draw(&self, ui: &mut Ui, width: f32, flight: &Flight, is_paused: bool) {
        let answer = self.answer.result();
        let now = Performance::loaded(flight.config(), flight.rocket().fuel, flight.rocket().cargo).rows();
        let full = Performance::of(&self.config, self.config.rocket.fuel).rows();
        let landings = answer.into_iter().flat_map(Playability::landings);
        let is_newer = self.config != *flight.config();
        let state = match flight.verdict() {
            Some(_) => "ENDED IN",
            None if is_paused => "PAUSED AT",
            None => "NOW, AT",
        };
        let moment = format!("{state} TICK {}", flight.tick());
        let config_title = if is_newer { "AS SAVED, NEXT FLIGHT" } else { "THIS CONFIG, FULL TANK" };
        let sections =
            [(moment.as_str(), now.to_vec()), (config_title, full.into_iter().chain(landings).collect())];
        let pending = if self.answer.is_running() { "The pilots are trying it…" } else { "" };
        let conclusion = answer.map_or(pending.into(), Playability::conclusion);
        let style = TextStyle::SMALL.color(match answer.map(|answer| &answer.grade) {
            Some(Grade::Playable) => Color::SAFE,
            Some(Grade::Hard(_)) => Color::ATTENTION,
            Some(Grade::Unplayable(_)) => Color::UNSAFE,
            Some(Grade::Unrated | Grade::Unknown) | None => Color::DIM,
        });

        let mut column = Stack::column().padding(PADDING, 9.5);
        for (title, rows) in &sections {
            column =
                column
                    .with(Block::line(ROW_HEIGHT, *title, TextStyle::LABEL.color(super::OUTLINE)))
                    .with_all(rows.iter().map(|(name, value)| {
                        Block::new(ROW_HEIGHT, |ui, row| draw_row(ui, row, name, value))
                    }))
                    .with(Block::space(7.0));
        }
        let column = column.with(Block::paragraph(ui, conclusion, width - 2.0 * PADDING, style));
        let home = Rect::new(ui.size.x - MARGIN - width, 104.0, width, column.length());
        if let Some(spot) = ui.place_near(PanelId::Report, home) {
            spot.draw(ui, |ui, area| column.draw_on_panel(ui, area, PANEL_OPACITY));
        }
    }
}

fn draw_row(ui: &mut Ui, row: Rect, name: &str, value: &str) {
    let taken = ui.text(value, vec2(row.right(), row.center().y), TextStyle::STRONG.sized(14.0).right());
    ui.text_within(name, vec2(row.x, row.center().y), row.w - taken - 6.0, TextStyle::SMALL);
}
