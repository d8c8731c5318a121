//! Direct guidance, which flies straight to a deck. It decides when to touch down and when the engine burns.
//!
//! The vertical motion (the descent) and the horizontal motion (the crossing) are solved separately, and are tied
//! together by the time of the touchdown.

use super::actuator::{EngineCommand, SteerCommand};
use super::attitude::LeanLimits;
use super::estimate::StateEstimate;
use super::gains::GuidanceGains;
use super::situation::{FINAL_S, Situation};
use super::thrust::{Burn, Timing, command};
use crate::config::{Constants, Steering};
use crate::flight::{TICK_S, TICKS_PER_SECOND};

/// The longest time between two plans. Near the deck, plans are made more often.
const MAX_TICKS: u32 = TICKS_PER_SECOND / 4;
/// The longest time between two plans when fine control matters: on keys, in a tilted burn, or near obstacles.
const MAX_FINE_TICKS: u32 = TICKS_PER_SECOND / 10;
/// Guidance replans often enough to make about this many plans in the time left before the touchdown.
const PLANS_AHEAD: f64 = 12.0;
/// A long fall never stretches the crossing beyond this many seconds.
const UNHURRIED_S: f64 = 30.0;
/// The engine is cut only if the free fall would last at least this many seconds.
const MIN_FALL_S: f64 = 1.5;
/// The shortest burn, in seconds. Near the deck it is also the shortest free fall for an engine that cannot hover.
const MIN_PULSE_S: f64 = 0.4;
/// A rocket that needs its engine to steer keeps falling while it could still arrive within this fraction of the
/// limits.
const FALLING_TOLERANCE: f64 = 0.2;

/// Turns a state estimate into commands. The times that it stores are in seconds since lift-off.
#[derive(Clone, Debug)]
pub(super) struct Guidance {
    gains: GuidanceGains,
    leaning: LeanLimits,
    /// When the current burn began, or `None` while the engine is off.
    lit_at: Option<f64>,
    /// The touchdown time that the crossing was planned for. It is kept while it can be met, so that the flight is
    /// smooth.
    deadline: Option<f64>,
    /// When the last plan expected the touchdown.
    touchdown_at: Option<f64>,
    /// The greatest height above the deck seen so far, in metres.
    drop: f64,
}

impl Guidance {
    pub fn new(config: &Constants, gains: GuidanceGains) -> Self {
        Self {
            gains,
            leaning: LeanLimits::of(config),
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
        let most = if is_fine { MAX_FINE_TICKS } else { MAX_TICKS };
        let mut ticks = match situation.safe_altitude {
            Some(_) => MAX_FINE_TICKS,
            None => ((steady / (TICK_S * PLANS_AHEAD)) as u32).clamp(1, most),
        };

        let fall = self.fall_time(&situation);
        let crossing = self.crossing_time(&situation, fall);
        self.deadline = crossing.map(|time| now + time);
        let arrival = if situation.engine.is_one_shot() { fall } else { fall.max(crossing.unwrap_or(0.0)) };
        let is_steady = self.lit_at.is_some() && (arrival..arrival + 1.0).contains(&steady);
        let timing = Timing { fall, steady, crossing, arrival: if is_steady { steady } else { arrival } };
        let least_ahead = if situation.safe_altitude.is_some() { 1.25 * FINAL_S } else { 0.0 };
        self.touchdown_at = Some(now + timing.arrival.max(least_ahead));

        // Igniting early wastes fuel, so replan more often just before the burn. That only helps a pilot with no
        // reaction delay.
        if self.lit_at.is_none()
            && gains.reaction == 0.0
            && is_burn_due(&situation, &timing, f64::from(ticks) * TICK_S)
        {
            ticks = if situation.engine.cannot_hover { 1 } else { ticks.div_ceil(10) };
        }
        let burn = self.burn(&situation, &timing, f64::from(ticks) * TICK_S + gains.reaction);
        self.lit_at = (burn == Burn::Now).then(|| self.lit_at.unwrap_or(now));
        command(&situation, &timing, burn, ticks)
    }

    /// How long the descent takes if it need not wait for the crossing, in seconds.
    fn fall_time(&self, situation: &Situation) -> f64 {
        let (descent, engine) = (&situation.descent, &situation.engine);
        let is_final_burn = self.lit_at.is_some()
            && (engine.is_one_shot()
                || (descent.speed > descent.end_speed && descent.lift() > 0.8 * engine.planned));
        if is_final_burn { descent.burn_time() } else { descent.least_time(engine.braking) }
    }

    /// How long the crossing needs before the touchdown, in seconds. Returns `None` for a tilting rocket whose engine
    /// is off, since it cannot steer yet.
    fn crossing_time(&self, situation: &Situation, fall: f64) -> Option<f64> {
        if situation.tilts() && self.lit_at.is_none() {
            return None;
        }
        let earliest = if situation.safe_altitude.is_some() { 0.0 } else { fall.min(UNHURRIED_S) };
        Some(match self.deadline.map(|at| at - situation.estimate.clock) {
            Some(left) if !situation.must_climb() && situation.is_possible(left.max(earliest)) => left,
            Some(left) if !situation.must_climb() => situation.soonest(left.max(earliest.min(FINAL_S))),
            // After a late takeover there is no time to reach the middle of the deck, so accept any landing.
            None if earliest < 1.5 * FINAL_S && situation.is_possible(earliest) => 0.0,
            _ => situation.soonest(earliest),
        })
    }

    /// Decides whether the engine burns. `step` is the time until the next decision can take effect, in seconds.
    fn burn(&self, situation: &Situation, timing: &Timing, step: f64) -> Burn {
        let engine = &situation.engine;
        let is_due = |wait: f64| is_burn_due(situation, timing, wait);
        let burns = match self.lit_at {
            None => is_due(step) || (engine.is_one_shot() && situation.estimate.rocket.throttle > 0.0),
            Some(_) if engine.is_one_shot() => true,
            Some(lit_at) => {
                let steers = situation.tilts()
                    && !engine.cannot_hover
                    && (timing.crossing > Some(situation.settle_time()) || situation.edge_braking.is_some());
                let is_near = timing.steady < 2.0 * FINAL_S;
                let least_fall = if !engine.cannot_hover {
                    MIN_FALL_S.max(0.25 * timing.arrival)
                } else if is_near {
                    MIN_PULSE_S
                } else {
                    MIN_FALL_S
                };
                steers
                    || (situation.estimate.clock - lit_at < MIN_PULSE_S && timing.steady > FINAL_S)
                    || (is_near && !engine.cannot_hover)
                    || is_due(least_fall)
                    || is_due(0.0)
            }
        };
        if burns {
            Burn::Now
        } else if situation.tilts() && is_due(situation.leaning.righting_time) {
            Burn::Soon
        } else {
            Burn::Later
        }
    }
}

/// The command that climbs straight up at full thrust.
pub(super) fn lift_off(config: &Constants) -> EngineCommand {
    let side = if config.rocket.steering == Steering::Tilt {
        SteerCommand::Lean(0.0)
    } else {
        SteerCommand::Push(0.0)
    };
    EngineCommand { throttle: 1.0, side, ticks: MAX_FINE_TICKS }
}

/// Whether the engine would have to be burning after `wait` more seconds of falling.
fn is_burn_due(situation: &Situation, timing: &Timing, wait: f64) -> bool {
    let (then, engine) = (situation.descent.after_falling(wait), &situation.engine);
    let lift = then.lift();
    if (then.speed > then.end_speed && lift >= engine.planned)
        || (situation.safe_altitude.is_some() && then.height < 0.0)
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
                && then.speed > then.speed_to_arrive_in(time - wait)
        }
        _ => {
            let time = then.burn_time().min(if engine.cannot_hover {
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
