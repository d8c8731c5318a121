//! A way round the rocks to the target, for the map and the pointer at the picture's edge.

use crate::app::job::{Job, Jobs};
use crate::app::paint::Vec2;
use crate::app::view::{FlightView, place};
use crate::flight::{DeckId, Flight};
use crate::pilot::course;

/// The detour is found again from the rocket's new position after this much flight time, in seconds.
const FRESH_S: f64 = 2.0;

#[derive(Default)]
pub(crate) struct DetourFinder {
    search: Job<Vec<Vec2>>,
    /// The target and the clock of the last search.
    asked: Option<(DeckId, f64)>,
}

impl DetourFinder {
    /// Starts a search when one is due, and gives each detour that is found to `view`.
    pub fn update(&mut self, flight: &Flight, view: &mut FlightView, jobs: &mut Jobs) {
        let (target, clock) = (flight.target(), flight.clock());
        let is_fresh =
            self.asked.is_some_and(|(deck, then)| deck == target && (clock - then).abs() < FRESH_S);
        if !is_fresh && !self.search.is_running() && !flight.config().rocks.is_empty() {
            let (world, rocket) = (flight.world().clone(), *flight.rocket());
            self.asked = Some((target, clock));
            self.search = Job::start(move |budget| {
                let points = course::find(&world, &rocket, target, clock, budget).unwrap_or_default();
                points.iter().map(|point| place(point.x, point.y)).collect()
            });
        }
        jobs.poll(&mut self.search);
        if let Some(detour) = self.search.take() {
            view.detour = detour;
        }
    }
}
