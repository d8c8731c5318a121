//! Successive convexification: takes the terms as straight lines, makes the best move for those, and does it again.

mod algebra;
mod convex;

use super::conditions::{Assessment, Conditions};
use super::schedule::Schedule;
use convex::ConvexProblem;

const FIRST_DAMPING: f64 = 1.0;
const MOST_DAMPING: f64 = 1e7;
/// How often a move is corrected for the bend that the straight lines missed.
const CORRECTIONS: u32 = 3;
/// Progress is judged over this many moves.
const PATIENCE: usize = 8;

/// How far to go.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub moves: usize,
    /// The more of this, the nearer the schedule stays to where it was.
    pub least_damping: f64,
    /// The least gain over a few moves that is worth going on for, as a fraction of the cost.
    pub tolerance: f64,
    /// The fraction of the attempt's work that may be gone by the end.
    pub until: f64,
}

/// Moves the schedule downhill, and assesses where it ends.
pub(super) fn improve(schedule: &mut Schedule, conditions: &Conditions, effort: Effort) -> Assessment {
    let (mut now, mut damping) =
        (conditions.assess(schedule, &schedule.variables), FIRST_DAMPING.max(effort.least_damping));
    let mut costs = vec![now.cost()];
    while costs.len() <= effort.moves && !conditions.budget.is_past(effort.until) {
        let slopes = conditions.slopes(schedule, &now);
        let (variables, next) = loop {
            match try_move(schedule, conditions, &now, &slopes, damping) {
                Some(Candidate { variables, assessment, kept }) if kept > 0.0 => {
                    damping = (damping
                        * if kept > 0.6 {
                            0.4
                        } else if kept < 0.25 {
                            2.0
                        } else {
                            1.0
                        })
                    .max(effort.least_damping);
                    break (variables, assessment);
                }
                _ if damping < MOST_DAMPING => damping *= 5.0,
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
    /// The fraction of the promised gain that came true.
    kept: f64,
}

/// `None` if the straight lines promise no gain.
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
        let kept = (now.cost() - assessment.cost()) / promised;
        let breaks_through = conditions.keeps_clear && assessment.tunnels && !now.tunnels;
        Candidate { kept: if breaks_through { kept.min(0.0) } else { kept }, variables, assessment }
    };
    let mut best = judge(&moved);
    for _ in 0..CORRECTIONS {
        if best.kept > 0.6 || !best.kept.is_finite() {
            break;
        }
        let found = best.assessment.values.iter().zip(convex.changes(&moved));
        let values: Vec<_> = found.map(|(value, change)| value - change).collect();
        moved = convex.best_move(&values, &moved, conditions.budget);
        match judge(&moved) {
            better if better.kept > best.kept => best = better,
            _ => break,
        }
    }
    Some(best)
}
