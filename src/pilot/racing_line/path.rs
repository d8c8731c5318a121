//! A* over the cells of a [`Room`].

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::room::Room;
use crate::budget::Budget;
use crate::geometry::{BoundingBox, Point, between, distance, point};

/// The [work](crate::flight::work) of looking at one cell's neighbours.
const CELL_WORK: u64 = 5;
/// Each metre by which a path ends away from the best spot costs as much as this many metres of flight.
const MISS_COST: f64 = 4.0;
/// A path may begin this many cells from the start, which is often too near a deck to count as free.
const ESCAPE_CELLS: f64 = 1.5;

/// The cost of a metre through something solid. No path through free cells comes near a thousandth of it.
const BLOCKED_COST: f64 = 1e12;

/// Where a path should end.
#[derive(Clone, Copy, Debug)]
pub(super) struct TargetArea {
    pub best: Point,
    pub anywhere_in: BoundingBox,
}

#[derive(Clone, Debug)]
pub(super) struct Path {
    /// The points from the start to the end, of which there are at least two.
    pub points: Vec<Point>,
    /// The length in metres, with extra for tight and dangerous places.
    pub cost: f64,
}

impl Path {
    /// From two to `most` points along the path, about `spacing` metres apart. The start is left out, and the end is the
    /// last.
    pub fn spaced(&self, spacing: f64, most: f64) -> Vec<Point> {
        let pieces = || self.points.windows(2).map(|ends| (ends[0], ends[1], distance(ends[0], ends[1])));
        let length: f64 = pieces().map(|(.., length)| length).sum();
        let count = libm::ceil(length / spacing).clamp(2.0, most) as usize;
        let (mut spaced, mut gone) = (Vec::new(), 0.0);
        for (from, to, piece) in pieces() {
            while let due = length * (spaced.len() + 1) as f64 / count as f64
                && due < gone + piece
                && spaced.len() + 1 < count
            {
                spaced.push(between(from, to, (due - gone) / piece));
            }
            gone += piece;
        }
        spaced.resize(count, self.points[self.points.len() - 1]);
        spaced
    }
}

/// Finds the cheapest path. It keeps the room's margin from walls where that costs little.
pub(super) fn find(room: &Room, start: Point, goal: TargetArea, budget: &Budget) -> Option<Path> {
    let grid = room.grid;
    let is_free = |&index: &usize| room.clearances[index] > 0.0;
    let (mut costs, mut parents) = (vec![f64::INFINITY; grid.cells()], vec![u32::MAX; grid.cells()]);
    budget.spend(grid.cells() as u64 / 16);
    let left = |index: usize| distance(grid.place(index), goal.best);
    // Positive floats sort in the same order as their bits.
    let mut open = BinaryHeap::new();
    let near_start = BoundingBox::around(
        start + point(0.0, grid.cell / 2.0),
        point(1.0, 1.0) * (ESCAPE_CELLS * grid.cell),
    );
    for index in grid.cells_in(near_start).filter(is_free) {
        costs[index] = MISS_COST * distance(start, grid.place(index));
        open.push(Reverse(((costs[index] + left(index)).to_bits(), index)));
    }

    let (ends, mut best) = (goal.anywhere_in.grown(grid.cell), None::<(f64, usize)>);
    while let Some(Reverse((estimate, index))) = open.pop() {
        let estimate = f64::from_bits(estimate);
        if best.is_some_and(|(cost, _)| estimate >= cost) || budget.is_spent() {
            break;
        } else if estimate > costs[index] + left(index) {
            continue;
        }
        budget.spend(CELL_WORK);
        let total = costs[index] + MISS_COST * left(index);
        if ends.meets(BoundingBox::of([grid.place(index)])) && best.is_none_or(|(cost, _)| total < cost) {
            best = Some((total, index));
        }
        let per_metre = room.cost_per_metre(index);
        let (column, row) = (index % grid.columns, index / grid.columns);
        for next_row in row.saturating_sub(1)..=(row + 1).min(grid.rows - 1) {
            for next_column in column.saturating_sub(1)..=(column + 1).min(grid.columns - 1) {
                let next = next_row * grid.columns + next_column;
                let step =
                    point(next_column as f64 - column as f64, next_row as f64 - row as f64) * grid.cell;
                let cost = costs[index] + per_metre * step.length() - room.flows[index].dot(step);
                if is_free(&next) && cost < costs[next] {
                    (costs[next], parents[next]) = (cost, index as u32);
                    open.push(Reverse(((cost + left(next)).to_bits(), next)));
                }
            }
        }
    }

    let (cost, end) = best?;
    let back = std::iter::successors(Some(end), |&index| {
        (parents[index] != u32::MAX).then(|| parents[index] as usize)
    });
    let mut points: Vec<_> = back.map(|index| grid.place(index)).chain([start]).collect();
    points.reverse();
    if let Some(last) = points.last_mut().filter(|last| distance(**last, goal.best) < 1.5 * grid.cell) {
        *last = goal.best;
    }
    Some(Path { points: straightened(room, &points, budget), cost })
}

/// Replaces the zigzags of a path through cells with straight lines, wherever those cost no more.
fn straightened(room: &Room, points: &[Point], budget: &Budget) -> Vec<Point> {
    let cost = |from: Point, to: Point| {
        let steps = (distance(from, to) / room.grid.cell) as u32 + 1;
        budget.spend(u64::from(steps) / 2);
        let step = (to - from) * (1.0 / f64::from(steps));
        let of_step = |number: u32| {
            let index = room.grid.nearest(from + step * (f64::from(number) + 0.5));
            let per_metre =
                if room.clearances[index] > 0.0 { room.cost_per_metre(index) } else { BLOCKED_COST };
            per_metre * step.length() - room.flows[index].dot(step)
        };
        (0..steps).map(of_step).sum::<f64>()
    };
    // Each round doubles the length of the lines.
    let mut points = points.to_vec();
    loop {
        let (mut kept, mut index) = (vec![points[0]], 1);
        while let Some(&corner) = points.get(index) {
            let from = kept[kept.len() - 1];
            let skip = points.get(index + 1).filter(|&&to| {
                cost(from, to) <= (cost(from, corner) + cost(corner, to)).min(BLOCKED_COST / 1e3) + 1e-6
            });
            kept.push(skip.copied().unwrap_or(corner));
            index += 1 + usize::from(skip.is_some());
        }
        if kept.len() == points.len() {
            return kept;
        }
        points = kept;
    }
}
