//! Runs attempts at one leg on many threads. They are numbered and judged in order, and whatever ran ahead of
//! the last one needed is thrown away, so the threads cannot change the answer.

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

/// The most work for one attempt, and the fewest attempts that a budget is cut into.
const ATTEMPT_WORK: u64 = 16_000_000;
const FEWEST_FRACTIONS: u64 = 3;
/// The search ends once this many attempts at each deck are in, and this many are within this fraction of the best.
const FEWEST_ATTEMPTS: u64 = 15;
const AGREEING: usize = 4;
const AGREEMENT: f64 = 0.004;

pub(super) struct Found {
    /// The flight at its next stop.
    pub best: Option<Recorder>,
    pub work: u64,
}

/// What the attempts so far add up to.
struct Results {
    found: Found,
    /// Attempts that ended before an earlier one.
    waiting: BTreeMap<u64, Found>,
    judged: u64,
    fewest_attempts: u64,
    budget: u64,
    /// What each attempt that arrived had burnt, kg.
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
            self.found.best = trial::thriftier(self.found.best.take(), best);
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

/// Breaks if it is cancelled. The maps and the first flights are charged to `groundwork`, and not to the options.
pub(super) fn best_leg(
    from: &Recorder,
    map: &DistanceMap,
    options: &Options,
    groundwork: &Budget,
) -> ControlFlow<(), Found> {
    (options.progress)(0.0)?;
    let by_autopilot = trial::by_autopilot(from, groundwork);
    let best = trial::thriftier(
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
        fewest_attempts: FEWEST_ATTEMPTS * choices,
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
            let allowance = Budget::new(ATTEMPT_WORK.min(budget / FEWEST_FRACTIONS), &is_wanted);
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
