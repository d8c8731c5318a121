//! Refines a schedule that lands on the coarse path into one that lands in the real game.

use super::conditions::{Assessment, Conditions};
use super::schedule::Schedule;
use super::solver::{Effort, improve};
use super::{coarse_path, trial};
use crate::flight::TICK_S;
use crate::pilot::Recorder;

/// The coarse path's corrections are valid only near where they were measured, so the moves are few and short.
const CORRECTING: Effort = Effort { moves: 6, least_damping: 100.0, tolerance: 1e-4, budget_fraction: 1.0 };
const STIFFNESS: f64 = 2e6;
/// A schedule that violates a condition by more than this, in the leg's scales, is not worth flying.
const HOPELESS_VIOLATION: f64 = 0.003;
/// A schedule that needs this fraction more fuel than the tank holds is not worth flying.
const HOPELESS_SHORTFALL: f64 = 0.02;
/// Fuel is tight if the coarse path leaves less than this fraction of it.
const TIGHT_TANK: f64 = 0.005;
/// The factors on the safety margins that are tried in turn, until a real flight arrives.
const MARGIN_SCALES: [f64; 8] = [1.0, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0];
/// The smaller factors that are tried afterwards, to save the fuel that the margins cost.
const LOW_MARGIN_SCALES: [f64; 2] = [0.5, 0.2];
/// The last tick burns a full tick of fuel however early in it the rocket touches down. If that can be more than this
/// fraction of the leg's fuel, the touchdown is also timed for the end of a tick.
const COSTLY_TICK: f64 = 0.002;
/// The factors on the margins that are tried for such a timed touchdown.
const TIMED_MARGIN_SCALES: [f64; 3] = [1.0, 0.5, 0.2];
/// The fraction of the last tick that is left after a timed touchdown.
const SPARE_OF_TICK: f64 = 0.03;

struct Polish<'a> {
    schedule: Schedule,
    assessment: Assessment,
    conditions: Conditions<'a>,
}

/// Flies several variations of a schedule in the real game, and returns the one that arrives on the least fuel.
pub(super) fn best_real_flight(
    schedule: Schedule,
    assessment: Assessment,
    conditions: Conditions,
) -> Option<Recorder> {
    let flight = conditions.leg.flight();
    let mut polish =
        Polish { schedule, assessment, conditions: Conditions { stiffness: STIFFNESS, ..conditions } };
    let (spec, burnt) = (&flight.config().rocket, flight.rocket().fuel - polish.assessment.end().fuel);
    // With barely enough fuel, there is none to spend on wider margins.
    let is_tight = burnt > (1.0 - TIGHT_TANK) * flight.rocket().fuel;
    let margin_scales = if is_tight { &MARGIN_SCALES[..2] } else { &MARGIN_SCALES };
    let safe = margin_scales.iter().find_map(|&margin_scale| polish.fly(margin_scale));
    if safe.is_none() && !is_tight {
        return None;
    }
    let cheaper = LOW_MARGIN_SCALES.into_iter().map(|margin_scale| polish.fly(margin_scale));
    let best = cheaper.fold(safe, trial::least_fuel);
    if spec.thrust * TICK_S / spec.exhaust_speed <= COSTLY_TICK * burnt {
        return best;
    }
    let ticks = ((polish.assessment.end().time - flight.clock()) / TICK_S + SPARE_OF_TICK).ceil();
    polish.conditions.duration = Some((ticks - SPARE_OF_TICK) * TICK_S);
    TIMED_MARGIN_SCALES.into_iter().map(|margin_scale| polish.fly(margin_scale)).fold(best, trial::least_fuel)
}

impl Polish<'_> {
    /// Measures the coarse path's error against real ticks, optimises the schedule again with that correction, and
    /// flies it.
    fn fly(&mut self, margin_scale: f64) -> Option<Recorder> {
        let Self { schedule, assessment, conditions } = self;
        let (leg, budget, flight) = (conditions.leg, conditions.budget, conditions.leg.flight());
        let has_fuel = assessment.end().fuel > -HOPELESS_SHORTFALL * flight.rocket().fuel;
        if !(has_fuel && assessment.violation() < HOPELESS_VIOLATION) || budget.is_past(1.0) {
            return None;
        }
        let segments = schedule.segments(&schedule.variables, flight);
        conditions.errors = coarse_path::errors(&assessment.path, flight, &segments, budget);
        conditions.margin_scale = margin_scale;
        *assessment = improve(schedule, conditions, CORRECTING);
        trial::by_schedule(&leg.start, &schedule.segments(&schedule.variables, flight), budget)
    }
}
