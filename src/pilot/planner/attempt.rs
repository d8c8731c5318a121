//! One attempt at a leg: make a first guess, minimise its fuel on the coarse path, and then fly it in the real game.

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

/// The range from which a straight leg's number of segments is drawn.
const SEGMENTS: [f64; 2] = [6.0, 12.0];
/// The number of segments added for each radian that the leg's line turns through.
const SEGMENTS_PER_RAD: f64 = 1.1;
const MAX_SEGMENTS: f64 = 40.0;

/// The most fits of a first guess. One that goes through a wall is fitted again, closer to its waypoints.
const GUESSES: u32 = 4;
const GUESSING: Effort = Effort { moves: 25, least_damping: 1e-4, tolerance: 1e-2, budget_fraction: 0.2 };
/// Weak penalties first let the schedule move far, and stiff ones then make it meet the conditions.
const LOOSE: Effort = Effort { moves: 200, tolerance: 5e-4, budget_fraction: 0.65, ..GUESSING };
const STIFF: Effort = Effort { moves: 100, tolerance: 2e-4, budget_fraction: 0.85, ..GUESSING };
const STIFFNESS: f64 = 5e4;
/// The first attempts never end with a steady sink. After this many, every other one may.
const PLAIN_ATTEMPTS: u64 = 6;

/// The path that a first guess follows. Successive attempts take turns among these.
#[derive(Clone, Copy)]
enum GuessKind<'a> {
    /// The autopilot's flight.
    Track(&'a [Point]),
    /// The line round the obstacles, followed closely.
    Line,
    /// The line with a random bend, followed loosely. This finds paths that suit the rocket's starting speed.
    Bent,
}

/// Runs one attempt, and returns the flight at its next stop if it gets there. What is tried depends only on `number`.
pub(super) fn run(leg: &PlanLeg, number: u64, budget: &Budget) -> Option<Recorder> {
    let (flight, mut random) = (leg.flight(), Random::new(number, Stream::Planner));
    let kind = match (number % 3, leg.track) {
        (0, Some(track)) => GuessKind::Track(track),
        (1, _) => GuessKind::Bent,
        _ => GuessKind::Line,
    };
    let (mut schedule, guide) = first_guess(leg, kind, number, &mut random);
    let mut conditions = Conditions {
        leg,
        budget,
        stiffness: 100.0,
        margin_scale: 1.0,
        keeps_clear: false,
        // Settling costs fuel, and a simple flight can do without it.
        may_settle: number >= PLAIN_ATTEMPTS && number % 2 == 1,
        guide: Some(guide),
        errors: Vec::new(),
        duration: None,
    };
    for _ in 0..GUESSES {
        let guess = improve(&mut schedule, &conditions, GUESSING);
        match &mut conditions.guide {
            Some(guide) if guess.tunnels && !matches!(kind, GuessKind::Bent) => guide.stiffness *= 10.0,
            _ => break,
        }
    }

    // If the rocket's centre sinks into a thin wall, the penalty pushes it out of the far side. So start stiffer among
    // rocks.
    let size = flight.config().rocket.width.min(flight.config().rocket.height);
    let is_among_rocks = !flight.config().rocks.is_empty() && !matches!(kind, GuessKind::Bent);
    let loosest =
        if is_among_rocks { (2.0 * leg.scales.length / size).clamp(300.0, STIFFNESS / 10.0) } else { 300.0 };
    (conditions.keeps_clear, conditions.stiffness) = (true, loosest * log_uniform(&mut random, 1.0, 10.0));
    schedule.free_durations();
    conditions.guide = None;
    if improve(&mut schedule, &conditions, LOOSE).tunnels {
        return None;
    }
    if flight.rocket().ignitions_left.is_some() {
        let least = flight.config().rocket.min_throttle;
        schedule.fit_ignitions(flight, (least * random.between(0.1, 0.9)).max(0.01));
        improve(&mut schedule, &conditions, Effort { budget_fraction: 0.75, ..LOOSE });
    }
    conditions.stiffness = STIFFNESS;
    let assessment = improve(&mut schedule, &conditions, STIFF);
    polish::best_real_flight(schedule, assessment, conditions)
}

fn first_guess(leg: &PlanLeg, kind: GuessKind, number: u64, random: &mut Random) -> (Schedule, Waypoints) {
    let winding = leg.line.winding();
    let count =
        (random.between(SEGMENTS[0], SEGMENTS[1]) + SEGMENTS_PER_RAD * winding).min(MAX_SEGMENTS) as usize;
    let fractions = (1..=count * STEPS).map(|step| step as f64 / (count * STEPS) as f64);
    // Later attempts draw the duration from a wider range, and a winding line gets more time.
    let range = (1.5 + 0.1 * number as f64).min(4.0);
    let duration = leg.scales.time * (1.0 + winding / 4.0).sqrt() * log_uniform(random, 1.0 / range, range);
    let duration = duration.min(time_left(leg.flight()));
    let along =
        |fraction: f64| leg.line.at(lerp(fraction, smoothstep(fraction), 0.6 / (1.0 + winding / 8.0)));
    let (duration, points, stiffness) = match kind {
        GuessKind::Track(track) => {
            let at = |fraction: f64| track[(fraction * (track.len() - 1) as f64) as usize];
            (track.len() as f64 * TICK_S, fractions.map(at).collect(), log_uniform(random, 1e2, 1e4))
        }
        GuessKind::Line => (duration, fractions.map(along).collect(), log_uniform(random, 1e2, 1e4)),
        GuessKind::Bent => {
            let [right, up] = [-0.3, -0.1].map(|least| random.between(least, 0.3) * leg.line.length());
            let bent = |fraction: f64| {
                let (point, bulge) = (along(fraction), 4.0 * fraction * (1.0 - fraction));
                Point { x: point.x + right * bulge, y: point.y + up * bulge }
            };
            (duration, fractions.map(bent).collect(), log_uniform(random, 0.03, 30.0))
        }
    };
    (Schedule::hovering(leg.flight(), count, duration), Waypoints { points, stiffness })
}

/// A random number between two positive bounds, uniform on a logarithmic scale.
fn log_uniform(random: &mut Random, low: f64, high: f64) -> f64 {
    low * libm::pow(high / low, random.between(0.0, 1.0))
}
