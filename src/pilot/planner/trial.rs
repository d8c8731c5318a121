//! Real flights of one leg. Only these can become a plan.

use super::schedule::Segment;
use super::schedule_player::SchedulePlayer;
use crate::budget::Budget;
use crate::flight::{Controls, Flight, Outcome, TICKS_PER_SECOND};
use crate::geometry::Point;
use crate::pilot::{Autopilot, Pilot, Recorder};

/// How long the last segment is held if the deck has not been met by its end.
const OVERRUN_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// A leg that the autopilot flew.
pub(super) struct Flown {
    pub arrived: Recorder,
    /// Where it was in each tick of flight.
    pub track: Vec<Point>,
}

/// The one that has burnt less; of equals, the first.
pub(super) fn thriftier(first: Option<Recorder>, second: Option<Recorder>) -> Option<Recorder> {
    first.into_iter().chain(second).min_by(|a, b| a.flight().fuel_used().total_cmp(&b.flight().fuel_used()))
}

/// Flies until the next stop is made or the pilot gives up. `None` unless the flight landed or can go on.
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

pub(super) fn by_autopilot(from: &Recorder, budget: &Budget) -> Option<Flown> {
    let (mut pilot, mut track) = (Autopilot::new(from.flight()), Vec::new());
    let arrived = fly(from, budget, |flight| {
        let rocket = flight.rocket();
        track.extend(rocket.standing.is_none().then_some(rocket.centre()));
        Some(pilot.controls_within(flight, budget))
    })?;
    Some(Flown { arrived, track })
}

pub(super) fn by_schedule(from: &Recorder, segments: &[Segment], budget: &Budget) -> Option<Recorder> {
    let (mut playback, mut overrun) = (SchedulePlayer::new(segments, from.flight()), 0);
    fly(from, budget, |flight| {
        overrun += u32::from(playback.is_finished());
        (overrun < OVERRUN_TICKS).then(|| playback.next_tick(flight.rocket()))
    })
}

/// The flight in its first tick off the deck, if it stands on one. `None` if it ends first.
pub(super) fn lift_off(from: &Recorder, budget: &Budget) -> Option<Recorder> {
    let mut recorder = from.clone();
    recorder.fly(budget, |flight| flight.rocket().standing.map(|_| Controls::new(1.0, 0.0)));
    (recorder.needs_controls() && recorder.flight().rocket().standing.is_none()).then_some(recorder)
}
