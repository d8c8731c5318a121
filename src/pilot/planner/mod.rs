//! A search for the flight of least fuel. `docs/developing/planner.md` explains it.
//!
//! ```
//! use hoverslam::config::Config;
//! use hoverslam::flight::Flight;
//! use hoverslam::pilot::{fly, planner};
//!
//! let mut flight = Flight::new(&Config::default(), 7);
//! let options = planner::Options::default().budget(planner::Options::QUICK_BUDGET);
//! let mut plan = planner::plan(&flight, &options).expect("the default flight can be landed");
//! assert_eq!(fly(&mut flight, &mut plan), plan.verdict());
//! ```

mod attempt;
mod coarse_path;
mod conditions;
mod leg;
mod line;
mod penalty;
mod polish;
mod schedule;
mod schedule_player;
mod search;
mod solver;
mod trial;

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Autopilot, Pilot, Recorder, Recording};
use crate::budget::Budget;
use crate::flight::{Controls, DistanceMap, Flight, Outcome, Verdict, work};
use crate::geometry::Span;

/// The most work for preparation: the distance map, and each leg's courses and baseline flights. It comes on top of the
/// search's own budget.
const GROUNDWORK: u64 = 2 * work::WHOLE_FLIGHT;
/// The smallest margin that is mapped on each side of the rocket, the decks and the rocks, in metres.
const SIDE_ROOM_M: f64 = 2000.0;

/// The budget, the threads and a progress callback. Only the budget can change the plan.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    budget: u64,
    threads: usize,
    progress: &'a (dyn Fn(f64) -> ControlFlow<()> + Sync),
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
}

/// Controls that have been flown to a landing. As a [`Pilot`] it lands the flight that it was planned for.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    inputs: Recording,
    verdict: Verdict,
}

impl Plan {
    /// How the flight ends. The outcome is always [`Outcome::Landed`].
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub(crate) fn inputs(&self) -> &Recording {
        &self.inputs
    }

    fn of(recorder: Recorder) -> Option<Self> {
        let (flight, inputs) = recorder.into_parts();
        let verdict = flight.verdict().filter(|verdict| verdict.outcome == Outcome::Landed)?;
        Some(Self { inputs, verdict })
    }
}

impl Pilot for Plan {
    fn controls(&mut self, flight: &Flight) -> Controls {
        self.inputs.at(flight.landing_tick())
    }
}

/// Searches for the landing that burns the least fuel from this moment of a flight, flying any route to its end. The
/// plan never burns more than the [`Autopilot`] would. Returns `None` if no landing was found or the search was
/// cancelled.
///
/// The same flight and budget give the same plan on any machine and any number of threads.
pub fn plan(flight: &Flight, options: &Options) -> Option<Plan> {
    plan_within(flight, options, &Budget::unlimited())
}

/// As [`plan`], for a caller whose own budget also limits and cancels the search.
pub(crate) fn plan_within(flight: &Flight, options: &Options, budget: &Budget) -> Option<Plan> {
    let is_wanted = budget.is_wanted();
    // Preparation makes no measurable progress, so it checks for cancellation by reporting the last value again.
    let last_progress = AtomicU64::new(0);
    let progress = |done: f64| {
        last_progress.store(done.to_bits(), Ordering::Relaxed);
        if is_wanted() { (options.progress)(done) } else { ControlFlow::Break(()) }
    };
    let goes_on = || progress(f64::from_bits(last_progress.load(Ordering::Relaxed))).is_continue();
    let whole = Budget::new(budget.left(), &goes_on);
    let found = search_within(flight, &Options { progress: &progress, ..*options }, &whole);
    budget.spend(whole.spent());
    found
}

fn search_within(flight: &Flight, options: &Options, budget: &Budget) -> Option<Plan> {
    let mut flight = flight.clone();
    flight.skip_boost();
    // A recording is indexed by the flight's tick, so pad it for the ticks that were already flown.
    let mut past = Recording::default();
    past.hold(Controls::NONE, flight.landing_tick());
    let start = Recorder::resume(flight, past);

    let (mut to_beat, mut autopilot) = (start.clone(), Autopilot::new(start.flight()));
    let one_flight = budget.part(work::WHOLE_FLIGHT);
    to_beat.fly(&one_flight, |flight| Some(autopilot.controls_within(flight, &one_flight)));
    let searched = fly_legs(start, options, budget).continue_value()?;
    (options.progress)(1.0).continue_value()?;
    let landings = [to_beat, searched].into_iter().filter_map(Plan::of);
    landings.min_by(|a, b| a.verdict.fuel_used.total_cmp(&b.verdict.fuel_used))
}

/// Flies the best leg to each stop in turn, until a leg cannot be found. The remaining work is divided equally among
/// the remaining legs.
fn fly_legs(mut recorder: Recorder, options: &Options, whole: &Budget) -> ControlFlow<(), Recorder> {
    let legs = recorder.flight().world().route().len().max(1).saturating_sub(recorder.flight().stops().len());
    let (mut work_left, groundwork) = (options.budget, whole.part(GROUNDWORK));
    let start = recorder.flight().clone();
    let map = DistanceMap::new(start.world(), usable_span(&start), &groundwork);
    for done in 0..legs {
        let progress = |fraction: f64| (options.progress)((done as f64 + fraction) / legs as f64);
        let budget = work_left.min(whole.left()) / (legs - done) as u64;
        let leg_options = Options { budget, progress: &progress, ..*options };
        let found = search::best_leg(&recorder, &map, &leg_options, &groundwork)?;
        whole.spend(found.work);
        work_left = work_left.saturating_sub(found.work);
        let Some(arrived) = found.best else { break };
        recorder = arrived;
    }
    ControlFlow::Continue(recorder)
}

/// The part of the world that a plan stays within. It is the whole world, unless that is very wide.
fn usable_span(flight: &Flight) -> Span {
    let (world, rocket) = (flight.world(), flight.rocket());
    let corners =
        flight.config().rocks.iter().flat_map(|rock| &rock.points).map(|&[x, _]| Span::around(x, 0.0));
    let decks = world.decks().map(|deck| world.deck(deck, flight.clock()).deck());
    let used = decks.chain(corners).fold(Span::around(rocket.x, 0.0), Span::union);
    used.inset(-SIDE_ROOM_M.max(60.0 * rocket.vx.abs())).within(world.span())
}
