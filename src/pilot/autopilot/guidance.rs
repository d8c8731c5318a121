//! The decisions: when to touch down, and whether the engine burns.

use super::attitude::Leaning;
use super::command::Command;
use super::outlook::{FINAL_S, Outlook};
use super::sight::Sight;
use super::style::Style;
use super::thrust::{Burn, Timing, command};
use crate::config::Constants;
use crate::flight::{TICK_S, TICKS_PER_SECOND};

/// The longest that a plan stands, and the same where small steps matter. Near the deck, plans come faster.
const MOST_TICKS: u32 = TICKS_PER_SECOND / 4;
const MOST_FINE_TICKS: u32 = TICKS_PER_SECOND / 10;
/// How many plans are made in the time that is left.
const PLANS_AHEAD: f64 = 12.0;
/// A crossing is not drawn out beyond this, however long the fall, s.
const UNHURRIED_S: f64 = 30.0;
/// The engine is cut only for a coast of at least this long, s.
const LEAST_COAST_S: f64 = 1.5;
/// The same near the deck, for an engine that cannot hover, and the least that any burn lasts, s.
const LEAST_PULSE_S: f64 = 0.4;
/// A rocket that must burn to steer coasts while it could arrive within this share of the limits.
const COASTING_TOLERANCE: f64 = 0.2;

/// Turns what a pilot sees into commands. Its times are seconds from lift-off.
#[derive(Clone, Debug)]
pub(in crate::pilot) struct Guidance {
    style: Style,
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
    pub fn new(config: &Constants, style: Style) -> Self {
        Self {
            style,
            leaning: Leaning::of(config),
            lit_at: None,
            deadline: None,
            touchdown_at: None,
            drop: 0.0,
        }
    }

    pub fn plan(&mut self, sight: &Sight) -> Command {
        let (now, style, leaning) = (sight.clock, self.style, self.leaning);
        let ahead = match self.touchdown_at {
            Some(at) => (at - now).max(0.0),
            None => self.fall_time(&Outlook::new(sight, &style, &leaning, 0.0, 0.0)),
        };
        let outlook = Outlook::new(sight, &style, &leaning, ahead, self.drop);
        self.drop = self.drop.max(outlook.hardest.height);
        let steady = outlook.descent.burn_time();
        let is_fine = style.reaction > 0.0 || (outlook.tilts() && self.lit_at.is_some());
        let most = if is_fine { MOST_FINE_TICKS } else { MOST_TICKS };
        let mut ticks = match outlook.floor {
            Some(_) => MOST_FINE_TICKS,
            None => ((steady / (TICK_S * PLANS_AHEAD)) as u32).clamp(1, most),
        };

        let fall = self.fall_time(&outlook);
        let crossing = self.crossing_time(&outlook, fall);
        self.deadline = crossing.map(|time| now + time);
        let arrival = if outlook.engine.is_one_shot() { fall } else { fall.max(crossing.unwrap_or(0.0)) };
        let is_steady = self.lit_at.is_some() && (arrival..arrival + 1.0).contains(&steady);
        let timing = Timing { fall, steady, crossing, arrival: if is_steady { steady } else { arrival } };
        let least_ahead = if outlook.floor.is_some() { 1.25 * FINAL_S } else { 0.0 };
        self.touchdown_at = Some(now + timing.arrival.max(least_ahead));

        // Lighting early wastes fuel, so the moment is watched for closely, by a pilot quick enough to use it.
        if self.lit_at.is_none()
            && style.reaction == 0.0
            && is_burn_due(&outlook, &timing, f64::from(ticks) * TICK_S)
        {
            ticks = if outlook.engine.overpowered { 1 } else { ticks.div_ceil(10) };
        }
        let burn = self.burn(&outlook, &timing, f64::from(ticks) * TICK_S + style.reaction);
        self.lit_at = (burn == Burn::Now).then(|| self.lit_at.unwrap_or(now));
        command(&outlook, &timing, burn, ticks)
    }

    /// How long the way down takes if the crossing does not hold it up, s.
    fn fall_time(&self, outlook: &Outlook) -> f64 {
        let (descent, engine) = (&outlook.descent, &outlook.engine);
        let is_final_burn = self.lit_at.is_some()
            && (engine.is_one_shot()
                || (descent.speed > descent.end_speed && descent.lift() > 0.8 * engine.planned));
        if is_final_burn { descent.burn_time() } else { descent.least_time(engine.braking) }
    }

    /// How long the crossing needs before the touchdown, s. One that needs the engine has not begun while it is out.
    fn crossing_time(&self, outlook: &Outlook, fall: f64) -> Option<f64> {
        if outlook.tilts() && self.lit_at.is_none() {
            return None;
        }
        let earliest = if outlook.floor.is_some() { 0.0 } else { fall.min(UNHURRIED_S) };
        Some(match self.deadline.map(|at| at - outlook.sight.clock) {
            Some(left) if !outlook.is_walled() && outlook.is_possible(left.max(earliest)) => left,
            Some(left) if !outlook.is_walled() => outlook.soonest(left.max(earliest.min(FINAL_S))),
            // Taking over late, it makes do with any landing.
            None if earliest < 1.5 * FINAL_S && outlook.is_possible(earliest) => 0.0,
            _ => outlook.soonest(earliest),
        })
    }

    /// `step` is how long it will be before a later decision could act.
    fn burn(&self, outlook: &Outlook, timing: &Timing, step: f64) -> Burn {
        let engine = &outlook.engine;
        let is_due = |wait: f64| is_burn_due(outlook, timing, wait);
        let burns = match self.lit_at {
            None => is_due(step) || (engine.is_one_shot() && outlook.sight.rocket.throttle > 0.0),
            Some(_) if engine.is_one_shot() => true,
            Some(lit_at) => {
                let steers = outlook.tilts()
                    && !engine.overpowered
                    && (timing.crossing > Some(outlook.settle_time()) || outlook.edge_braking.is_some());
                let is_near = timing.steady < 2.0 * FINAL_S;
                let coast = if !engine.overpowered {
                    LEAST_COAST_S.max(0.25 * timing.arrival)
                } else if is_near {
                    LEAST_PULSE_S
                } else {
                    LEAST_COAST_S
                };
                steers
                    || (outlook.sight.clock - lit_at < LEAST_PULSE_S && timing.steady > FINAL_S)
                    || (is_near && !engine.overpowered)
                    || is_due(coast)
                    || is_due(0.0)
            }
        };
        if burns {
            Burn::Now
        } else if outlook.tilts() && is_due(outlook.leaning.lag) {
            Burn::Soon
        } else {
            Burn::Later
        }
    }
}

/// Whether the engine would have to be burning after `wait` more seconds of falling.
fn is_burn_due(outlook: &Outlook, timing: &Timing, wait: f64) -> bool {
    let (then, engine) = (outlook.descent.after_falling(wait), &outlook.engine);
    let lift = then.lift();
    if (then.speed > then.end_speed && lift >= engine.planned)
        || (outlook.floor.is_some() && then.height < 0.0)
    {
        return true;
    }
    if engine.is_one_shot() && lift < engine.gentlest() {
        return false;
    }
    // The descent could wait, but would it leave the crossing enough time?
    match timing.crossing {
        Some(time) if time > 0.0 || !outlook.tilts() => {
            (outlook.tilts() || time > timing.fall + 0.2)
                && time > wait
                && then.speed > then.speed_to_last(time - wait)
        }
        _ => {
            let time = then.burn_time().min(if engine.overpowered {
                2.0 * UNHURRIED_S
            } else {
                1.3 * timing.fall + outlook.settle_time()
            });
            outlook.edge_braking.is_some()
                || (!outlook.is_comfortable(wait, time, COASTING_TOLERANCE)
                    && (time > outlook.settle_time() || !outlook.is_possible(wait + time)))
        }
    }
}
