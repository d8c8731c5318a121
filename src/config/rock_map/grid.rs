//! A coarse grid over the rocks, which needs only four look-ups to tell that a box is nowhere near one.

use super::RockSide;
use crate::geometry::{BoundingBox, ROUNDING_M, Span};

/// Roughly the most cells in the grid, which then takes 1 MB.
const MAX_CELLS: f64 = 262_144.0;
/// The most cells along one axis.
const MAX_CELLS_PER_AXIS: f64 = 2048.0;
/// The smallest cell, in metres. A finer grid would save no time.
const MIN_CELL_M: f64 = 2.0;

/// A range that is cut into equal steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub low: f64,
    pub high: f64,
    pub steps: u32,
    steps_per_metre: f64,
}

impl Axis {
    /// Cuts a range into steps of about `step` metres, or into `most` steps if that is fewer.
    pub fn new(low: f64, high: f64, step: f64, most: f64) -> Self {
        let length = (high - low).max(1.0);
        let steps = libm::ceil(length / step).min(most);
        Self { low, high, steps: steps as u32, steps_per_metre: steps / length }
    }

    /// The index of the step that holds a value, or of the nearest step.
    #[inline(always)]
    pub fn index(&self, value: f64) -> usize {
        (((value - self.low) * self.steps_per_metre) as u32).min(self.steps - 1) as usize
    }

    fn step(&self, index: usize) -> Span {
        let at = |index: usize| self.low + index as f64 / self.steps_per_metre;
        Span { left: at(index), right: at(index + 1) }
    }
}

#[derive(Debug)]
pub(super) struct RockGrid {
    across: Axis,
    up: Axis,
    /// A summed-area table, column by column: how many cells with rock are left of and below each corner.
    sums: Vec<u32>,
}

impl RockGrid {
    /// Covers the part of the rocks that is within `span`.
    pub fn new(sides: &[RockSide], span: Span) -> Self {
        let heights = || sides.iter().flat_map(|side| side.ends.map(|end| end.y));
        let (bottom, top) =
            (heights().fold(f64::INFINITY, f64::min), heights().fold(f64::NEG_INFINITY, f64::max));
        let cell = (span.length().max(1.0) * (top - bottom).max(1.0) / MAX_CELLS).sqrt().max(MIN_CELL_M);
        let across = Axis::new(span.left, span.right, cell, MAX_CELLS_PER_AXIS);
        let up = Axis::new(bottom - ROUNDING_M, top + ROUNDING_M, cell, MAX_CELLS_PER_AXIS);
        let stride = up.steps as usize + 1;

        // Each entry is a change from the cell below. Going up a column, the running sum is above 0 in each cell that a
        // side crosses or that is inside a rock.
        let mut changes = vec![0_i32; across.steps as usize * stride];
        for side in sides {
            let Span { left, right } = side.span();
            for column in across.index(left - ROUNDING_M)..=across.index(right + ROUNDING_M) {
                let (changes, cell) = (&mut changes[column * stride..][..stride], across.step(column));
                let Some([low, high]) = side.heights_over(cell.inset(-ROUNDING_M)) else { continue };
                let (first, last) = (up.index(low - ROUNDING_M), up.index(high + ROUNDING_M));
                // Add 2, because the winding of a rock's top takes 1 away from the first cell that it crosses.
                changes[first] += 2 + side.winding_at(cell.middle());
                changes[last + 1] -= 2;
            }
        }

        let mut sums = vec![0; changes.len() + stride];
        for (column, changes) in changes.chunks(stride).enumerate() {
            let (mut depth, mut filled) = (0, 0);
            for (row, change) in changes[..stride - 1].iter().enumerate() {
                depth += change;
                filled += u32::from(depth > 0);
                sums[(column + 1) * stride + row + 1] = sums[column * stride + row + 1] + filled;
            }
        }
        Self { across, up, sums }
    }

    pub fn ceiling(&self) -> f64 {
        self.up.high
    }

    /// Whether a rock may be in the box. The result is false only if none is.
    #[inline(always)]
    pub fn may_meet(&self, BoundingBox { span, bottom, top }: BoundingBox) -> bool {
        let Self { across, up, sums } = self;
        if bottom > up.high || top < up.low || span.left > across.high || span.right < across.low {
            return false;
        }
        let stride = up.steps as usize + 1;
        let (left, right) = (across.index(span.left) * stride, (across.index(span.right) + 1) * stride);
        let (low, high) = (up.index(bottom), up.index(top) + 1);
        sums[right + high] + sums[left + low] != sums[right + low] + sums[left + high]
    }
}
