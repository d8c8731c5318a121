//! The forecast for the window. It reuses earlier results, and limits the work that is done in each frame.

use super::cue_search::CueSearch;
use super::prediction::{Cue, Forecast, PathPoint, is_being_flown, is_off_the_cue};
use crate::budget::Budget;
use crate::flight::{Flight, PlayerInput, TICKS_PER_SECOND};

/// The [work](crate::flight::work) allowed for each tick since the last frame. A slow frame is allowed more work, so a
/// forecast takes no longer to appear on a slow machine.
const TICK_WORK: u64 = 3000;
/// For that allowance, a frame counts as at least 1/60 s and at most 1/8 s. Both limits are in ticks.
const MIN_FRAME_TICKS: u32 = TICKS_PER_SECOND / 60;
const MAX_FRAME_TICKS: u32 = TICKS_PER_SECOND / 8;
/// The engine counts as in use for this many ticks after the key is released, so that the cue does not flicker while
/// the player taps the key.
const TAP_GAP_TICKS: u32 = TICKS_PER_SECOND * 6 / 10;
/// A flight that advances by more than this many ticks between two frames has been fast-forwarded.
const JUMP_TICKS: u32 = TICKS_PER_SECOND;

/// Keeps a forecast up to date. It detects a new flight, a restart or a rewind without being told.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forecaster {
    forecast: Forecast,
    finished: Option<CueSearch>,
    /// A search that is taking more than one frame. The cue of the finished search is shown meanwhile.
    pending: Option<CueSearch>,
    last_tick: u32,
    burning_until: u32,
}

impl Forecaster {
    /// Updates the forecast and returns it. Call this once a frame.
    pub fn update(&mut self, flight: &Flight) -> &Forecast {
        let tick = flight.tick();
        let known = self.finished.as_ref().or(self.pending.as_ref());
        let is_same_flight = known.is_some_and(|search| std::ptr::eq(search.world(), flight.world()))
            && (self.last_tick..=self.last_tick + JUMP_TICKS).contains(&tick);
        // A jump, such as a skipped boost, says nothing about the length of a frame.
        let ticks =
            if is_same_flight { tick - self.last_tick } else { 0 }.clamp(MIN_FRAME_TICKS, MAX_FRAME_TICKS);
        if !is_same_flight || !is_being_flown(flight) || is_off_the_cue(flight) {
            *self = Self::default();
        }
        self.last_tick = tick;
        if is_being_flown(flight) && is_off_the_cue(flight) {
            self.forecast =
                Forecast::flown_ahead(flight, &Budget::of(TICK_WORK * u64::from(MAX_FRAME_TICKS)));
        } else if is_being_flown(flight) {
            self.search(flight, TICK_WORK * u64::from(ticks));
            self.show_engine_use(flight);
        }
        &self.forecast
    }

    fn search(&mut self, flight: &Flight, work: u64) {
        let finished = self.finished.as_ref();
        if !finished.is_some_and(|search| search.is_valid_for(flight)) {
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

    /// Changes the cue to `Cue::Burning` while the player is using the engine.
    fn show_engine_use(&mut self, flight: &Flight) {
        let idle = PlayerInput::default().controls(flight).throttle();
        let idle = if idle > 0.0 { idle.max(flight.config().rocket.min_throttle) } else { 0.0 };
        if flight.landing_tick() > 0 && flight.rocket().throttle > idle {
            self.burning_until = flight.tick() + TAP_GAP_TICKS;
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
