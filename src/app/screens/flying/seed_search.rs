//! The search for a seed that the autopilot can land, on another thread while the window goes on.

use super::par::Par;
use super::plan::FlightPlan;
use crate::app::context::Context;
use crate::app::job::Job;
use crate::app::job::Jobs;
use crate::modes::mission::{self, FairSeed};
use crate::pilot::PilotKind;

/// Dropping it cancels the search.
pub(super) struct SeedSearch {
    plan: FlightPlan,
    first_seed: u64,
    search: Job<FairSeed>,
    /// s.
    pub age: f32,
}

impl SeedSearch {
    pub fn start(plan: FlightPlan, context: &mut Context) -> Self {
        let (config, first_seed) = (plan.resolved.config.clone(), context.fresh_seed());
        let search = Job::start(move |budget| mission::pick_fair(&config, first_seed, budget));
        Self { plan, first_seed, search, age: 0.0 }
    }

    /// A flight to show, standing still, where there is no other on the screen yet.
    pub fn stand_in(&self) -> (FlightPlan, Par) {
        let plan = FlightPlan { seed: Some(self.first_seed), pilot: PilotKind::Nobody, ..self.plan.clone() };
        (plan, Par::known(&self.plan.resolved.config, self.first_seed, None))
    }

    /// The plan with its seed, and the par of that seed, once the search is over.
    pub fn poll(&mut self, jobs: &mut Jobs) -> Option<(FlightPlan, Par)> {
        jobs.poll_patiently(&mut self.search);
        if self.search.is_running() {
            return None;
        }
        let FairSeed { seed, par_fuel } =
            self.search.take().unwrap_or(FairSeed { seed: self.first_seed, par_fuel: None });
        Some((
            FlightPlan { seed: Some(seed), ..self.plan.clone() },
            Par::known(&self.plan.resolved.config, seed, par_fuel),
        ))
    }
}
