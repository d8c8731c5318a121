//! The outlook for the window: it keeps what it found, and gives each frame only so much work.

use super::cue_search::CueSearch;
use super::prediction::{Cue, Forecast, Mark, is_being_flown};
use crate::flight::{Flight, PlayerInput, TICKS_PER_SECOND};

/// The work of one frame, in ticks of open air.
const FRAME_WORK: u32 = 4500;
/// The engine counts as in use for this long after the key is let go, so that feathering it is one state.
const FEATHER_TICKS: u32 = TICKS_PER_SECOND * 6 / 10;
/// A flight that has moved on by more than this between two frames has been wound forward.
const JUMP_TICKS: u32 = TICKS_PER_SECOND;

/// It notices a new flight, a restart and a rewind for itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forecaster {
    forecast: Forecast,
    finished: Option<CueSearch>,
    /// A survey that is taking more than a frame. The finished one is shown meanwhile.
    pending: Option<CueSearch>,
    last_tick: u32,
    burning_until: u32,
}

impl Forecaster {
    /// To be called once a frame.
    pub fn update(&mut self, flight: &Flight) -> &Forecast {
        let tick = flight.tick();
        let known = self.finished.as_ref().or(self.pending.as_ref());
        let goes_on = known.is_some_and(|cue_search| std::ptr::eq(cue_search.world(), flight.world()))
            && (self.last_tick..=self.last_tick + JUMP_TICKS).contains(&tick);
        if !goes_on || !is_being_flown(flight) {
            *self = Self::default();
        }
        self.last_tick = tick;
        if is_being_flown(flight) {
            self.cue_search(flight);
            self.steady_the_cue(flight);
        }
        &self.forecast
    }

    fn cue_search(&mut self, flight: &Flight) {
        if !self.finished.as_ref().is_some_and(|cue_search| cue_search.holds(flight))
            && self.pending.get_or_insert_with(|| CueSearch::new(flight)).advance(FRAME_WORK)
        {
            self.finished = self.pending.take();
        }
        if let Some(cue_search) = &self.finished {
            cue_search.show(flight.tick(), &mut self.forecast);
        }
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
                Cue::In { seconds, at } => Cue::Burning { next: Some(Mark { seconds, at }) },
                other => other,
            };
        }
    }
}
