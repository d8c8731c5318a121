//! One attempt at a leg: a first guess, the least fuel near it on the sketch, and then real flights of that.

use super::conditions::{Conditions, Guide};
use super::leg::{Leg, time_left};
use super::meter::Meter;
use super::schedule::Schedule;
use super::solver::{Effort, improve};
use super::{sketch, trial};
use crate::flight::TICK_S;
use crate::physics::{lerp, smoothstep};
use crate::pilot::Recorder;
use crate::random::{Random, Stream};

/// How many segments a straight leg has, how many each radian of its course's turns adds, and the most.
const SEGMENTS: [f64; 2] = [6.0, 12.0];
const SEGMENTS_PER_RAD: f64 = 0.6;
const MOST_SEGMENTS: f64 = 30.0;
/// Steps of the sketch in a segment. Currents have sharp edges, and need more.
const STEPS: usize = 5;
const STEPS_IN_CURRENTS: usize = 8;

const GUESSING: Effort = Effort { moves: 25, tolerance: 1e-2, until: 0.2 };
/// Loose conditions let the schedule travel far, and stiff ones then make it keep them.
const LOOSE: Effort = Effort { moves: 150, tolerance: 5e-4, until: 0.65 };
const STIFF: Effort = Effort { moves: 80, tolerance: 2e-4, until: 0.85 };
const CORRECTING: Effort = Effort { moves: 8, tolerance: 1e-4, until: 1.0 };
const STIFFNESS: f64 = 3e4;
const CORRECTING_STIFFNESS: f64 = 2e6;
/// A schedule that breaks a condition by more than this, in the leg's scales, is not worth flying.
const HOPELESS_BREACH: f64 = 0.01;
/// The caution of each real flight in turn, until one arrives.
const CAUTIONS: [f64; 8] = [1.0, 1.0, 1.0, 2.0, 2.0, 4.0, 4.0, 8.0];

/// The flight at its next stop, if this attempt gets there. Its number alone decides what it tries.
pub(super) fn run(leg: &Leg, number: u64, meter: &Meter) -> Option<Recorder> {
    let (flight, mut random) = (leg.flight(), Random::new(number, Stream::Planner));
    let (mut schedule, guide) = first_guess(leg, number, &mut random);
    let steps = if flight.config().currents.is_empty() { STEPS } else { STEPS_IN_CURRENTS };
    let mut conditions = Conditions {
        leg,
        meter,
        steps,
        stiffness: 100.0,
        caution: 1.0,
        guide: Some(guide),
        errors: Vec::new(),
    };
    improve(&mut schedule, &conditions, GUESSING);

    schedule.free_durations();
    (conditions.guide, conditions.stiffness) = (None, spread(&mut random, 300.0, 3000.0));
    improve(&mut schedule, &conditions, LOOSE);
    if flight.rocket().ignitions_left.is_some() {
        let least = flight.config().rocket.min_throttle;
        schedule.fit_ignitions(flight, (least * random.between(0.1, 0.9)).max(0.01));
        improve(&mut schedule, &conditions, Effort { until: 0.75, ..LOOSE });
    }
    conditions.stiffness = STIFFNESS;
    let mut sketched = improve(&mut schedule, &conditions, STIFF);

    conditions.stiffness = CORRECTING_STIFFNESS;
    for caution in CAUTIONS {
        let fuel_left = sketched.path[sketched.path.len() - 1].fuel;
        if !(sketched.breach() < HOPELESS_BREACH && fuel_left > -0.02 * flight.rocket().fuel)
            || meter.is_past(1.0)
        {
            break;
        }
        let segments = schedule.segments(&schedule.variables, flight);
        (conditions.errors, conditions.caution) =
            (sketch::errors(&sketched.path, flight, &segments, meter), caution);
        sketched = improve(&mut schedule, &conditions, CORRECTING);
        let arrived = trial::by_schedule(&leg.start, &schedule.segments(&schedule.variables, flight), meter);
        if arrived.is_some() {
            return arrived;
        }
    }
    None
}

/// Attempts take turns to follow the autopilot, to follow the course closely, and to do little more than end on the deck.
fn first_guess(leg: &Leg, number: u64, random: &mut Random) -> (Schedule, Guide) {
    let count = random.between(SEGMENTS[0], SEGMENTS[1]) + SEGMENTS_PER_RAD * leg.course.winding();
    let count = count.min(MOST_SEGMENTS) as usize;
    let shares = (1..=count).map(|segment| segment as f64 / count as f64);
    let (duration, points) = match leg.track {
        Some(track) if number.is_multiple_of(3) => {
            let at = |share: f64| track[(share * (track.len() - 1) as f64) as usize];
            (track.len() as f64 * TICK_S, shares.map(at).collect())
        }
        _ => {
            // Later attempts range more widely.
            let range = (1.5 + 0.1 * number as f64).min(4.0);
            let duration = 1.2 * leg.scales.time * spread(random, 1.0 / range, range);
            let at = |share: f64| leg.course.at(lerp(share, smoothstep(share), 0.6));
            (duration.min(time_left(leg.flight())), shares.map(at).collect())
        }
    };
    let stiffness = if number % 3 == 1 { spread(random, 0.1, 10.0) } else { spread(random, 100.0, 3000.0) };
    (Schedule::hovering(leg.flight(), count, duration), Guide { points, stiffness })
}

/// A number between two that are above zero, as likely in one tenfold range as in another.
fn spread(random: &mut Random, low: f64, high: f64) -> f64 {
    low * libm::pow(high / low, random.between(0.0, 1.0))
}
