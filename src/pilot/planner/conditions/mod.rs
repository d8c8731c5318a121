//! The cost of a schedule, as a list of terms: its fuel, and how far it violates each condition of a landing.

mod clearance;
mod terms;

use super::coarse_path::{self, PathState, STEPS};
use super::leg::PlanLeg;
use super::penalty::Penalty;
use super::schedule::{PER_SEGMENT, Schedule};
use crate::budget::Budget;
use crate::geometry::Point;
use clearance::{ClearanceCheck, PROBES, Probe};

/// The gap to keep from every obstacle at a margin scale of 1, in metres.
const MARGIN_M: f64 = 0.7;
/// After the start, the required gap is this many metres times the square of the time in seconds.
const OPENING: f64 = 0.02;
/// Before the touchdown, the required gap shrinks at this fraction of the lowest touchdown speed.
const CLOSING_FRACTION: f64 = 0.8;
/// A gap that exceeds the margin by this fraction of the leg's length is ignored when choosing the next move.
const FAR: f64 = 0.05;
/// The step size for finite differences.
const NUDGE: f64 = 1e-6;

pub(super) struct Conditions<'a> {
    pub leg: &'a PlanLeg<'a>,
    pub budget: &'a Budget<'a>,

    /// How fast the penalty for violating a condition grows.
    pub stiffness: f64,
    /// The factor on all safety margins.
    pub margin_scale: f64,
    /// Whether coming too close to an obstacle is penalised.
    pub keeps_clear: bool,
    /// Whether a landing with a very low limit on its descent ends with a steady sink.
    pub may_settle: bool,
    pub guide: Option<Waypoints>,
    /// The correction for each state of the coarse path. It is empty until the errors have been measured.
    pub errors: Vec<PathState>,
    /// The required duration of the leg, in seconds. With `None`, only the flight's time limit applies.
    pub duration: Option<f64>,
}

pub(super) struct Waypoints {
    /// Where to be at the end of each step.
    pub points: Vec<Point>,
    pub stiffness: f64,
}

/// The terms of the cost for one set of variables. The clearance terms come last.
pub(super) struct Assessment {
    pub path: Vec<PathState>,
    pub values: Vec<f64>,
    pub penalties: Vec<Penalty>,
    /// The clearance probes of each step in turn.
    probes: Vec<Option<Probe>>,
    /// Whether the path goes right through a wall. The probes alone can miss a thin wall.
    pub tunnels: bool,
}

impl Assessment {
    pub fn end(&self) -> &PathState {
        &self.path[self.path.len() - 1]
    }

    pub fn cost(&self) -> f64 {
        self.values.iter().zip(&self.penalties).map(|(&value, penalty)| penalty.of(value)).sum()
    }

    /// The largest violation of any condition, in the leg's scales.
    pub fn violation(&self) -> f64 {
        self.values
            .iter()
            .zip(&self.penalties)
            .map(|(&value, penalty)| penalty.violation(value))
            .fold(0.0, f64::max)
    }
}

impl Conditions<'_> {
    pub fn assess(&self, schedule: &Schedule, variables: &[f64]) -> Assessment {
        let (flight, length) = (self.leg.flight(), self.leg.scales.length);
        let segments = schedule.segments(variables, flight);
        let mut path = vec![PathState::of(flight.rocket(), flight.clock())];
        coarse_path::extend(&mut path, flight, &segments, self.budget);
        let (mut values, mut penalties, mut probes) = (Vec::new(), Vec::new(), Vec::new());
        self.terms(&path, &segments, |value, penalty| {
            values.push(value);
            penalties.push(penalty);
        });
        if self.keeps_clear {
            let clearance = self.clearance();
            for step in 1..path.len() {
                let (from, to) = (self.state(&path, step - 1), self.state(&path, step));
                for reading in clearance.probes(&from, &to) {
                    let shortfall = |(probe, gap): (Probe, f64)| {
                        (self.margin(&probe.moment.state(&from, &to), &path) - gap) / length
                    };
                    values.push(reading.map_or(-FAR, shortfall));
                    probes.push(reading.map(|(probe, _)| probe));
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
        Assessment { path, values, penalties, probes, tunnels }
    }

    /// The derivative of each term with respect to each variable. The row of a distant gap is left empty.
    pub fn slopes(&self, schedule: &Schedule, base: &Assessment) -> Vec<Vec<f64>> {
        let (count, first_gap) = (schedule.variables.len(), base.values.len() - base.probes.len());
        let is_relevant = |term: usize| term < first_gap || base.values[term] > -FAR;
        let mut slopes: Vec<_> =
            (0..base.values.len()).map(|term| vec![0.0; if is_relevant(term) { count } else { 0 }]).collect();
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
            for (number, &probe) in base.probes.iter().enumerate().skip(PROBES * unchanged) {
                if let (Some(probe), Some(slope)) = (probe, slopes[first_gap + number].get_mut(index)) {
                    let step = number / PROBES;
                    let state = probe.moment.state(&self.state(&path, step), &self.state(&path, step + 1));
                    let shortfall =
                        (self.margin(&state, &path) - clearance.gap(&state, probe)) / self.leg.scales.length;
                    *slope = (shortfall - base.values[first_gap + number]) / NUDGE;
                }
            }
        }
        slopes
    }

    pub fn state(&self, path: &[PathState], step: usize) -> PathState {
        self.errors.get(step).map_or(path[step], |error| path[step].plus(error))
    }

    fn clearance(&self) -> ClearanceCheck<'_> {
        let size = &self.leg.flight().config().rocket;
        ClearanceCheck::new(size, self.leg.map, MARGIN_M * self.margin_scale, self.budget)
    }

    /// The gap to keep, in metres. It shrinks towards both ends of the leg, where the rocket may be on a deck.
    fn margin(&self, state: &PathState, path: &[PathState]) -> f64 {
        let (since, until) = (state.time - path[0].time, path[path.len() - 1].time - state.time);
        let closing = CLOSING_FRACTION * self.least_descent();
        (MARGIN_M * self.margin_scale).min(closing * until).min(OPENING * since * since)
    }
}
