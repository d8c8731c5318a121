//! One attempt at a leg: a first guess, the least fuel near it on the sketch, and then real flights of that.

use super::coarse_path::STEPS;
use super::conditions::{Conditions, Waypoints};
use super::leg::{PlanLeg, time_left};
use super::polish;
use super::schedule::Schedule;
use super::solver::{Effort, improve};
use crate::budget::Budget;
use crate::flight::TICK_S;
use crate::geometry::Point;
use crate::physics::{lerp, smoothstep};
use crate::pilot::Recorder;
use crate::random::{Random, Stream};

/// How many segments a straight leg has, how many each radian of its line's turns adds, and the most.
const SEGMENTS: [f64; 2] = [6.0, 12.0];
const SEGMENTS_PER_RAD: f64 = 1.1;
const MOST_SEGMENTS: f64 = 40.0;

/// How often a first guess that goes through a wall is made again, closer to its lead.
const GUESSES: u32 = 4;
const GUESSING: Effort = Effort { moves: 25, least_damping: 1e-4, tolerance: 1e-2, until: 0.2 };
/// Loose conditions let the schedule travel far, and stiff ones then make it keep them.
const LOOSE: Effort = Effort { moves: 200, tolerance: 5e-4, until: 0.65, ..GUESSING };
const STIFF: Effort = Effort { moves: 100, tolerance: 2e-4, until: 0.85, ..GUESSING };
const STIFFNESS: f64 = 5e4;

/// What a first guess follows. Attempts take turns.
#[derive(Clone, Copy)]
enum Lead<'a> {
    /// The autopilot's flight.
    Track(&'a [Point]),
    /// The line round the obstacles, closely.
    Line,
    /// The line, bent at random and only loosely, which finds the ways that suit the rocket's speed.
    Bent,
}

/// The flight at its next stop, if this attempt gets there. Its number alone decides what it tries.
pub(super) fn run(leg: &PlanLeg, number: u64, budget: &Budget) -> Option<Recorder> {
    let (flight, mut random) = (leg.flight(), Random::new(number, Stream::Planner));
    let lead = match (number % 3, leg.track) {
        (0, Some(track)) => Lead::Track(track),
        (1, _) => Lead::Bent,
        _ => Lead::Line,
    };
    let (mut schedule, guide) = first_guess(leg, lead, number, &mut random);
    let mut conditions = Conditions {
        leg,
        budget,
        stiffness: 100.0,
        caution: 1.0,
        keeps_clear: false,
        guide: Some(guide),
        errors: Vec::new(),
        duration: None,
    };
    for _ in 0..GUESSES {
        let guess = improve(&mut schedule, &conditions, GUESSING);
        match &mut conditions.guide {
            Some(guide) if guess.tunnels && !matches!(lead, Lead::Bent) => guide.stiffness *= 10.0,
            _ => break,
        }
    }

    // A rocket that sinks into a thin wall as far as its centre is pushed out of the other side.
    let size = flight.config().rocket.width.min(flight.config().rocket.height);
    let is_walled = !flight.config().rocks.is_empty() && !matches!(lead, Lead::Bent);
    let loosest =
        if is_walled { (2.0 * leg.scales.length / size).clamp(300.0, STIFFNESS / 10.0) } else { 300.0 };
    (conditions.keeps_clear, conditions.stiffness) = (true, loosest * spread(&mut random, 1.0, 10.0));
    schedule.free_durations();
    conditions.guide = None;
    if improve(&mut schedule, &conditions, LOOSE).tunnels {
        return None;
    }
    if flight.rocket().ignitions_left.is_some() {
        let least = flight.config().rocket.min_throttle;
        schedule.fit_ignitions(flight, (least * random.between(0.1, 0.9)).max(0.01));
        improve(&mut schedule, &conditions, Effort { until: 0.75, ..LOOSE });
    }
    conditions.stiffness = STIFFNESS;
    let sketched = improve(&mut schedule, &conditions, STIFF);
    polish::make_real(schedule, sketched, conditions)
}

fn first_guess(leg: &PlanLeg, lead: Lead, number: u64, random: &mut Random) -> (Schedule, Waypoints) {
    let winding = leg.line.winding();
    let count =
        (random.between(SEGMENTS[0], SEGMENTS[1]) + SEGMENTS_PER_RAD * winding).min(MOST_SEGMENTS) as usize;
    let fractions = (1..=count * STEPS).map(|step| step as f64 / (count * STEPS) as f64);
    // Later attempts range more widely, and each bend takes time.
    let range = (1.5 + 0.1 * number as f64).min(4.0);
    let duration = leg.scales.time * (1.0 + winding / 4.0).sqrt() * spread(random, 1.0 / range, range);
    let duration = duration.min(time_left(leg.flight()));
    let along =
        |fraction: f64| leg.line.at(lerp(fraction, smoothstep(fraction), 0.6 / (1.0 + winding / 8.0)));
    let (duration, points, stiffness) = match lead {
        Lead::Track(track) => {
            let at = |fraction: f64| track[(fraction * (track.len() - 1) as f64) as usize];
            (track.len() as f64 * TICK_S, fractions.map(at).collect(), spread(random, 1e2, 1e4))
        }
        Lead::Line => (duration, fractions.map(along).collect(), spread(random, 1e2, 1e4)),
        Lead::Bent => {
            let [right, up] = [-0.3, -0.1].map(|least| random.between(least, 0.3) * leg.line.length());
            let bent = |fraction: f64| {
                let (point, bulge) = (along(fraction), 4.0 * fraction * (1.0 - fraction));
                Point { x: point.x + right * bulge, y: point.y + up * bulge }
            };
            (duration, fractions.map(bent).collect(), spread(random, 0.03, 30.0))
        }
    };
    (Schedule::hovering(leg.flight(), count, duration), Waypoints { points, stiffness })
}

/// A number between two that are above zero, as likely in one tenfold range as in another.
fn spread(random: &mut Random, low: f64, high: f64) -> f64 {
    low * libm::pow(high / low, random.between(0.0, 1.0))
}
