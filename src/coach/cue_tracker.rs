//! Exact forecasts with no limit on their work, for traces and tests.

use super::cue_search::CueSearch;
#[cfg(test)]
use super::prediction::Forecast;
use super::prediction::{Cue, is_being_flown, is_off_the_cue};
use crate::budget::Budget;
use crate::flight::Flight;

/// Finds the exact cue at each tick of one flight, however long that takes. Each search reuses the previous one.
#[derive(Debug, Default)]
pub(crate) struct CueTracker {
    last: Option<CueSearch>,
}

impl CueTracker {
    pub fn cue(&mut self, flight: &Flight) -> Cue {
        if !is_being_flown(flight) || is_off_the_cue(flight) {
            return Cue::None;
        }
        // A flight that sets off a door takes a new copy of its world, and the old search no longer holds.
        let mut search = match self.last.take().filter(|last| std::ptr::eq(last.world(), flight.world())) {
            Some(last) if last.is_valid_for(flight) => last,
            Some(last) => last.next(flight),
            None => CueSearch::new(flight),
        };
        search.advance(&Budget::unlimited());
        self.last.insert(search).cue(flight.tick())
    }
}

#[cfg(test)]
impl Forecast {
    /// Computes the whole forecast from scratch, however long that takes.
    pub fn of(flight: &Flight) -> Self {
        let mut forecast = Self::default();
        if is_being_flown(flight) {
            let mut search = CueSearch::new(flight);
            search.advance(&Budget::unlimited());
            search.write_path(flight.tick(), &mut forecast);
            forecast.cue = search.cue(flight.tick());
        }
        forecast
    }
}
