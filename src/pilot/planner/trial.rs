//! Real flights of one leg. Only these can become a plan.

use super::schedule::Segment;
use super::schedule_player::SchedulePlayer;
use crate::budget::Budget;
use crate::flight::{Controls, Flight, Outcome, TICKS_PER_SECOND};
use crate::geometry::Point;
use crate::pilot::{Autopilot, Pilot, Recorder};

/// How many ticks the last segment is extended by if the rocket has not reached the deck when it ends.
const OVERRUN_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// A leg that the autopilot flew.
pub(super) struct AutopilotLeg {
    pub arrived: Recorder,
    /// The rocket's position at each tick in the air.
    pub track: Vec<Point>,
}

/// Returns the flight that has burnt less fuel, or the first if they are equal.
pub(super) fn least_fuel(first: Option<Recorder>, second: Option<Recorder>) -> Option<Recorder> {
    first.into_iter().chain(second).min_by(|a, b| a.flight().fuel_used().total_cmp(&b.flight().fuel_used()))
}

/// Flies until the next stop is made or the pilot gives up. Returns `None` unless the rocket landed or made the stop
/// and can fly on.
fn fly(
    from: &Recorder,
    budget: &Budget,
    mut ask: impl FnMut(&Flight) -> Option<Controls>,
) -> Option<Recorder> {
    let (mut recorder, stops) = (from.clone(), from.flight().stops().len());
    let has_arrived = |flight: &Flight| flight.stops().len() > stops;
    let verdict = recorder.fly(budget, |flight| if has_arrived(flight) { None } else { ask(flight) });
    verdict
        .map_or(has_arrived(recorder.flight()), |verdict| verdict.outcome == Outcome::Landed)
        .then_some(recorder)
}

pub(super) fn by_falling(from: &Recorder, budget: &Budget) -> Option<Recorder> {
    fly(from, budget, |flight| flight.rocket().standing.is_none().then_some(Controls::NONE))
}

pub(super) fn by_autopilot(from: &Recorder, budget: &Budget) -> Option<AutopilotLeg> {
    let (mut pilot, mut track) = (Autopilot::new(from.flight()), Vec::new());
    let arrived = fly(from, budget, |flight| {
        let rocket = flight.rocket();
        track.extend(rocket.standing.is_none().then_some(rocket.centre()));
        Some(pilot.controls_within(flight, budget))
    })?;
    Some(AutopilotLeg { arrived, track })
}

pub(super) fn by_schedule(from: &Recorder, segments: &[Segment], budget: &Budget) -> Option<Recorder> {
    let (mut player, mut overrun) = (SchedulePlayer::new(segments, from.flight()), 0);
    fly(from, budget, |flight| {
        overrun += u32::from(player.is_finished());
        (overrun < OVERRUN_TICKS).then(|| player.next_tick(flight.rocket()))
    })
}

/// Lifts off at full thrust if the rocket stands on a deck, and returns the flight at its first tick in the air.
/// Returns `None` if the flight ends or the budget is spent first.
pub(super) fn lift_off(from: &Recorder, budget: &Budget) -> Option<Recorder> {
    let mut recorder = from.clone();
    recorder.fly(budget, |flight| flight.rocket().standing.map(|_| Controls::new(1.0, 0.0)));
    (recorder.needs_controls() && recorder.flight().rocket().standing.is_none()).then_some(recorder)
}
