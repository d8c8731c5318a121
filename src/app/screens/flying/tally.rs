//! After a landing: the score, counted up part by part, and the three stars with what each needs.

use super::plot;
use super::star_text::{self, Star};
use crate::app::audio::Sound;
use crate::app::paint::{Color, Rect, TextStyle, ease, vec2};
use crate::app::widgets::{Block, Stack, Ui, thousands};
use crate::flight::{Flight, PART_POINTS};
use crate::forecast::Debrief;
use crate::mission::Goals;
use crate::replay::FlownBy;
use crate::store::Filed;

/// How long the parts take to count, and each star to arrive, s.
const COUNTED_S: f32 = 1.28;
const STAR_S: f32 = 0.3;
const TICK_S: f32 = 0.06;
const STAR_TEXT: TextStyle = TextStyle::BODY.sized(15.0);

pub(super) struct Tally {
    /// The four parts, and then what a pad's bonus adds, if anything.
    parts: Vec<(&'static str, u32)>,
    stars: [Star; 3],
    flown_by: FlownBy,
    /// `None` until the flight has been saved.
    filed: Option<Filed>,
    par_fuel: Option<f64>,
    age: f32,
}

impl Tally {
    pub fn new(flight: &Flight, goals: Goals, flown_by: FlownBy) -> Self {
        let score = flight.score();
        Self {
            parts: [
                ("LANDING", score.landing),
                ("SOFTNESS", score.softness),
                ("CENTRING", score.centring),
                ("FUEL", score.fuel),
            ]
            .into_iter()
            .chain((score.bonus > 0).then_some(("BONUS", score.bonus)))
            .collect(),
            stars: star_text::stars(flight, &goals),
            flown_by,
            filed: None,
            par_fuel: goals.par_fuel,
            age: 0.0,
        }
    }

    fn is_new_best(&self) -> bool {
        self.filed.as_ref().is_some_and(|filed| filed.is_new_best)
    }

    /// Stars light only if they go into the records.
    fn is_lit(&self, number: usize) -> bool {
        self.stars[number].earned && self.filed.as_ref().is_some_and(|filed| filed.previous.is_some())
    }

    /// What the score means for the records.
    fn standing(&self) -> String {
        let Some(filed) = &self.filed else { return String::new() };
        match (filed.previous, self.flown_by) {
            _ if filed.is_new_best => "NEW BEST".into(),
            (Some(record), _) => format!("best {}", thousands(record.best_score)),
            (None, FlownBy::PLAYER) => "own config: no record".into(),
            (None, FlownBy::Practice) => "practice: no record".into(),
            (None, _) => "with a pilot: no record".into(),
        }
    }

    pub fn update(&mut self, filed: Option<Filed>, dt: f32, sounds: &mut Vec<Sound>) {
        self.filed = filed.or(self.filed.take());
        let before = self.age;
        self.age += dt;
        let passes = |time: f32| before < time && time <= self.age;
        if self.age < COUNTED_S && (before / TICK_S).floor() < (self.age / TICK_S).floor() {
            sounds.push(Sound::ScoreTick);
        }
        let arriving = (0..3).filter(|&number| self.is_lit(number) && passes(arrival(number)));
        sounds.extend(arriving.map(|_| Sound::Star));
        sounds.extend((self.is_new_best() && passes(arrival(3))).then_some(Sound::NewBest));
    }

    /// The points of one part that have been counted so far.
    fn counted(&self, part: usize) -> f32 {
        (self.parts[part].1 as f32
            * (self.age / COUNTED_S * self.parts.len() as f32 - part as f32).clamp(0.0, 1.0))
        .round()
    }

    /// At the right of `area`.
    pub fn draw_total(&self, ui: &mut Ui, area: Rect) {
        let total: f32 = (0..self.parts.len()).map(|part| self.counted(part)).sum();
        let right = vec2(area.right(), area.center().y);
        let width = ui.text(&thousands(total), right, TextStyle::TITLE.right());
        ui.faded(ease(arrival(3) - 0.1, arrival(3), self.age), |ui| {
            let style =
                if self.is_new_best() { TextStyle::STRONG.color(Color::ATTENTION) } else { TextStyle::SMALL };
            ui.text(&self.standing(), right + vec2(-width - 14.0, 6.0), style.right());
        });
    }

    /// The parts, where the fuel went if there is room, and the stars.
    pub fn draw(&self, ui: &mut Ui, area: Rect, debrief: Option<&Debrief>) {
        let part = |number: usize| {
            Block::growing(move |ui, cell| {
                ui.text(self.parts[number].0, cell.point() + vec2(0.0, 8.0), TextStyle::LABEL);
                ui.text(&thousands(self.counted(number)), cell.point() + vec2(0.0, 30.0), TextStyle::HEADING);
                let share = self.counted(number) / PART_POINTS as f32;
                ui.gauge(Rect { y: cell.y + 46.0, h: 5.0, ..cell }, share, Color::ATTENTION);
            })
        };
        let pitch = (0.11 * area.h).clamp(23.0, 32.0);
        let stars: Vec<_> = match self.flown_by {
            FlownBy::PLAYER | FlownBy::Practice => (0..self.stars.len())
                .map(|number| Block::new(pitch, move |ui, row| self.draw_star(ui, row, number)))
                .collect(),
            _ => vec![Block::line(
                pitch,
                "Stars are for landings that you fly yourself.",
                STAR_TEXT.color(Color::DIM),
            )],
        };
        Stack::column()
            .with(Block::new(52.0, |ui, row| {
                Stack::row().gap(16.0).with_all((0..self.parts.len()).map(part)).draw(ui, row)
            }))
            .with(Block::growing(|ui, between| {
                if let Some(debrief) = debrief.filter(|_| between.h > 84.0) {
                    plot::draw_fuel(
                        ui,
                        Rect { y: between.center().y - 26.0, ..between },
                        debrief,
                        self.par_fuel,
                    );
                }
            }))
            .with_all(stars)
            .draw(ui, area);
    }

    /// A goal that was met, on a flight that sets no record, gets a tick in place of its star.
    fn draw_star(&self, ui: &mut Ui, row: Rect, number: usize) {
        let (star, at) = (&self.stars[number], vec2(row.x + 13.0, row.center().y));
        let since = self.age - arrival(number);
        let is_met = star.earned && since > 0.0;
        if is_met && !self.is_lit(number) {
            ui.mark(at, true);
        } else {
            let pop = if is_met { ease(STAR_S, 0.0, since) } else { 0.0 };
            ui.star(at, 11.0 * (1.0 + 0.6 * pop), is_met);
        }
        let style = STAR_TEXT.color(if is_met { Color::TEXT } else { Color::DIM });
        ui.text_within(&star.words, at + vec2(26.0, 1.0), row.w - 40.0, style);
    }
}

/// When a star arrives, s. The word on the record comes as a fourth.
fn arrival(number: usize) -> f32 {
    COUNTED_S + STAR_S * (number as f32 + 0.5)
}
