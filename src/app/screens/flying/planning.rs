//! The planner's search, on other threads while the window goes on.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use crate::app::job::Job;
use crate::app::job::Jobs;
use crate::flight::Flight;
use crate::pilot::planner;

/// Dropping it cancels the search.
pub(super) struct Planning {
    search: Job<Option<planner::Plan>>,
    percent: Arc<AtomicU8>,
}

impl Planning {
    pub fn start(flight: &Flight) -> Self {
        let (flight, percent) = (flight.clone(), Arc::new(AtomicU8::new(0)));
        let shown = Arc::clone(&percent);
        let search = Job::start(move |budget| {
            let progress = |fraction: f64| {
                shown.fetch_max((100.0 * fraction) as u8, Ordering::Relaxed);
                ControlFlow::Continue(())
            };
            planner::plan_within(&flight, &planner::Options::default().progress(&progress), budget)
        });
        Self { search, percent }
    }

    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    /// Breaks once the search is over, with the landing that it found, if any.
    pub fn poll(&mut self, jobs: &mut Jobs) -> ControlFlow<Option<planner::Plan>> {
        jobs.poll(&mut self.search);
        if self.search.is_running() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(self.search.take().flatten())
        }
    }
}
