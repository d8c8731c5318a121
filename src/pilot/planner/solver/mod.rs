//! Successive convexification: linearise the terms, make the best move for that model, and repeat.

mod algebra;
mod convex;

use super::conditions::{Assessment, Conditions};
use super::schedule::Schedule;
use convex::ConvexProblem;

const FIRST_DAMPING: f64 = 1.0;
const MAX_DAMPING: f64 = 1e7;
/// The most times that a move is corrected for the curvature that the linear model missed.
const CORRECTIONS: u32 = 3;
/// Progress is judged over this many moves.
const PATIENCE: usize = 8;

/// The limits on one run of the solver.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub moves: usize,
    /// The lowest damping. Higher damping keeps the schedule nearer to where it started.
    pub least_damping: f64,
    /// The solver stops when `PATIENCE` moves together lower the cost by less than this fraction.
    pub tolerance: f64,
    /// The solver stops once this fraction of the attempt's budget is spent.
    pub budget_fraction: f64,
}

/// Lowers the cost of the schedule, and returns the assessment of the result.
pub(super) fn improve(schedule: &mut Schedule, conditions: &Conditions, effort: Effort) -> Assessment {
    let (mut now, mut damping) =
        (conditions.assess(schedule, &schedule.variables), FIRST_DAMPING.max(effort.least_damping));
    let mut costs = vec![now.cost()];
    while costs.len() <= effort.moves && !conditions.budget.is_past(effort.budget_fraction) {
        let slopes = conditions.slopes(schedule, &now);
        let (variables, next) = loop {
            match try_move(schedule, conditions, &now, &slopes, damping) {
                Some(Candidate { variables, assessment, gain_ratio }) if gain_ratio > 0.0 => {
                    let factor = match gain_ratio {
                        _ if gain_ratio > 0.6 => 0.4,
                        _ if gain_ratio < 0.25 => 2.0,
                        _ => 1.0,
                    };
                    damping = (damping * factor).max(effort.least_damping);
                    break (variables, assessment);
                }
                _ if damping < MAX_DAMPING => damping *= 5.0,
                _ => return now,
            }
        };
        (schedule.variables, now) = (variables, next);
        let cost = now.cost();
        costs.push(cost);
        if costs.iter().rev().nth(PATIENCE).is_some_and(|earlier| earlier - cost < effort.tolerance * cost) {
            break;
        }
    }
    now
}

struct Candidate {
    variables: Vec<f64>,
    assessment: Assessment,
    /// The actual fall in cost, divided by the fall that the linear model predicted.
    gain_ratio: f64,
}

/// Finds and assesses the best move at this damping. Returns `None` if the linear model predicts no gain.
fn try_move(
    schedule: &Schedule,
    conditions: &Conditions,
    now: &Assessment,
    slopes: &[Vec<f64>],
    damping: f64,
) -> Option<Candidate> {
    let room: Vec<_> = schedule
        .variables
        .iter()
        .zip(&schedule.bounds)
        .map(|(value, bounds)| bounds.map(|bound| bound - value))
        .collect();
    let convex = ConvexProblem { penalties: &now.penalties, slopes, room: &room, damping };
    let mut moved = convex.best_move(&now.values, &vec![0.0; room.len()], conditions.budget);
    let terms = now.values.iter().zip(convex.changes(&moved)).zip(&now.penalties);
    let promised: f64 =
        terms.map(|((&value, change), penalty)| penalty.of(value) - penalty.of(value + change)).sum();
    if promised.is_nan() || promised <= 0.0 {
        return None;
    }

    let judge = |moved: &[f64]| {
        let places = schedule.variables.iter().zip(moved).zip(&schedule.bounds);
        let variables: Vec<_> =
            places.map(|((value, moved), &[least, most])| (value + moved).clamp(least, most)).collect();
        let assessment = conditions.assess(schedule, &variables);
        let gain_ratio = (now.cost() - assessment.cost()) / promised;
        let breaks_through = conditions.keeps_clear && assessment.tunnels && !now.tunnels;
        Candidate {
            gain_ratio: if breaks_through { gain_ratio.min(0.0) } else { gain_ratio },
            variables,
            assessment,
        }
    };
    let mut best = judge(&moved);
    for _ in 0..CORRECTIONS {
        if best.gain_ratio > 0.6 || !best.gain_ratio.is_finite() {
            break;
        }
        let found = best.assessment.values.iter().zip(convex.changes(&moved));
        let values: Vec<_> = found.map(|(value, change)| value - change).collect();
        moved = convex.best_move(&values, &moved, conditions.budget);
        match judge(&moved) {
            better if better.gain_ratio > best.gain_ratio => best = better,
            _ => break,
        }
    }
    Some(best)
}
