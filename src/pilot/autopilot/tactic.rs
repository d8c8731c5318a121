//! A tactic is one way of flying a leg to a deck. A rehearsal tries it out on a copy of the flight.

use super::actuator::{Actuator, EngineCommand};
use super::estimate::StateEstimate;
use super::following::Follower;
use super::guidance::Guidance;
use crate::budget::Budget;
use crate::flight::{DeckId, Flight, Outcome, TICKS_PER_SECOND};

/// The [work](crate::flight::work) of planning one command along a course.
const FOLLOWING_WORK: u64 = 20;
/// The work of planning one command with direct guidance.
const GUIDANCE_WORK: u64 = 60;
/// A rehearsal is given up if the rocket has touched nothing after this many ticks.
const MAX_TICKS: u32 = 240 * TICKS_PER_SECOND;
/// Each second of flight costs this many times the fuel for a second of hovering, so that slow tactics lose.
const TIME_PENALTY: f64 = 3.0;

/// Follows a course, uses direct guidance, or follows a course and then lands with direct guidance.
#[derive(Clone, Debug)]
pub(super) struct Tactic {
    pub deck: DeckId,
    pub follower: Option<Follower>,
    pub guidance: Guidance,
    /// Whether direct guidance takes over once the rocket is above the deck.
    pub switches_over_deck: bool,
}

impl Tactic {
    pub fn plan(&mut self, estimate: &StateEstimate, budget: &Budget) -> EngineCommand {
        let estimate = &estimate.with_target(self.deck);
        self.follower.take_if(|follower| self.switches_over_deck && follower.is_over_deck);
        budget.spend(if self.follower.is_some() { FOLLOWING_WORK } else { GUIDANCE_WORK });
        match &mut self.follower {
            Some(follower) => follower.plan(estimate, budget),
            None => self.guidance.plan(estimate),
        }
    }
}

/// How a tactic turned out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rehearsal {
    /// The rocket made the stop. The cost is the fuel burnt plus a penalty for the time taken, in kg.
    Arrived {
        cost: f64,
    },
    /// The rocket was still flying when the rehearsal was given up.
    Unfinished,
    Failed,
}

/// Flies a tactic on a copy of the flight until the rocket next touches something. The tactic fails once its cost
/// exceeds `most_cost`, and is left unfinished if the budget runs out.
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
        if result(flight) != Rehearsal::Unfinished || flight.tick() - start.tick() >= MAX_TICKS {
            return None;
        }
        if actuator.is_due(flight) {
            actuator.take(tactic.plan(&StateEstimate::exact(flight), budget), flight);
        }
        Some(actuator.controls(flight))
    });
    result(&flight)
}
