//! The convex problem of one move: every term is taken as a straight line, and long moves cost more.

use super::algebra::{dot, solve};
use crate::budget::Budget;
use crate::pilot::planner::penalty::Penalty;

/// How fast the price of passing a variable's bound grows.
const BOUND_STIFFNESS: f64 = 1e8;
const NEWTON_STEPS: u32 = 30;
const HALVINGS: u32 = 26;

pub(super) struct ConvexProblem<'a> {
    pub penalties: &'a [Penalty],
    /// For each term, its slope along each variable. An empty list is all zeros.
    pub slopes: &'a [Vec<f64>],
    /// The least and the most that each variable may move.
    pub room: &'a [[f64; 2]],
    /// A move costs half of this times the square of its length.
    pub damping: f64,
}

impl ConvexProblem<'_> {
    /// The cheapest move, given each term's value before it. Newton's method with a line search, from `guess`.
    pub fn best_move(&self, values: &[f64], guess: &[f64], budget: &Budget) -> Vec<f64> {
        let (count, mut moved) = (guess.len(), guess.to_vec());
        let mut values: Vec<_> =
            values.iter().zip(self.changes(guess)).map(|(value, change)| value + change).collect();
        let mut curvature = vec![0.0; count * count];
        let in_play = self.slopes.iter().filter(|slopes| !slopes.is_empty()).count();
        for _ in 0..NEWTON_STEPS {
            let (mut direction, curved) = self.linearise(&values, &moved, &mut curvature);
            solve(&mut curvature, &mut direction);
            let changes = self.changes(&direction);
            let fraction = self.best_fraction(&values, &changes, &moved, &direction, budget);
            budget.spend(work_of_sums(count * (count * (count / 3 + curved) / 2 + 4 * count + 2 * in_play)));

            let before = self.pattern(&values, &moved);
            values.iter_mut().zip(&changes).for_each(|(value, change)| *value += fraction * change);
            moved.iter_mut().zip(&direction).for_each(|(moved, step)| *moved += fraction * step);
            if fraction > 0.99 && before == self.pattern(&values, &moved) {
                break;
            }
        }
        moved.iter().zip(self.room).map(|(moved, &[least, most])| moved.max(least).min(most)).collect()
    }

    /// What a move adds to each term.
    pub fn changes(&self, moved: &[f64]) -> Vec<f64> {
        self.slopes.iter().map(|slopes| dot(slopes, moved)).collect()
    }

    /// Which prices are curved, and which variables are at a bound.
    fn pattern(&self, values: &[f64], moved: &[f64]) -> Vec<bool> {
        let terms = values.iter().zip(self.penalties).map(|(&value, penalty)| penalty.is_curved_at(value));
        terms
            .chain(
                moved.iter().zip(self.room).map(|(&moved, &[least, most])| moved <= least || moved >= most),
            )
            .collect()
    }

    /// The cost's slope along one variable, from the length of the move and from the bounds.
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

    /// Fills in the lower half of the cost's curvature. Gives the way downhill, and how many prices are curved.
    fn linearise(&self, values: &[f64], moved: &[f64], curvature: &mut [f64]) -> (Vec<f64>, usize) {
        let (count, mut curved) = (moved.len(), 0);
        let mut downhill: Vec<_> =
            moved.iter().zip(self.room).map(|(&moved, &room)| -self.own_slope(moved, room)).collect();
        curvature.fill(0.0);
        for (index, (&moved, &[least, most])) in moved.iter().zip(self.room).enumerate() {
            let is_held = moved <= least || moved >= most;
            curvature[index * count + index] = self.damping + if is_held { BOUND_STIFFNESS } else { 0.0 };
        }
        for ((&value, penalty), slopes) in values.iter().zip(self.penalties).zip(self.slopes) {
            let pull = penalty.slope(value);
            if pull != 0.0 {
                downhill.iter_mut().zip(slopes).for_each(|(downhill, slope)| *downhill -= pull * slope);
            }
            if penalty.is_curved_at(value) {
                curved += 1;
                for (row, &slope) in slopes.iter().enumerate().filter(|&(_, &slope)| slope != 0.0) {
                    let (line, weight) = (&mut curvature[row * count..][..=row], penalty.stiffness * slope);
                    line.iter_mut().zip(slopes).for_each(|(entry, other)| *entry += weight * other);
                }
            }
        }
        (downhill, curved)
    }

    /// How far along a direction the cost is least, up to the whole way. It errs beyond, so a new limit takes hold.
    fn best_fraction(
        &self,
        values: &[f64],
        changes: &[f64],
        moved: &[f64],
        direction: &[f64],
        budget: &Budget,
    ) -> f64 {
        // A price whose slope is the same at both ends has it all the way.
        let (mut steady, mut bending) = (0.0, Vec::new());
        for ((&value, &change), penalty) in values.iter().zip(changes).zip(self.penalties) {
            if penalty.slope(value) == penalty.slope(value + change) {
                steady += change * penalty.slope(value);
            } else {
                bending.push((value, change, penalty));
            }
        }
        let is_rising_at = |fraction: f64| {
            budget.spend(work_of_sums(3 * (bending.len() + moved.len())));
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
        for _ in 0..HALVINGS {
            let middle = f64::midpoint(short, long);
            *(if is_rising_at(middle) { &mut long } else { &mut short }) = middle;
        }
        long
    }
}

/// The [work](crate::flight::work) of so many multiplications and additions.
fn work_of_sums(count: usize) -> u64 {
    const SUMS_PER_UNIT: usize = 60;
    (count / SUMS_PER_UNIT) as u64
}
