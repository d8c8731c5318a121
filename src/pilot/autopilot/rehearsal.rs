//! Trying a tactic on a copy of the flight, as far as its next touch.

use super::actuator::Actuator;
use super::estimate::StateEstimate;
use super::tactic::Tactic;
use crate::budget::Budget;
use crate::flight::{Flight, Outcome, TICKS_PER_SECOND};

/// A tactic that has touched nothing after this long is followed no farther.
const MOST_TICKS: u32 = 240 * TICKS_PER_SECOND;
/// A second costs this many times the fuel that hovering for it would, so that a thrifty tactic does not dawdle.
const TIME_PENALTY: f64 = 3.0;

/// How a tactic turned out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rehearsal {
    /// It made the stop, at this cost: its fuel, and a price on its time, kg.
    Arrived {
        cost: f64,
    },
    /// It was still flying when the rehearsal was given up.
    Unfinished,
    Failed,
}

/// It fails once it has cost `most_cost`, and is given up once the budget is spent.
pub(super) fn rehearse(
    start: &Flight,
    mut tactic: Tactic,
    mut actuator: Actuator,
    most_cost: f64,
    budget: &Budget,
) -> Rehearsal {
    let config = start.config();
    let hover_rate = start.rocket().mass(config) * config.world.gravity / config.rocket.exhaust_speed;
    let result = |flight: &Flight| {
        let cost = flight.fuel_used() - start.fuel_used()
            + TIME_PENALTY * hover_rate * (flight.clock() - start.clock());
        if flight.stops().len() > start.stops().len() {
            let is_stranded = flight.verdict().is_some_and(|verdict| verdict.outcome != Outcome::Landed);
            if is_stranded { Rehearsal::Failed } else { Rehearsal::Arrived { cost } }
        } else if flight.verdict().is_some() || flight.rocket().standing.is_some() || cost > most_cost {
            Rehearsal::Failed
        } else {
            Rehearsal::Unfinished
        }
    };
    let mut flight = start.clone();
    flight.fly(budget, |flight| {
        if result(flight) != Rehearsal::Unfinished || flight.tick() - start.tick() >= MOST_TICKS {
            return None;
        }
        if actuator.is_due(flight) {
            actuator.take(tactic.plan(&StateEstimate::exact(flight), budget), flight);
        }
        Some(actuator.controls(flight))
    });
    result(&flight)
}
