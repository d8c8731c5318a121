//! The panel of figures: what the engine can do now, and whether the config can be played.

use std::sync::Arc;

use super::PANEL_OPACITY;
use crate::app::job::Job;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::widgets::Ui;
use crate::config::Config;
use crate::flight::Flight;
use crate::playability::{Grade, Performance, Playability};

const ROW_HEIGHT: f32 = 21.0;
const PADDING: f32 = 14.0;

pub(super) struct Report {
    config: Config,
    answer: Job<Playability>,
    /// The job gives up once this is dropped.
    _interest: Arc<()>,
}

impl Report {
    pub fn start(config: &Config) -> Self {
        let (tried, interest) = (config.clone(), Arc::new(()));
        let wanted = Arc::downgrade(&interest);
        let answer = Job::start(move || Playability::assess(&tried, || wanted.strong_count() > 0));
        Self { config: config.clone(), answer, _interest: interest }
    }

    pub fn keep_up_with(&mut self, config: &Config, patient: bool) {
        if self.config != *config {
            *self = Self::start(config);
        }
        self.answer.poll(patient);
    }

    pub fn draw(&self, ui: &mut Ui, corner: Vec2, width: f32, flight: &Flight, is_paused: bool) {
        let answer = self.answer.result();
        let now = Performance::of(flight.config(), flight.rocket().fuel).rows();
        let full = Performance::of(&self.config, self.config.rocket.fuel).rows();
        let landings = answer.into_iter().flat_map(Playability::landings);
        let is_newer = self.config != *flight.config();
        let state = match flight.verdict() {
            Some(_) => "ENDED IN",
            None if is_paused => "PAUSED AT",
            None => "NOW, AT",
        };
        let moment = format!("{state} TICK {}", flight.tick());
        let sections = [
            (moment.as_str(), now.to_vec()),
            (
                if is_newer { "AS SAVED, FOR THE NEXT FLIGHT" } else { "THIS CONFIG, WITH A FULL TANK" },
                full.into_iter().chain(landings).collect(),
            ),
        ];
        let conclusion = answer.map_or("The pilots are trying it…".into(), Playability::conclusion);
        let style = TextStyle::SMALL.color(match answer.map(|answer| &answer.grade) {
            Some(Grade::Playable) => Color::SAFE,
            Some(Grade::Hard(_)) => Color::ATTENTION,
            Some(Grade::Unplayable(_)) => Color::UNSAFE,
            Some(Grade::Unknown) | None => Color::DIM,
        });

        let inside = width - 2.0 * PADDING;
        let rows: f32 = sections.iter().map(|(_, rows)| (rows.len() + 1) as f32 * ROW_HEIGHT + 7.0).sum();
        let prose = ui.wrap(&conclusion, inside, style).len() as f32 * style.line_height();
        ui.panel(Rect::new(corner.x, corner.y, width, rows + prose + 20.0), PANEL_OPACITY);
        let mut at = corner + vec2(PADDING, 20.0);
        for (title, rows) in &sections {
            ui.text_within(title, at, inside, TextStyle::LABEL.sized(12.0).color(super::OUTLINE));
            for (name, value) in rows {
                at.y += ROW_HEIGHT;
                let taken = ui.text(value, at + vec2(inside, 0.0), TextStyle::STRONG.sized(14.0).right());
                ui.text_within(name, at, inside - taken - 6.0, TextStyle::SMALL);
            }
            at.y += ROW_HEIGHT + 7.0;
        }
        ui.paragraph(&conclusion, at, inside, style);
    }
}
