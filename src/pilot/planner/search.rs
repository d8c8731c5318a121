//! Runs attempts at one leg on many threads. Attempts are numbered and their results are counted in order. Any that ran
//! ahead of the last one needed are thrown away, so the number of threads cannot change the answer.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::leg::PlanLeg;
use super::{Options, attempt, trial};
use crate::budget::Budget;
use crate::flight::DistanceMap;
use crate::pilot::Recorder;

/// The most work for one attempt.
const ATTEMPT_WORK: u64 = 16_000_000;
/// Each attempt is also limited so that the budget covers at least this many.
const MIN_ATTEMPTS_IN_BUDGET: u64 = 3;
/// The search may end early once it has counted this many attempts for each deck, and enough of them agree.
const MIN_ATTEMPTS_PER_DECK: u64 = 15;
/// The number of attempts that must agree with the best one, counting that one too.
const AGREEING: usize = 4;
/// An attempt agrees with the best one if it burns at most this fraction more fuel.
const AGREEMENT: f64 = 0.004;

pub(super) struct Found {
    /// The best flight found, at its next stop.
    pub best: Option<Recorder>,
    pub work: u64,
}

/// The combined results of the attempts so far.
struct Results {
    found: Found,
    /// Attempts that finished before one with a lower number, and must wait for it to be counted.
    waiting: BTreeMap<u64, Found>,
    judged: u64,
    fewest_attempts: u64,
    budget: u64,
    /// The fuel used by each attempt that arrived, in kg.
    fuels: Vec<f64>,
    is_cancelled: bool,
}

impl Results {
    fn enter(&mut self, number: u64, result: Found) {
        self.waiting.insert(number, result);
        while !self.is_closed()
            && let Some(Found { best, work }) = self.waiting.remove(&self.judged)
        {
            self.judged += 1;
            self.found.work += work.max(1);
            self.fuels.extend(best.as_ref().map(|arrived| arrived.flight().fuel_used()));
            self.found.best = trial::least_fuel(self.found.best.take(), best);
        }
    }

    fn is_closed(&self) -> bool {
        self.is_cancelled || self.found.work >= self.budget || self.is_settled()
    }

    fn is_settled(&self) -> bool {
        let least = self.fuels.iter().copied().fold(f64::INFINITY, f64::min);
        let agreeing = self.fuels.iter().filter(|&&fuel| fuel <= least * (1.0 + AGREEMENT)).count();
        self.judged >= self.fewest_attempts && agreeing >= AGREEING
    }
}

/// Searches for the best flight to the next stop, and returns `Break` if cancelled. Courses and baseline flights are
/// charged to `groundwork` instead of the budget in `options`.
pub(super) fn best_leg(
    from: &Recorder,
    map: &DistanceMap,
    options: &Options,
    groundwork: &Budget,
) -> ControlFlow<(), Found> {
    (options.progress)(0.0)?;
    let by_autopilot = trial::by_autopilot(from, groundwork);
    let best = trial::least_fuel(
        trial::by_falling(from, groundwork),
        by_autopilot.as_ref().map(|flown| flown.arrived.clone()),
    );
    let is_free = best.as_ref().is_some_and(|best| best.flight().fuel_used() <= from.flight().fuel_used());
    let legs =
        if is_free { Vec::new() } else { PlanLeg::choices(from, map, by_autopilot.as_ref(), groundwork) };
    let found = Found { best, work: 0 };
    if legs.is_empty() {
        return ControlFlow::Continue(found);
    }

    let (choices, budget) = (legs.len() as u64, options.budget);
    let results = Mutex::new(Results {
        found,
        waiting: BTreeMap::new(),
        judged: 0,
        fewest_attempts: MIN_ATTEMPTS_PER_DECK * choices,
        budget,
        fuels: Vec::new(),
        is_cancelled: false,
    });
    let open = || results.lock().unwrap_or_else(PoisonError::into_inner);
    let is_wanted = || {
        let mut results = open();
        if !results.is_closed() {
            results.is_cancelled = (options.progress)(results.found.work as f64 / budget as f64).is_break();
        }
        !results.is_closed()
    };
    let next = AtomicU64::new(0);
    let work = || {
        while is_wanted() {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let allowance = Budget::new(ATTEMPT_WORK.min(budget / MIN_ATTEMPTS_IN_BUDGET), &is_wanted);
            let best = attempt::run(&legs[(number % choices) as usize], number / choices, &allowance);
            open().enter(number, Found { best, work: allowance.spent() });
        }
    };
    thread::scope(|scope| {
        for _ in 1..options.threads {
            // A thread that the system refuses only makes the search slower.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    if results.is_cancelled { ControlFlow::Break(()) } else { ControlFlow::Continue(results.found) }
}
