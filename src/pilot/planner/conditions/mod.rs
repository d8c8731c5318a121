//! What a schedule costs, as a list of terms: its fuel, and how far it breaks each condition of a landing.

mod clearance;
mod gauge;
mod terms;

use super::coarse_path::{self, PathState, STEPS};
use super::leg::PlanLeg;
use super::penalty::Penalty;
use super::schedule::{PER_SEGMENT, Schedule};
use crate::budget::Budget;
use crate::geometry::Point;
use clearance::{ClearanceCheck, GAUGES};
use gauge::Gauge;

/// The gap that is kept from everything at a caution of 1, m.
const MARGIN_M: f64 = 0.7;
/// It opens this fast after the start, m/s², and closes at this fraction of the slowest touch.
const OPENING: f64 = 0.02;
const CLOSING_FRACTION: f64 = 0.8;
/// A gap of more than this fraction of the leg's length has no say in the next move.
const FAR: f64 = 0.05;
/// The change in a variable from which slopes are taken.
const NUDGE: f64 = 1e-6;

pub(super) struct Conditions<'a> {
    pub leg: &'a PlanLeg<'a>,
    pub budget: &'a Budget<'a>,

    /// How fast the price of breaking a condition grows.
    pub stiffness: f64,
    /// Multiplies the margins.
    pub caution: f64,
    /// Whether hitting things has a price.
    pub keeps_clear: bool,
    pub guide: Option<Waypoints>,
    /// What each state of the sketch lacks; empty until that is measured.
    pub errors: Vec<PathState>,
    /// How long the leg must take, s. With `None`, only the time limit binds.
    pub duration: Option<f64>,
}

pub(super) struct Waypoints {
    /// Where to be at the end of each step.
    pub points: Vec<Point>,
    pub stiffness: f64,
}

/// The terms for one set of variables. Those for the gauges come last.
pub(super) struct Assessment {
    pub path: Vec<PathState>,
    pub values: Vec<f64>,
    pub penalties: Vec<Penalty>,
    /// Those of each step in turn.
    gauges: Vec<Option<Gauge>>,
    /// Whether the path goes right through a wall. The gaps cannot tell, if it is thin.
    pub tunnels: bool,
}

impl Assessment {
    pub fn end(&self) -> &PathState {
        &self.path[self.path.len() - 1]
    }

    pub fn cost(&self) -> f64 {
        self.values.iter().zip(&self.penalties).map(|(&value, penalty)| penalty.of(value)).sum()
    }

    /// The most by which a condition is broken, in the leg's scales.
    pub fn breach(&self) -> f64 {
        self.values
            .iter()
            .zip(&self.penalties)
            .map(|(&value, penalty)| penalty.breach(value))
            .fold(0.0, f64::max)
    }
}

impl Conditions<'_> {
    pub fn assess(&self, schedule: &Schedule, variables: &[f64]) -> Assessment {
        let (flight, length) = (self.leg.flight(), self.leg.scales.length);
        let segments = schedule.segments(variables, flight);
        let mut path = vec![PathState::of(flight.rocket(), flight.clock())];
        coarse_path::extend(&mut path, self.leg.flight(), &segments, self.budget);
        let (mut values, mut penalties, mut gauges) = (Vec::new(), Vec::new(), Vec::new());
        self.terms(&path, &segments, |value, penalty| {
            values.push(value);
            penalties.push(penalty);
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
                    penalties.push(Penalty::at_most_zero(self.stiffness));
                }
            }
            self.budget.spend(path.len() as u64);
        }
        let goes_through = |step: usize| {
            let [from, to] = [step - 1, step].map(|step| self.state(&path, step).place());
            self.leg.map.goes_inside(from, to, self.budget)
                && self.leg.line.is_short_cut(from, to, self.budget)
        };
        let tunnels = !flight.config().rocks.is_empty() && (1..path.len()).any(goes_through);
        Assessment { path, values, penalties, gauges, tunnels }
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
            coarse_path::extend(&mut path, self.leg.flight(), &segments, self.budget);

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

    pub fn state(&self, path: &[PathState], step: usize) -> PathState {
        self.errors.get(step).map_or(path[step], |error| path[step].plus(error))
    }

    fn clearance(&self) -> ClearanceCheck<'_> {
        ClearanceCheck::new(
            &self.leg.flight().config().rocket,
            self.leg.map,
            MARGIN_M * self.caution,
            self.budget,
        )
    }

    /// The gap to keep, m. It closes towards both ends of the leg, where the rocket may be on a deck.
    fn margin(&self, state: &PathState, path: &[PathState]) -> f64 {
        let (since, until) = (state.time - path[0].time, path[path.len() - 1].time - state.time);
        let closing = CLOSING_FRACTION * self.least_descent();
        (MARGIN_M * self.caution).min(closing * until).min(OPENING * since * since)
    }
}
