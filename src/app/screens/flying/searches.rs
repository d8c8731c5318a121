//! The searches that a flight may have to wait for. Each runs on other threads, so that the window stays responsive,
//! and is cancelled when it is dropped.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use super::par::Par;
use super::plan::FlightPlan;
use crate::app::context::Context;
use crate::app::job::{Job, Jobs};
use crate::flight::Flight;
use crate::modes::mission::{self, FairSeed};
use crate::pilot::{PilotKind, planner};

/// The search for a seed that can be landed.
pub(super) struct SeedSearch {
    plan: FlightPlan,
    first_seed: u64,
    search: Job<FairSeed>,
    /// How long the search has been running, in seconds.
    pub age: f32,
}

impl SeedSearch {
    pub fn start(plan: FlightPlan, context: &mut Context) -> Self {
        let (config, first_seed) = (plan.resolved.config.clone(), context.fresh_seed());
        let search = Job::start(move |budget| mission::pick_fair(&config, first_seed, budget));
        Self { plan, first_seed, search, age: 0.0 }
    }

    /// A placeholder flight, which stands still on the screen during the search if there is no earlier flight to show.
    pub fn stand_in(&self) -> (FlightPlan, Par) {
        let plan = FlightPlan { seed: Some(self.first_seed), pilot: PilotKind::Nobody, ..self.plan.clone() };
        (plan, Par::known(&self.plan.resolved.config, self.first_seed, None))
    }

    /// The plan with its seed, and the par of that seed, once the search is over.
    pub fn poll(&mut self, jobs: &mut Jobs) -> Option<(FlightPlan, Par)> {
        jobs.poll_briefly(&mut self.search);
        if self.search.is_running() {
            return None;
        }
        let FairSeed { seed, par_fuel } =
            self.search.take().unwrap_or(FairSeed { seed: self.first_seed, par_fuel: None });
        let par = Par::known(&self.plan.resolved.config, seed, par_fuel);
        Some((FlightPlan { seed: Some(seed), ..self.plan.clone() }, par))
    }
}

/// The planner's search for the flight of least fuel, or the racer's for the quickest.
pub(super) struct Planning {
    search: Job<Option<planner::Plan>>,
    percent: Arc<AtomicU8>,
}

impl Planning {
    pub fn start(pilot: PilotKind, flight: &Flight) -> Self {
        let (flight, percent) = (flight.clone(), Arc::new(AtomicU8::new(0)));
        let shown = Arc::clone(&percent);
        let search = Job::start(move |budget| {
            let progress = |fraction: f64| {
                shown.fetch_max((100.0 * fraction) as u8, Ordering::Relaxed);
                ControlFlow::Continue(())
            };
            pilot.search(&flight, &planner::Options::default().progress(&progress), budget)
        });
        Self { search, percent }
    }

    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    /// Returns `Break` once the search is over, with the landing that it found, if any.
    pub fn poll(&mut self, jobs: &mut Jobs) -> ControlFlow<Option<planner::Plan>> {
        jobs.poll(&mut self.search);
        if self.search.is_running() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(self.search.take().flatten())
        }
    }
}
