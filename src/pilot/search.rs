//! What the planner and the racer have in common: the options of a search, and the plan that it finds.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Autopilot, Pilot, Recorder, Recording};
use crate::budget::Budget;
use crate::flight::{Controls, Flight, Outcome, Verdict, work};

/// The budget, the threads and a progress callback. Only the budget can change the plan.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub(super) budget: u64,
    pub(super) threads: usize,
    pub(super) progress: &'a (dyn Fn(f64) -> ControlFlow<()> + Sync),
}

impl fmt::Debug for Options<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Options")
            .field("budget", &self.budget)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

impl Default for Options<'_> {
    /// The full budget, on every core.
    fn default() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { budget: Self::FULL_BUDGET, threads, progress: &|_| ControlFlow::Continue(()) }
    }
}

impl<'a> Options<'a> {
    /// The default budget, which takes five to ten seconds on one core. Most searches stop well before it is spent.
    pub const FULL_BUDGET: u64 = 200_000_000;
    /// A tenth of the full budget, which is enough for most flights of one leg.
    pub const QUICK_BUDGET: u64 = Self::FULL_BUDGET / 10;

    /// Sets how much work the search may do. One unit is about the cost of one tick of flight. Work is counted and
    /// never timed, so the plan is the same on every machine.
    #[must_use]
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Sets the number of threads that search, including the calling thread.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Sets a callback that receives the fraction done, from 0 to 1, many times a second and from any of the threads.
    /// Returning [`ControlFlow::Break`] cancels the search.
    #[must_use]
    pub fn progress(self, progress: &'a (dyn Fn(f64) -> ControlFlow<()> + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// Runs a search that both the caller's budget and the progress callback can cancel.
    pub(super) fn within<T>(&self, budget: &Budget, search: impl FnOnce(&Options, &Budget) -> T) -> T {
        let is_wanted = budget.is_wanted();
        // Some stages make no measurable progress, so they check for cancellation by reporting the last value again.
        let last_progress = AtomicU64::new(0);
        let progress = |done: f64| {
            // Positive floats sort in the same order as their bits. A second search must not set the progress back.
            let done = done.clamp(0.0, 1.0).abs();
            let done = f64::from_bits(last_progress.fetch_max(done.to_bits(), Ordering::Relaxed)).max(done);
            if is_wanted() { (self.progress)(done) } else { ControlFlow::Break(()) }
        };
        let goes_on = || progress(f64::from_bits(last_progress.load(Ordering::Relaxed))).is_continue();
        let whole = Budget::new(budget.left(), &goes_on);
        let found = search(&Options { progress: &progress, ..*self }, &whole);
        budget.spend(whole.spent());
        found
    }
}

/// Controls that have been flown to a landing. As a [`Pilot`] it lands the flight that it was planned for.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    inputs: Recording,
    verdict: Verdict,
    fuel_at_touchdown: f64,
    /// Whether the planner saved no fuel worth naming on the autopilot's own flight.
    pub(crate) gains_nothing: bool,
}

impl Plan {
    /// How the flight ends. The outcome is always [`Outcome::Landed`].
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub(crate) fn inputs(&self) -> &Recording {
        &self.inputs
    }

    /// The fuel in the tank at the last touchdown, before the pad added any, in kilograms.
    pub(crate) fn fuel_at_touchdown(&self) -> f64 {
        self.fuel_at_touchdown
    }

    /// The plan of the controls that led to `end`, or `None` unless that flight has landed.
    pub(super) fn of(end: &Flight, inputs: Recording) -> Option<Self> {
        let verdict = end.verdict().filter(|verdict| verdict.outcome == Outcome::Landed)?;
        Some(Self { inputs, verdict, fuel_at_touchdown: end.fuel_at_touchdown(), gains_nothing: false })
    }

    /// The autopilot's flight from this moment, if it lands.
    pub(super) fn by_autopilot(flight: &Flight, mut autopilot: Autopilot, budget: &Budget) -> Option<Self> {
        if !Autopilot::knows_the_route(flight) {
            return None;
        }
        Self::flown_by(&mut autopilot, flight, budget)
    }

    /// A pilot's flight from this moment, if it lands.
    pub(super) fn flown_by(pilot: &mut impl Pilot, flight: &Flight, budget: &Budget) -> Option<Self> {
        let (mut recorder, budget) = (Recorder::taking_over(flight), &budget.part(work::WHOLE_FLIGHT));
        recorder.fly(budget, |flight| Some(pilot.controls_within(flight, budget)));
        Self::recorded(recorder)
    }

    pub(super) fn recorded(recorder: Recorder) -> Option<Self> {
        let (end, inputs) = recorder.into_parts();
        Self::of(&end, inputs)
    }
}

impl Pilot for Plan {
    fn controls(&mut self, flight: &Flight) -> Controls {
        self.inputs.at(flight.landing_tick())
    }
}
