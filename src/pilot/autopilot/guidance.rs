//! The decisions: when to touch down, and whether the engine burns.

use super::attitude::Leaning;
use super::command::{EngineCommand, SteerCommand};
use super::estimate::StateEstimate;
use super::gains::GuidanceGains;
use super::situation::{FINAL_S, Situation};
use super::thrust::{Burn, Timing, command};
use crate::config::{Constants, Steering};
use crate::flight::{TICK_S, TICKS_PER_SECOND};

/// The longest that a plan stands, and the same where small steps matter. Near the deck, plans come faster.
const MOST_TICKS: u32 = TICKS_PER_SECOND / 4;
const MOST_FINE_TICKS: u32 = TICKS_PER_SECOND / 10;
/// How many plans are made in the time that is left.
const PLANS_AHEAD: f64 = 12.0;
/// A crossing is not drawn out beyond this, however long the fall, s.
const UNHURRIED_S: f64 = 30.0;
/// The engine is cut only for a free fall of at least this long, s.
const LEAST_FALL_S: f64 = 1.5;
/// The same near the deck, for an engine that cannot hover, and the least that any burn lasts, s.
const LEAST_PULSE_S: f64 = 0.4;
/// A rocket that must burn to steer falls freely while it could arrive within this fraction of the limits.
const FALLING_TOLERANCE: f64 = 0.2;

/// Turns what a pilot sees into commands. Its times are seconds from lift-off.
#[derive(Clone, Debug)]
pub(super) struct Guidance {
    gains: GuidanceGains,
    leaning: Leaning,
    /// When the burn began, if there is one.
    lit_at: Option<f64>,
    /// The touchdown that the crossing was planned for. It is kept while it can be met, so the flight is smooth.
    deadline: Option<f64>,
    /// When the last plan expected the touchdown.
    touchdown_at: Option<f64>,
    /// The greatest height above the deck that it has planned from, m.
    drop: f64,
}

impl Guidance {
    pub fn new(config: &Constants, gains: GuidanceGains) -> Self {
        Self {
            gains,
            leaning: Leaning::of(config),
            lit_at: None,
            deadline: None,
            touchdown_at: None,
            drop: 0.0,
        }
    }

    pub fn plan(&mut self, estimate: &StateEstimate) -> EngineCommand {
        let (now, gains, leaning) = (estimate.clock, self.gains, self.leaning);
        let ahead = match self.touchdown_at {
            Some(at) => (at - now).max(0.0),
            None => self.fall_time(&Situation::new(estimate, &gains, &leaning, 0.0, 0.0)),
        };
        let situation = Situation::new(estimate, &gains, &leaning, ahead, self.drop);
        self.drop = self.drop.max(situation.hardest.height);
        let steady = situation.descent.burn_time();
        let is_fine = gains.reaction > 0.0 || (situation.tilts() && self.lit_at.is_some());
        let most = if is_fine { MOST_FINE_TICKS } else { MOST_TICKS };
        let mut ticks = match situation.floor {
            Some(_) => MOST_FINE_TICKS,
            None => ((steady / (TICK_S * PLANS_AHEAD)) as u32).clamp(1, most),
        };

        let fall = self.fall_time(&situation);
        let crossing = self.crossing_time(&situation, fall);
        self.deadline = crossing.map(|time| now + time);
        let arrival = if situation.engine.is_one_shot() { fall } else { fall.max(crossing.unwrap_or(0.0)) };
        let is_steady = self.lit_at.is_some() && (arrival..arrival + 1.0).contains(&steady);
        let timing = Timing { fall, steady, crossing, arrival: if is_steady { steady } else { arrival } };
        let least_ahead = if situation.floor.is_some() { 1.25 * FINAL_S } else { 0.0 };
        self.touchdown_at = Some(now + timing.arrival.max(least_ahead));

        // Lighting early wastes fuel, so the moment is watched for closely, by a pilot quick enough to use it.
        if self.lit_at.is_none()
            && gains.reaction == 0.0
            && is_burn_due(&situation, &timing, f64::from(ticks) * TICK_S)
        {
            ticks = if situation.engine.overpowered { 1 } else { ticks.div_ceil(10) };
        }
        let burn = self.burn(&situation, &timing, f64::from(ticks) * TICK_S + gains.reaction);
        self.lit_at = (burn == Burn::Now).then(|| self.lit_at.unwrap_or(now));
        command(&situation, &timing, burn, ticks)
    }

    /// How long the way down takes if the crossing does not hold it up, s.
    fn fall_time(&self, situation: &Situation) -> f64 {
        let (descent, engine) = (&situation.descent, &situation.engine);
        let is_final_burn = self.lit_at.is_some()
            && (engine.is_one_shot()
                || (descent.speed > descent.end_speed && descent.lift() > 0.8 * engine.planned));
        if is_final_burn { descent.burn_time() } else { descent.least_time(engine.braking) }
    }

    /// How long the crossing needs before the touchdown, s. One that needs the engine has not begun while it is out.
    fn crossing_time(&self, situation: &Situation, fall: f64) -> Option<f64> {
        if situation.tilts() && self.lit_at.is_none() {
            return None;
        }
        let earliest = if situation.floor.is_some() { 0.0 } else { fall.min(UNHURRIED_S) };
        Some(match self.deadline.map(|at| at - situation.estimate.clock) {
            Some(left) if !situation.is_walled() && situation.is_possible(left.max(earliest)) => left,
            Some(left) if !situation.is_walled() => situation.soonest(left.max(earliest.min(FINAL_S))),
            // Taking over late, it makes do with any landing.
            None if earliest < 1.5 * FINAL_S && situation.is_possible(earliest) => 0.0,
            _ => situation.soonest(earliest),
        })
    }

    /// `step` is how long it will be before a later decision could act.
    fn burn(&self, situation: &Situation, timing: &Timing, step: f64) -> Burn {
        let engine = &situation.engine;
        let is_due = |wait: f64| is_burn_due(situation, timing, wait);
        let burns = match self.lit_at {
            None => is_due(step) || (engine.is_one_shot() && situation.estimate.rocket.throttle > 0.0),
            Some(_) if engine.is_one_shot() => true,
            Some(lit_at) => {
                let steers = situation.tilts()
                    && !engine.overpowered
                    && (timing.crossing > Some(situation.settle_time()) || situation.edge_braking.is_some());
                let is_near = timing.steady < 2.0 * FINAL_S;
                let least_fall = if !engine.overpowered {
                    LEAST_FALL_S.max(0.25 * timing.arrival)
                } else if is_near {
                    LEAST_PULSE_S
                } else {
                    LEAST_FALL_S
                };
                steers
                    || (situation.estimate.clock - lit_at < LEAST_PULSE_S && timing.steady > FINAL_S)
                    || (is_near && !engine.overpowered)
                    || is_due(least_fall)
                    || is_due(0.0)
            }
        };
        if burns {
            Burn::Now
        } else if situation.tilts() && is_due(situation.leaning.lag) {
            Burn::Soon
        } else {
            Burn::Later
        }
    }
}

/// Straight up at full thrust.
pub(super) fn lift_off(config: &Constants) -> EngineCommand {
    let side = if config.rocket.steering == Steering::Tilt {
        SteerCommand::Lean(0.0)
    } else {
        SteerCommand::Push(0.0)
    };
    EngineCommand { throttle: 1.0, side, ticks: MOST_FINE_TICKS }
}

/// Whether the engine would have to be burning after `wait` more seconds of falling.
fn is_burn_due(situation: &Situation, timing: &Timing, wait: f64) -> bool {
    let (then, engine) = (situation.descent.after_falling(wait), &situation.engine);
    let lift = then.lift();
    if (then.speed > then.end_speed && lift >= engine.planned)
        || (situation.floor.is_some() && then.height < 0.0)
    {
        return true;
    }
    if engine.is_one_shot() && lift < engine.gentlest() {
        return false;
    }
    // The descent could wait, but would it leave the crossing enough time?
    match timing.crossing {
        Some(time) if time > 0.0 || !situation.tilts() => {
            (situation.tilts() || time > timing.fall + 0.2)
                && time > wait
                && then.speed > then.speed_to_last(time - wait)
        }
        _ => {
            let time = then.burn_time().min(if engine.overpowered {
                2.0 * UNHURRIED_S
            } else {
                1.3 * timing.fall + situation.settle_time()
            });
            situation.edge_braking.is_some()
                || (!situation.is_comfortable(wait, time, FALLING_TOLERANCE)
                    && (time > situation.settle_time() || !situation.is_possible(wait + time)))
        }
    }
}
