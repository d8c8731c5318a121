//! Imagines the next seconds of a flight along its racing line, in a few long steps. It is rough, and decides nothing
//! but which flight looks more promising.

mod rollout;

use super::terms::{PACES, PilotTraits, RocketAndLoad, Tactic};
use super::{DECK_S, LinePosition, RacingLine};
use crate::flight::World;
use crate::geometry::distance;
use rollout::{Rollout, RolloutEnd};

/// The least and the most steps for which a craft follows the line.
const LEAST_STEPS: f64 = 21.0;
const MOST_STEPS: f64 = 36.0;
/// The most steps for a craft that has a deck in view, and is followed down to it.
const MOST_STEPS_TO_DECK: u32 = 120;
/// The longest that a preview looks ahead along the line, in seconds.
const LONGEST_S: f64 = 60.0;
/// The longest step with a load, in seconds. A longer one would make its swing grow.
const LADEN_STEP_S: f64 = 0.25;
/// A shelter is of use only if its [`time_left`](super::Waypoint::time_left) is at most this many seconds less.
const SHELTER_RANGE_S: f64 = 12.0;
/// A craft can stop at the very next shelter only from this index in [`PACES`] on.
const SHELTERING_PACE: usize = 3;
/// A preview that ends in a halt is judged by the best point that it reached, and this fraction of the time since.
const WAITING_DISCOUNT: f64 = 0.6;
/// A load that swings at the landing's limit on descent costs this many seconds. A wild swing is more than a preview
/// can foresee.
const SWING_COST_S: f64 = 0.7;
/// The rest of a flight is taken to burn this many times the fuel of a hover.
const HOVER_FACTOR: f64 = 1.3;

/// How a pilot imagines a flight.
#[derive(Clone, Copy)]
pub(in crate::pilot) struct Preview<'a> {
    pub line: &'a RacingLine,
    pub traits: PilotTraits,
    /// The wind that the pilot expects, in m/s. With `None`, every gust is foreseen.
    pub wind: Option<f64>,
    /// How many seconds a kilogram of fuel is worth.
    pub fuel_price: f64,
    /// A crash on a deck counts as avoidable if it is more than this many seconds away.
    pub foresight_s: f64,
    /// The factor on the penalty for a crash.
    pub caution: f64,
}

/// How a flight looks set to go.
#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct Outlook {
    /// The time of the next landing in seconds from lift-off, plus the price of the fuel and a penalty for any crash.
    pub cost: f64,
    /// The cost at the boldest pace that was found to be safe. It is infinite if none was.
    pub safe_cost: f64,
    /// The tactic that is safe, or else the one with the least cost.
    pub tactic: Tactic,
    /// A rough time from now to the next landing, in seconds, which says how far the flight has really got.
    pub time_left: f64,
    /// The [work](crate::flight::work) that finding this out took.
    pub work: u64,
}

impl Outlook {
    /// The outlook of a flight that has not been previewed.
    pub const UNKNOWN: Self = Self {
        cost: f64::INFINITY,
        safe_cost: f64::INFINITY,
        tactic: Tactic { pace: 0, halt: None },
        time_left: f64::INFINITY,
        work: 0,
    };

    /// Whether the craft can safely keep going.
    pub fn is_clear(&self) -> bool {
        self.safe_cost.is_finite() && !self.tactic.waits()
    }
}

impl Preview<'_> {
    /// The best outlook at one of two paces, or else at the first slower pace that is safe.
    pub fn best(
        &self,
        world: &World,
        place: LinePosition,
        craft: &RocketAndLoad,
        paces: [usize; 2],
    ) -> Outlook {
        let [bolder, calmer] = [paces[0].min(paces[1]), paces[0].max(paces[1])];
        let (waypoints, shelters) = (&self.line.waypoints, &self.line.shelters);
        let next = shelters.partition_point(|&shelter| shelter + 2 < place.waypoint);
        let is_near =
            |&halt: &usize| waypoints[place.waypoint].time_left - waypoints[halt].time_left < SHELTER_RANGE_S;
        let [first, second] = [next, next + 1].map(|index| shelters.get(index).copied().filter(is_near));
        let (plain, standstill) = (|pace| Tactic { pace, halt: None }, PACES.len() - 1);
        let halted = |pace, halt: Option<usize>| halt.map(|halt| Tactic { pace, halt: Some(halt) });
        let at_pace = |pace| {
            [Some(plain(pace)), halted(pace, second), halted(pace, first).filter(|_| pace >= SHELTERING_PACE)]
        };
        let moving = (bolder..standstill).filter(|&pace| pace == bolder || pace >= calmer);

        let mut best = Outlook { tactic: plain(bolder), ..Outlook::UNKNOWN };
        for tactic in moving.flat_map(at_pace).flatten().chain([plain(standstill)]) {
            if best.safe_cost.is_finite() && (tactic.pace > calmer || self.fuel_price == 0.0) {
                break;
            }
            let next = self.of(world, place, craft, tactic);
            let is_better = (next.safe_cost, next.cost) <= (best.safe_cost, best.cost);
            let (cost, work) = (best.cost.min(next.cost), best.work + next.work);
            best = Outlook { cost, work, ..if is_better { next } else { best } };
        }
        best
    }

    fn of(&self, world: &World, place: LinePosition, craft: &RocketAndLoad, tactic: Tactic) -> Outlook {
        let mut dream = Rollout::new(self.line, self.traits, self.wind, world, place, craft);
        let (config, handling, stands_still) = (world.config(), dream.handling, PACES[tactic.pace] == 0.0);
        let step_s = (0.35 * (handling.size / handling.side).sqrt()).clamp(0.15, 0.4);
        let horizon_s = self.line.horizon_s.max(LEAST_STEPS * step_s).min(LONGEST_S);
        let step_s = step_s.max(horizon_s / MOST_STEPS);

        let (left_at_first, mut ending, mut best_point) = (dream.time_left(), None, f64::INFINITY);
        for _ in 0..MOST_STEPS_TO_DECK {
            let (ahead_s, is_homing) = (dream.craft.time - craft.time, dream.deck.is_some());
            if ahead_s > horizon_s / 2.0 && !is_homing {
                best_point = best_point.min(dream.time_left() + WAITING_DISCOUNT * dream.craft.time);
            }
            if ahead_s > horizon_s - step_s / 2.0 && (!is_homing || stands_still) {
                break;
            }
            let step_s = match dream.craft.load {
                Some(_) => step_s.min(LADEN_STEP_S),
                // Far from a deck in plain view little happens in a step, so the steps are longer.
                None if is_homing => (dream.time_left() / 20.0).max(step_s.min(0.4)).min(2.0),
                None => step_s,
            };
            ending = dream.step(tactic, step_s);
            if ending.is_some() {
                break;
            }
        }

        let (end, is_homing) = (&dream.craft, dream.deck.is_some());
        let time_left = match ending {
            Some(RolloutEnd::Landed) => 0.0,
            _ if !is_homing => dream.time_left().min(best_point - WAITING_DISCOUNT * end.time),
            Some(_) => dream.time_left(),
            None => dream.time_left() + DECK_S * if stands_still { 2.0 } else { 1.0 },
        };
        let (penalty, is_safe) = match ending {
            None | Some(RolloutEnd::Landed) => (0.0, true),
            Some(RolloutEnd::Crashed { needed_s } | RolloutEnd::Mistimed { needed_s }) => {
                let ahead_s = end.time - craft.time;
                // The penalty fades out towards the horizon, or a crash coming into view would be a cliff.
                let fade = if is_homing { 1.0 } else { (2.0 * (1.0 - ahead_s / horizon_s)).clamp(0.02, 1.0) };
                let urgency = 1.5 + 4.0 / (1.0 + ahead_s / (2.5 * step_s));
                // A crash that is far enough off can still be avoided by braking later.
                let can_wait = (!is_homing || ahead_s > self.foresight_s)
                    && matches!(ending, Some(RolloutEnd::Crashed { .. }))
                    && ahead_s > 3.2 + handling.lean_s + 1.5 * needed_s;
                (self.caution * (1.0 + needed_s) * urgency * fade, can_wait)
            }
        };
        let hover_kg_s = craft.mass(config) * handling.gravity / config.rocket.exhaust_speed;
        let fuel = craft.rocket.fuel - end.rocket.fuel + HOVER_FACTOR * hover_kg_s * (time_left + penalty);
        let swing_speed = craft.load.map_or(0.0, |load| distance(load.velocity(), craft.rocket.velocity()));
        let swing = swing_speed / config.landing.max_descent.max(0.1);
        let cost = end.time + time_left + penalty + self.fuel_price * fuel + SWING_COST_S * swing * swing;
        let safe_cost = if is_safe { cost } else { f64::INFINITY };
        Outlook { cost, safe_cost, tactic, time_left: left_at_first, work: dream.work }
    }
}
