//! What the flight is still about: the star that is yet to be won, and a time limit that is running out.

use crate::app::paint::{Color, vec2};
use crate::app::ui::{Block, GOAL_STYLE, Ui};
use crate::flight::{Flight, Phase};
use crate::modes::mission::{Goals, Stars};

/// A goal that has just been lost stays in view for this many seconds of the flight, before the next takes its place.
const LOST_SHOWN_S: f64 = 3.0;
/// The widest that the line may be, in points.
const MAX_WIDTH: f32 = 226.0;
/// A time limit matters once it is this many seconds away.
const COUNTED_S: f64 = 90.0;
/// The last seconds are counted in large figures, and the very last are heard.
pub(super) const URGENT_S: u32 = 10;
pub(super) const HEARD_S: u32 = 5;

#[derive(Default)]
pub(super) struct GoalLine {
    /// The time at which each star was lost in this flight, in seconds.
    lost_at: [Option<f64>; 3],
}

impl GoalLine {
    pub fn update(&mut self, flight: &Flight, goals: &Goals) {
        for (lost_at, goal) in self.lost_at[1..].iter_mut().zip([goals.second, goals.third]) {
            *lost_at = goal.is_lost(flight).then(|| lost_at.unwrap_or(flight.time()));
        }
    }

    /// The number of the star to show, from 0, and whether it is lost. `won` are the stars from earlier flights.
    fn shown(&self, won: Stars, time: f64) -> Option<(usize, bool)> {
        let open = || (0..3).filter(|&star| !won.each()[star]);
        let just_lost =
            open().find(|&star| won.landed && self.lost_at[star].is_some_and(|at| time - at < LOST_SHOWN_S));
        let star = just_lost.or(open().find(|&star| self.lost_at[star].is_none())).or(open().next_back())?;
        Some((star, self.lost_at[star].is_some()))
    }

    /// The line and its width, unless every star has been won. `words` says what each star needs.
    pub fn block<'a>(
        &self,
        ui: &Ui,
        words: &'a [String; 3],
        won: Stars,
        time: f64,
    ) -> Option<(f32, Block<'a>)> {
        let (star, is_lost) = self.shown(won, time)?;
        let width = (Ui::GOAL_INDENT + ui.measure(&words[star], GOAL_STYLE).ceil()).min(MAX_WIDTH);
        let block = Block::new(22.0, move |ui, mut area| {
            (area.x, area.w) = (area.right() - width, width);
            let mark = vec2(area.x + 12.0, area.center().y);
            if is_lost {
                ui.mark(mark, false)
            } else {
                ui.star(mark - vec2(0.0, 1.0), 7.5, false)
            }
            ui.goal_words(area, &words[star], if is_lost { Color::UNSAFE } else { Color::TEXT });
        });
        Some((width, block))
    }
}

/// The whole seconds that are left of the time limit, once it matters.
pub(super) fn seconds_left(flight: &Flight) -> Option<u32> {
    let left = flight.config().world.time_limit - flight.time();
    let is_running = flight.phase() == Phase::Landing && flight.verdict().is_none();
    (is_running && left <= COUNTED_S).then(|| left.ceil() as u32)
}
