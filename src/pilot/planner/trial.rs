//! Real flights of one leg. Only these can become a plan.

use super::meter::Meter;
use super::playback::Playback;
use super::schedule::Segment;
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
fn fly(from: &Recorder, mut ask: impl FnMut(&Flight) -> Option<Controls>) -> Option<Recorder> {
    let (mut recorder, stops) = (from.clone(), from.flight().stops().len());
    while recorder.needs_controls() && recorder.flight().stops().len() == stops {
        let controls = ask(recorder.flight())?;
        recorder.step(controls);
    }
    recorder.flight().verdict().is_none_or(|verdict| verdict.outcome == Outcome::Landed).then_some(recorder)
}

pub(super) fn by_falling(from: &Recorder) -> Option<Recorder> {
    fly(from, |flight| flight.rocket().standing.is_none().then_some(Controls::NONE))
}

pub(super) fn by_autopilot(from: &Recorder) -> Option<Flown> {
    let (mut pilot, mut track) = (Autopilot::new(from.flight()), Vec::new());
    let arrived = fly(from, |flight| {
        let rocket = flight.rocket();
        track.extend(rocket.standing.is_none().then_some(rocket.centre()));
        Some(pilot.controls(flight))
    })?;
    Some(Flown { arrived, track })
}

pub(super) fn by_schedule(from: &Recorder, segments: &[Segment], meter: &Meter) -> Option<Recorder> {
    let (mut playback, mut overrun) = (Playback::new(segments, from.flight()), 0);
    let mut contact_work = from.flight().contact_work();
    fly(from, |flight| {
        meter.add(2 + flight.contact_work() - std::mem::replace(&mut contact_work, flight.contact_work()));
        overrun += u32::from(playback.is_finished());
        (overrun < OVERRUN_TICKS).then(|| playback.next_tick(flight.rocket()))
    })
}

/// The flight in its first tick off the deck, if it stands on one. `None` if it ends first.
pub(super) fn lift_off(from: &Recorder) -> Option<Recorder> {
    let mut recorder = from.clone();
    while recorder.needs_controls() && recorder.flight().rocket().standing.is_some() {
        recorder.step(Controls::new(1.0, 0.0));
    }
    recorder.needs_controls().then_some(recorder)
}
