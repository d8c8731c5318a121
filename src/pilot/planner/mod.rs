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

use std::ops::ControlFlow;

use super::racer::{self, Aim};
pub use super::search::{Options, Plan};
use super::{Autopilot, Recorder};
use crate::budget::Budget;
use crate::flight::{DistanceMap, Flight, work};
use crate::geometry::Span;

/// The most work for preparation: the distance map, and each leg's courses and baseline flights. It comes on top of the
/// search's own budget.
const GROUNDWORK: u64 = 2 * work::WHOLE_FLIGHT;
/// A saving of less than this fraction of the autopilot's fuel counts as none.
const LEAST_GAIN: f64 = 0.001;
/// The smallest margin that is mapped on each side of the rocket, the decks and the rocks, in metres.
const SIDE_ROOM_M: f64 = 2000.0;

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
    options.within(budget, |options, budget| search_within(flight, options, budget))
}

fn search_within(flight: &Flight, options: &Options, budget: &Budget) -> Option<Plan> {
    let autopilot = Plan::by_autopilot(flight, Autopilot::new(flight), budget);
    let mut plans = Vec::from_iter(autopilot.clone());
    if Autopilot::knows_the_route(flight) {
        plans.extend(Plan::recorded(
            fly_legs(Recorder::taking_over(flight), options, budget).continue_value()?,
        ));
    }
    // The solver knows nothing of gates, loads or things that move. The racer copes with those, if less exactly.
    if plans.is_empty() || flight.config().has_action() {
        let aim = Aim { saves_fuel: true, ..Aim::default() };
        plans.extend(racer::plan_within(flight, aim, options, budget));
    }
    (options.progress)(1.0).continue_value()?;
    let fuel = |plan: &Plan| plan.verdict().fuel_used;
    let mut best = plans.into_iter().min_by(|a, b| fuel(a).total_cmp(&fuel(b)))?;
    best.gains_nothing =
        autopilot.is_some_and(|autopilot| fuel(&best) >= (1.0 - LEAST_GAIN) * fuel(&autopilot));
    Some(best)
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
