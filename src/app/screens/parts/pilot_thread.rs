//! One of the game's pilots on a thread of its own, so that no frame waits while it searches for a course.
//!
//! The pilot flies a copy of the flight, a few seconds ahead of the real one, and sends the controls of each tick.
//! Both flights get the same controls, so they stay the same.

use std::sync::mpsc::{self, Receiver};

use crate::app::job::{Job, Jobs};
use crate::budget::Budget;
use crate::flight::{Controls, Flight, TICKS_PER_SECOND};
use crate::pilot::Pilot;

/// How far the pilot may fly ahead of the real flight, in ticks. The lead hides its search for a route's next leg.
const LEAD_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// A running pilot. Dropping it cancels any search and ends the thread.
pub(super) struct PilotThread {
    controls: Receiver<Controls>,
    job: Job<()>,
}

impl PilotThread {
    /// Starts the thread. It calls `take_over` to make the pilot at the hand-over, or at once if that has passed.
    pub fn start(
        flight: &Flight,
        take_over: impl FnOnce(&Flight, &Budget) -> Option<Box<dyn Pilot>> + Send + 'static,
    ) -> Self {
        let (mut flight, (sender, controls)) = (flight.clone(), mpsc::sync_channel(LEAD_TICKS as usize));
        let job = Job::start(move |budget| {
            flight.skip_boost();
            let Some(mut pilot) = take_over(&flight, budget) else { return };
            flight.fly(budget, |flight| {
                Some(pilot.controls_within(flight, budget)).filter(|&controls| sender.send(controls).is_ok())
            });
        });
        Self { controls, job }
    }

    /// The controls for the next tick of the landing phase, or `None` while the pilot is still searching.
    pub fn next_controls(&mut self, jobs: &mut Jobs) -> Option<Controls> {
        let controls = self.controls.recv_timeout(jobs.short_timeout()).ok();
        if controls.is_none() {
            jobs.poll(&mut self.job);
        }
        controls
    }
}
