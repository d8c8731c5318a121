//! What a schedule costs, as a list of terms: its fuel, and how far it breaks each condition of a landing.

use super::clearance::{Clearance, GAUGES};
use super::convex::Price;
use super::gauge::Gauge;
use super::leg::{Leg, time_left};
use super::meter::Meter;
use super::schedule::{PER_SEGMENT, Schedule, Segment};
use super::sketch::{self, STEPS, State};
use super::ways::Ways;
use crate::config::Steering;
use crate::flight::collision::Scene;
use crate::flight::{Approach, Point, Rocket, work};

/// At a caution of 1: the gap that is kept from everything, and from the ends of the deck, m.
const MARGIN_M: f64 = 0.7;
const END_MARGIN_M: f64 = 0.3;
/// At a caution of 1, the share of each landing limit that is left unused.
const LIMIT_MARGIN: f64 = 0.002;
/// And by how much the touch may be early or late, s.
const TOUCH_ERROR_S: f64 = 0.0005;
/// The slowest touch, as a share of the fastest. A grazing one would be moved far by a small error.
const LEAST_DESCENT: f64 = 0.1;
/// What an angle in radians counts for beside a miss.
const ANGLE_WEIGHT: f64 = 0.2;

/// A gap of more than this share of the leg's length has no say in the next move.
const FAR: f64 = 0.05;
/// The change in a variable from which slopes are taken.
const NUDGE: f64 = 1e-6;

pub(super) struct Conditions<'a> {
    pub leg: &'a Leg<'a>,
    pub meter: &'a Meter<'a>,

    /// How fast the price of breaking a condition grows.
    pub stiffness: f64,
    /// Multiplies the margins.
    pub caution: f64,
    /// Whether hitting things has a price.
    pub keeps_clear: bool,
    pub guide: Option<Guide>,
    /// What each state of the sketch lacks; empty until that is measured.
    pub errors: Vec<State>,
}

pub(super) struct Guide {
    /// Where to be at the end of each step.
    pub points: Vec<Point>,
    pub stiffness: f64,
}

/// The terms for one set of variables. Those for the gauges come last.
pub(super) struct Assessment {
    pub path: Vec<State>,
    pub values: Vec<f64>,
    pub prices: Vec<Price>,
    /// Those of each step in turn.
    gauges: Vec<Option<Gauge>>,
    /// Whether the path goes right through a wall. The gaps cannot tell, if it is thin.
    pub tunnels: bool,
}

impl Assessment {
    pub fn cost(&self) -> f64 {
        self.values.iter().zip(&self.prices).map(|(&value, price)| price.of(value)).sum()
    }

    /// The most by which a condition is broken, in the leg's scales.
    pub fn breach(&self) -> f64 {
        self.values.iter().zip(&self.prices).map(|(&value, price)| price.breach(value)).fold(0.0, f64::max)
    }
}

impl Conditions<'_> {
    pub fn assess(&self, schedule: &Schedule, variables: &[f64]) -> Assessment {
        let (flight, length) = (self.leg.flight(), self.leg.scales.length);
        let segments = schedule.segments(variables, flight);
        let mut path = vec![State::of(flight.rocket(), flight.clock())];
        sketch::extend(&mut path, self.leg.flight(), &segments, self.meter);
        let (mut values, mut prices, mut gauges) = (Vec::new(), Vec::new(), Vec::new());
        self.terms(&path, &segments, |value, price| {
            values.push(value);
            prices.push(price);
        });
        if self.keeps_clear {
            let clearance = self.clearance();
            for step in 1..path.len() {
                let (from, to) = (self.state(&path, step - 1), self.state(&path, step));
                for reading in clearance.gauges(&from, &to) {
                    let lack = |(gauge, gap): (Gauge, f64)| {
                        (self.margin(&gauge.state(&from, &to), &path) - gap) / length
                    };
                    values.push(reading.map_or(-FAR, lack));
                    gauges.push(reading.map(|(gauge, _)| gauge));
                    prices.push(Price::at_most_zero(self.stiffness));
                }
            }
            self.meter.add(path.len() as u64);
        }
        let is_short_cut = |ways: &Ways, step: usize| {
            ways.is_short_cut(self.state(&path, step - 1).place(), self.state(&path, step).place())
        };
        let tunnels =
            self.leg.ways.as_ref().is_some_and(|ways| (1..path.len()).any(|step| is_short_cut(ways, step)));
        Assessment { path, values, prices, gauges, tunnels }
    }

    /// For each term, how it changes with each variable. A far gap has an empty list.
    pub fn slopes(&self, schedule: &Schedule, base: &Assessment) -> Vec<Vec<f64>> {
        let (count, first_gap) = (schedule.variables.len(), base.values.len() - base.gauges.len());
        let has_a_say = |term: usize| term < first_gap || base.values[term] > -FAR;
        let mut slopes: Vec<_> =
            (0..base.values.len()).map(|term| vec![0.0; if has_a_say(term) { count } else { 0 }]).collect();
        let (clearance, mut variables, mut path) = (self.clearance(), schedule.variables.clone(), Vec::new());
        for index in (0..count).filter(|&index| schedule.bounds[index][0] < schedule.bounds[index][1]) {
            variables[index] += NUDGE;
            let segments = schedule.segments(&variables, self.leg.flight());
            variables[index] = schedule.variables[index];
            let unchanged = index / PER_SEGMENT * STEPS;
            path.clear();
            path.extend_from_slice(&base.path[..=unchanged]);
            sketch::extend(&mut path, self.leg.flight(), &segments, self.meter);

            let mut term = 0;
            self.terms(&path, &segments, |value, _| {
                slopes[term][index] = (value - base.values[term]) / NUDGE;
                term += 1;
            });
            for (number, &gauge) in base.gauges.iter().enumerate().skip(GAUGES * unchanged) {
                if let (Some(gauge), Some(slope)) = (gauge, slopes[first_gap + number].get_mut(index)) {
                    let state = gauge
                        .state(&self.state(&path, number / GAUGES), &self.state(&path, number / GAUGES + 1));
                    let lack =
                        (self.margin(&state, &path) - clearance.gap(&state, gauge)) / self.leg.scales.length;
                    *slope = (lack - base.values[first_gap + number]) / NUDGE;
                }
            }
        }
        slopes
    }

    fn state(&self, path: &[State], step: usize) -> State {
        self.errors.get(step).map_or(path[step], |error| path[step].plus(error))
    }

    fn clearance(&self) -> Clearance<'_> {
        Clearance::new(self.leg.flight().world(), self.leg.obstacles, MARGIN_M * self.caution, self.meter)
    }

    /// The gap to keep, m. It closes towards both ends of the leg, where the rocket may be on a deck.
    fn margin(&self, state: &State, path: &[State]) -> f64 {
        let (since, until) = (state.time - path[0].time, path[path.len() - 1].time - state.time);
        let closing = 0.8 * LEAST_DESCENT * self.leg.flight().config().landing.max_descent;
        (MARGIN_M * self.caution).min(closing * until).min(0.02 * since * since)
    }

    /// Every term but the gaps.
    fn terms(&self, path: &[State], segments: &[Segment], mut term: impl FnMut(f64, Price)) {
        let (flight, scales) = (self.leg.flight(), self.leg.scales);
        let (spec, limit) = (&flight.config().rocket, Price::at_most_zero(self.stiffness));
        let fuel = |thrust: f64, time: f64| thrust * time / spec.exhaust_speed / scales.fuel;
        term(
            segments.iter().map(|segment| fuel(segment.throttle * spec.thrust, segment.duration)).sum(),
            Price::ITSELF,
        );
        for &Segment { duration, steer, .. } in segments {
            if spec.side_thrust > 0.0 {
                term(fuel(steer * spec.side_thrust, duration), Price::either_way(self.stiffness));
            }
            if spec.steering == Steering::Tilt {
                let full_turn = ANGLE_WEIGHT * spec.turn_rate.to_radians() * duration;
                [steer, -steer].into_iter().for_each(|steer| term((steer - 1.0) * full_turn, limit));
            }
        }
        let end = self.state(path, path.len() - 1);
        term((end.time - path[0].time - time_left(flight)) / scales.time, limit);
        self.touch_terms(&end, &mut term);
        if let Some(guide) = &self.guide {
            for (point, state) in guide.points.iter().zip(&path[1..]) {
                term((state.x - point.x) / scales.length, Price::zero(guide.stiffness));
                term((state.y - point.y) / scales.length, Price::zero(guide.stiffness));
            }
        }
        self.meter.add(work::OUTLINE + 2 * work::BOAT + segments.len() as u64 / 2);
    }

    fn touch_terms(&self, end: &State, mut term: impl FnMut(f64, Price)) {
        let (flight, scales) = (self.leg.flight(), self.leg.scales);
        let (config, limit) = (flight.config(), Price::at_most_zero(self.stiffness));
        let State { time, x, y, vx, vy, tilt, .. } = *end;
        let scene =
            Scene { time, rocket: Rocket { x, y, vx, vy, tilt, ..*flight.rocket() }, ..flight.scene() };
        let touch = Approach::to(&scene, self.leg.deck);
        let (limits, push) = (&config.landing, config.rocket.thrust / flight.rocket().mass(config));
        let within = |limit: f64, rate: f64| {
            (limit - (LIMIT_MARGIN * limit + TOUCH_ERROR_S * rate) * self.caution * self.caution)
                .max(limit / 2.0)
        };
        let half_deck = flight.world().deck(self.leg.deck, time).deck().length() / 2.0;
        let room = half_deck - config.rocket.width / 2.0;
        let room = (room - END_MARGIN_M * self.caution).max(room / 4.0);

        term(touch.height / scales.length, Price::zero(self.stiffness));
        term((touch.descent - within(limits.max_descent, push)) / scales.speed, limit);
        term((LEAST_DESCENT * limits.max_descent - touch.descent) / scales.speed, limit);
        for side in [1.0, -1.0] {
            term((side * touch.offset - room) / scales.length, limit);
            term((side * touch.drift - within(limits.max_drift, push)) / scales.speed, limit);
            if config.rocket.steering == Steering::Tilt {
                term(
                    ANGLE_WEIGHT
                        * (side * touch.tilt - within(limits.max_tilt, 4.0 * config.rocket.turn_rate))
                            .to_radians(),
                    limit,
                );
            }
        }
    }
}
