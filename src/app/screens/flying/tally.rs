//! After a landing: the score, counted up part by part, and the three stars with what each needs.

use super::plot;
use super::star_text::{self, Star};
use crate::app::audio::Sound;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::widgets::{Ui, thousands};
use crate::flight::{Flight, PART_POINTS};
use crate::forecast::Debrief;
use crate::mission::Goals;
use crate::replay::FlownBy;
use crate::store::Filed;

/// How long each part takes to count, and each star to arrive, s.
const PART_S: f32 = 0.32;
const STAR_S: f32 = 0.3;
const COUNTED_S: f32 = 4.0 * PART_S;
const TICK_S: f32 = 0.06;

pub(super) struct Tally {
    parts: [(&'static str, u32); 4],
    stars: [Star; 3],
    /// What the score means for the records.
    standing: String,
    is_new_best: bool,
    par_fuel: Option<f64>,
    age: f32,
}

impl Tally {
    pub fn new(flight: &Flight, goals: Goals, filed: &Filed, flown_by: FlownBy) -> Self {
        let score = flight.score();
        let standing = match (filed.previous, flown_by) {
            _ if filed.is_new_best => "NEW BEST".into(),
            (Some(record), _) => format!("best {}", thousands(record.best_score)),
            (None, FlownBy::PLAYER) => "changed mission: no record".into(),
            (None, FlownBy::Practice) => "practice: no record".into(),
            (None, _) => "with a pilot: no record".into(),
        };
        Self {
            parts: [
                ("LANDING", score.landing),
                ("SOFTNESS", score.softness),
                ("CENTRING", score.centring),
                ("FUEL", score.fuel),
            ],
            stars: star_text::stars(flight, &goals),
            standing,
            is_new_best: filed.is_new_best,
            par_fuel: goals.par_fuel,
            age: 0.0,
        }
    }

    pub fn update(&mut self, dt: f32, sounds: &mut Vec<Sound>) {
        let before = self.age;
        self.age += dt;
        let passes = |time: f32| before < time && time <= self.age;
        if self.age < COUNTED_S && (before / TICK_S).floor() < (self.age / TICK_S).floor() {
            sounds.push(Sound::ScoreTick);
        }
        let arriving = (0..3).filter(|&number| self.stars[number].earned && passes(arrival(number)));
        sounds.extend(arriving.map(|_| Sound::Star));
        sounds.extend((self.is_new_best && passes(arrival(3))).then_some(Sound::NewBest));
    }

    /// The parts and the stars go in `area`, and the total ends at `total_at`.
    pub fn draw(&self, ui: &mut Ui, area: Rect, total_at: Vec2, debrief: Option<&Debrief>) {
        let counted = |number: usize| {
            let share = (self.age / PART_S - number as f32).clamp(0.0, 1.0);
            (self.parts[number].1 as f32 * share).round()
        };
        let total: f32 = (0..4).map(counted).sum();
        let width = ui.text(&thousands(total), total_at, TextStyle::TITLE.right());
        ui.faded(ease(arrival(3) - 0.1, arrival(3), self.age), |ui| {
            let style =
                if self.is_new_best { TextStyle::STRONG.color(Color::ATTENTION) } else { TextStyle::SMALL };
            ui.text(&self.standing, total_at + vec2(-width - 14.0, 6.0), style.right());
        });

        let (column, top) = ((area.w + 16.0) / 4.0, area.y + 8.0);
        for (number, (name, _)) in self.parts.iter().enumerate() {
            let at = vec2(area.x + number as f32 * column, top);
            ui.text(name, at, TextStyle::LABEL);
            ui.text(&thousands(counted(number)), at + vec2(0.0, 22.0), TextStyle::HEADING);
            let bar = Rect::new(at.x, at.y + 38.0, column - 16.0, 5.0);
            ui.gauge(bar, counted(number) / PART_POINTS as f32, Color::ATTENTION);
        }

        let pitch = (0.11 * area.h).clamp(23.0, 32.0);
        let between = Rect::new(area.x, top + 44.0, area.w, area.bottom() - 3.0 * pitch - top - 44.0);
        if let Some(debrief) = debrief.filter(|_| between.h > 70.0) {
            plot::draw_fuel(ui, Rect { y: between.center().y - 26.0, ..between }, debrief, self.par_fuel);
        }
        for (number, star) in self.stars.iter().enumerate() {
            let at = vec2(area.x + 13.0, area.bottom() - (2.5 - number as f32) * pitch);
            let since = self.age - arrival(number);
            let lit = star.earned && since > 0.0;
            let pop = if lit { ease(STAR_S, 0.0, since) } else { 0.0 };
            ui.star(at, 11.0 * (1.0 + 0.6 * pop), lit);
            let style = TextStyle::BODY.sized(15.0).color(if lit { Color::TEXT } else { Color::DIM });
            ui.text_within(&star.words, at + vec2(26.0, 1.0), area.w - 40.0, style);
        }
    }
}

/// When a star arrives, s. The word on the record comes as a fourth.
fn arrival(number: usize) -> f32 {
    COUNTED_S + STAR_S * (number as f32 + 0.5)
}
