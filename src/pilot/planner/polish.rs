//! From a schedule that lands in the sketch to one that lands in the game.

use super::conditions::{Assessment, Conditions};
use super::schedule::Schedule;
use super::solver::{Effort, improve};
use super::{coarse_path, trial};
use crate::flight::TICK_S;
use crate::pilot::Recorder;

/// The sketch's errors hold only near where they were measured, so the moves are few and short.
const CORRECTING: Effort = Effort { moves: 6, least_damping: 100.0, tolerance: 1e-4, until: 1.0 };
const STIFFNESS: f64 = 2e6;
/// A schedule that breaks a condition by more than this, in the leg's scales, is not worth flying.
const HOPELESS_BREACH: f64 = 0.003;
/// Nor is one that burns more than the tank holds by this fraction.
const HOPELESS_SHORTFALL: f64 = 0.02;
/// A tank is tight if the sketch leaves less than this fraction of it.
const TIGHT_TANK: f64 = 0.005;
/// The caution of each real flight in turn, until one arrives.
const CAUTIONS: [f64; 8] = [1.0, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0];
/// The same for the flights after that, which try to save what the margins cost.
const LOW_CAUTIONS: [f64; 2] = [0.5, 0.2];
/// The tick of the touch burns its fuel whole. If that is more than this fraction of the leg's, the touch is then
/// timed for the end of a tick, with these cautions.
const COSTLY_TICK: f64 = 0.002;
const TIMED_CAUTIONS: [f64; 3] = [1.0, 0.5, 0.2];
/// The fraction of that tick that is left after the touch.
const SPARE_OF_TICK: f64 = 0.03;

struct Polish<'a> {
    schedule: Schedule,
    sketched: Assessment,
    conditions: Conditions<'a>,
}

/// The thriftiest real flight that arrives, of those near a schedule.
pub(super) fn make_real(
    schedule: Schedule,
    sketched: Assessment,
    conditions: Conditions,
) -> Option<Recorder> {
    let flight = conditions.leg.flight();
    let mut polish =
        Polish { schedule, sketched, conditions: Conditions { stiffness: STIFFNESS, ..conditions } };
    let (spec, burnt) = (&flight.config().rocket, flight.rocket().fuel - polish.sketched.end().fuel);
    // A tank that only just suffices has nothing to spare for more caution.
    let is_tight = burnt > (1.0 - TIGHT_TANK) * flight.rocket().fuel;
    let cautions = if is_tight { &CAUTIONS[..2] } else { &CAUTIONS };
    let safe = cautions.iter().find_map(|&caution| polish.fly(caution));
    if safe.is_none() && !is_tight {
        return None;
    }
    let cheaper = LOW_CAUTIONS.into_iter().map(|caution| polish.fly(caution));
    let best = cheaper.fold(safe, trial::thriftier);
    if spec.thrust * TICK_S / spec.exhaust_speed <= COSTLY_TICK * burnt {
        return best;
    }
    let ticks = ((polish.sketched.end().time - flight.clock()) / TICK_S + SPARE_OF_TICK).ceil();
    polish.conditions.duration = Some((ticks - SPARE_OF_TICK) * TICK_S);
    TIMED_CAUTIONS.into_iter().map(|caution| polish.fly(caution)).fold(best, trial::thriftier)
}

impl Polish<'_> {
    /// Corrects the sketch by the game's own ticks, mends the schedule, and flies it.
    fn fly(&mut self, caution: f64) -> Option<Recorder> {
        let Self { schedule, sketched, conditions } = self;
        let (leg, budget, flight) = (conditions.leg, conditions.budget, conditions.leg.flight());
        let has_fuel = sketched.end().fuel > -HOPELESS_SHORTFALL * flight.rocket().fuel;
        if !(has_fuel && sketched.breach() < HOPELESS_BREACH) || budget.is_past(1.0) {
            return None;
        }
        let segments = schedule.segments(&schedule.variables, flight);
        conditions.errors = coarse_path::errors(&sketched.path, flight, &segments, budget);
        conditions.caution = caution;
        *sketched = improve(schedule, conditions, CORRECTING);
        trial::by_schedule(&leg.start, &schedule.segments(&schedule.variables, flight), budget)
    }
}
