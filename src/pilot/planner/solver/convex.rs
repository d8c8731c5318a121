//! The convex subproblem for one move of the solver: every term is linearised, and long moves are penalised.

use super::algebra::{dot, solve};
use crate::budget::Budget;
use crate::pilot::planner::penalty::Penalty;

/// How fast the penalty for passing a variable's bound grows.
const BOUND_STIFFNESS: f64 = 1e8;
const NEWTON_STEPS: u32 = 30;
/// The number of bisection steps in the line search.
const BISECTION_STEPS: u32 = 26;

pub(super) struct ConvexProblem<'a> {
    pub penalties: &'a [Penalty],
    /// The derivative of each term with respect to each variable. An empty row stands for all zeros.
    pub slopes: &'a [Vec<f64>],
    /// The lower and upper bound on each variable's move.
    pub room: &'a [[f64; 2]],
    /// A move costs half of this times the square of its length.
    pub damping: f64,
}

impl ConvexProblem<'_> {
    /// Finds the cheapest move by Newton's method with a line search, starting from `guess`. `values` holds each term's
    /// value before the move.
    pub fn best_move(&self, values: &[f64], guess: &[f64], budget: &Budget) -> Vec<f64> {
        let (count, mut moved) = (guess.len(), guess.to_vec());
        let mut values: Vec<_> =
            values.iter().zip(self.changes(guess)).map(|(value, change)| value + change).collect();
        let mut hessian = vec![0.0; count * count];
        let in_play = self.slopes.iter().filter(|slopes| !slopes.is_empty()).count();
        for _ in 0..NEWTON_STEPS {
            let (mut direction, curved) = self.linearise(&values, &moved, &mut hessian);
            solve(&mut hessian, &mut direction);
            let changes = self.changes(&direction);
            let fraction = self.line_search(&values, &changes, &moved, &direction, budget);
            budget.spend(work_of_operations(
                count * (count * (count / 3 + curved) / 2 + 4 * count + 2 * in_play),
            ));

            let before = self.active_set(&values, &moved);
            values.iter_mut().zip(&changes).for_each(|(value, change)| *value += fraction * change);
            moved.iter_mut().zip(&direction).for_each(|(moved, step)| *moved += fraction * step);
            if fraction > 0.99 && before == self.active_set(&values, &moved) {
                break;
            }
        }
        moved.iter().zip(self.room).map(|(moved, &[least, most])| moved.max(least).min(most)).collect()
    }

    /// What a move adds to each term.
    pub fn changes(&self, moved: &[f64]) -> Vec<f64> {
        self.slopes.iter().map(|slopes| dot(slopes, moved)).collect()
    }

    /// Which penalties are in their quadratic range, and which variables are at a bound.
    fn active_set(&self, values: &[f64], moved: &[f64]) -> Vec<bool> {
        let terms = values.iter().zip(self.penalties).map(|(&value, penalty)| penalty.is_curved_at(value));
        let at_bounds =
            moved.iter().zip(self.room).map(|(&moved, &[least, most])| moved <= least || moved >= most);
        terms.chain(at_bounds).collect()
    }

    /// The part of the cost's derivative along one variable that comes from the damping and the bounds.
    #[inline]
    fn own_slope(&self, moved: f64, [least, most]: [f64; 2]) -> f64 {
        let past = if moved < least {
            moved - least
        } else if moved > most {
            moved - most
        } else {
            0.0
        };
        self.damping * moved + BOUND_STIFFNESS * past
    }

    /// Fills in the lower half of the cost's Hessian. Returns the negative gradient, and how many penalties are in
    /// their quadratic range.
    fn linearise(&self, values: &[f64], moved: &[f64], hessian: &mut [f64]) -> (Vec<f64>, usize) {
        let (count, mut curved) = (moved.len(), 0);
        let mut downhill: Vec<_> =
            moved.iter().zip(self.room).map(|(&moved, &room)| -self.own_slope(moved, room)).collect();
        hessian.fill(0.0);
        for (index, (&moved, &[least, most])) in moved.iter().zip(self.room).enumerate() {
            let is_held = moved <= least || moved >= most;
            hessian[index * count + index] = self.damping + if is_held { BOUND_STIFFNESS } else { 0.0 };
        }
        for ((&value, penalty), slopes) in values.iter().zip(self.penalties).zip(self.slopes) {
            let pull = penalty.slope(value);
            if pull != 0.0 {
                downhill.iter_mut().zip(slopes).for_each(|(downhill, slope)| *downhill -= pull * slope);
            }
            if penalty.is_curved_at(value) {
                curved += 1;
                for (row, &slope) in slopes.iter().enumerate().filter(|&(_, &slope)| slope != 0.0) {
                    let (line, weight) = (&mut hessian[row * count..][..=row], penalty.stiffness * slope);
                    line.iter_mut().zip(slopes).for_each(|(entry, other)| *entry += weight * other);
                }
            }
        }
        (downhill, curved)
    }

    /// The fraction of `direction`, up to 1, at which the cost is lowest. The result overshoots slightly, so that a
    /// limit that has just been reached becomes active.
    fn line_search(
        &self,
        values: &[f64],
        changes: &[f64],
        moved: &[f64],
        direction: &[f64],
        budget: &Budget,
    ) -> f64 {
        // A convex penalty that has the same slope at both ends has that slope all the way between them.
        let (mut steady, mut bending) = (0.0, Vec::new());
        for ((&value, &change), penalty) in values.iter().zip(changes).zip(self.penalties) {
            if penalty.slope(value) == penalty.slope(value + change) {
                steady += change * penalty.slope(value);
            } else {
                bending.push((value, change, penalty));
            }
        }
        let is_rising_at = |fraction: f64| {
            budget.spend(work_of_operations(3 * (bending.len() + moved.len())));
            let terms = bending
                .iter()
                .map(|(value, change, penalty)| change * penalty.slope(value + fraction * change));
            let own = moved
                .iter()
                .zip(direction)
                .zip(self.room)
                .map(|((moved, step), &room)| step * self.own_slope(moved + fraction * step, room));
            steady + terms.sum::<f64>() + own.sum::<f64>() > 0.0
        };
        if !is_rising_at(0.999) {
            return 1.0;
        }
        let (mut short, mut long) = (0.0, 1.0);
        for _ in 0..BISECTION_STEPS {
            let middle = f64::midpoint(short, long);
            *(if is_rising_at(middle) { &mut long } else { &mut short }) = middle;
        }
        long
    }
}

/// The [work](crate::flight::work) of `count` multiply-and-add operations.
fn work_of_operations(count: usize) -> u64 {
    const SUMS_PER_UNIT: usize = 60;
    (count / SUMS_PER_UNIT) as u64
}
