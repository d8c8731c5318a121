//! The forecast for the window: it keeps what it found, and gives each frame only so much work.

use super::cue_search::CueSearch;
use super::prediction::{Cue, Forecast, PathPoint, is_being_flown};
use crate::budget::Budget;
use crate::flight::{Flight, PlayerInput, TICKS_PER_SECOND};

/// The [work](crate::flight::work) allowed for each tick since the last frame, so a slow machine waits no longer.
const TICK_WORK: u64 = 3000;
/// A frame counts as at least 1/60 s and at most 1/8 s, in ticks.
const LEAST_FRAME_TICKS: u32 = TICKS_PER_SECOND / 60;
const MOST_FRAME_TICKS: u32 = TICKS_PER_SECOND / 8;
/// The engine counts as in use for this long after the key is let go, so that feathering it is one state.
const FEATHER_TICKS: u32 = TICKS_PER_SECOND * 6 / 10;
/// A flight that has moved on by more than this between two frames has been wound forward.
const JUMP_TICKS: u32 = TICKS_PER_SECOND;

/// It notices a new flight, a restart and a rewind for itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forecaster {
    forecast: Forecast,
    finished: Option<CueSearch>,
    /// A search that is taking more than a frame. The cue of the finished one is shown meanwhile.
    pending: Option<CueSearch>,
    last_tick: u32,
    burning_until: u32,
}

impl Forecaster {
    /// To be called once a frame.
    pub fn update(&mut self, flight: &Flight) -> &Forecast {
        let tick = flight.tick();
        let known = self.finished.as_ref().or(self.pending.as_ref());
        let goes_on = known.is_some_and(|search| std::ptr::eq(search.world(), flight.world()))
            && (self.last_tick..=self.last_tick + JUMP_TICKS).contains(&tick);
        // A jump, such as a skipped boost, says nothing about the length of a frame.
        let ticks =
            if goes_on { tick - self.last_tick } else { 0 }.clamp(LEAST_FRAME_TICKS, MOST_FRAME_TICKS);
        if !goes_on || !is_being_flown(flight) {
            *self = Self::default();
        }
        self.last_tick = tick;
        if is_being_flown(flight) {
            self.search(flight, TICK_WORK * u64::from(ticks));
            self.steady_the_cue(flight);
        }
        &self.forecast
    }

    fn search(&mut self, flight: &Flight, work: u64) {
        let finished = self.finished.as_ref();
        if !finished.is_some_and(|search| search.holds(flight)) {
            let begin = || finished.map_or_else(|| CueSearch::new(flight), |last| last.next(flight));
            if self.pending.get_or_insert_with(begin).advance(&Budget::of(work)) {
                self.finished = self.pending.take();
            }
        }
        let newest_path = self.pending.as_ref().filter(|search| search.has_path()).or(self.finished.as_ref());
        if let Some(search) = newest_path {
            search.write_path(flight.tick(), &mut self.forecast);
        }
        self.forecast.cue = self.finished.as_ref().map_or(Cue::None, |search| search.cue(flight.tick()));
    }

    fn steady_the_cue(&mut self, flight: &Flight) {
        let idle = PlayerInput::default().controls(flight).throttle();
        let idle = if idle > 0.0 { idle.max(flight.config().rocket.min_throttle) } else { 0.0 };
        if flight.landing_tick() > 0 && flight.rocket().throttle > idle {
            self.burning_until = flight.tick() + FEATHER_TICKS;
        }
        if flight.tick() < self.burning_until {
            self.forecast.cue = match self.forecast.cue {
                Cue::None => Cue::Burning { next: None },
                Cue::In { seconds, at } => Cue::Burning { next: Some(PathPoint { seconds, at }) },
                other => other,
            };
        }
    }
}
