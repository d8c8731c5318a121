//! A* over a grid whose steps grow with the clearance, so that open air is cheap and narrow gaps are still found.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::FreeSpace;
use crate::geometry::{Point, distance};

/// A search gives up after creating this many nodes.
const MAX_NODES: usize = 60_000;
/// A search gives up after this much [work](crate::flight::work).
const MAX_WORK: u64 = 4_000_000;
/// The factor on the A* heuristic. Overestimating saves most of the search, and gives a slightly longer path.
const HEURISTIC_WEIGHT: f64 = 1.2;
/// How many cells away a start with no clearance looks for a free node. This is less than the rocket's size, so it
/// cannot jump through a wall.
const ESCAPE_CELLS: i64 = 3;

/// A node's position, in cells to the right of the goal and above it.
type Key = [i64; 2];

struct SearchNode {
    key: Key,
    room: f64,
    cost_per_metre: f64,
    /// The cost of the best path to this node so far.
    cost: f64,
    parent: Option<usize>,
    is_done: bool,
}

struct CourseSearch<'a> {
    space: &'a FreeSpace<'a>,
    goal: Point,
    ceiling: f64,
    nodes: Vec<SearchNode>,
    indices: BTreeMap<(i64, i64), usize>,
    /// The open set, as an estimated total cost and a node index. The cost is stored as its bits, because positive
    /// floats sort in the same order as their bits.
    open: BinaryHeap<Reverse<(u64, usize)>>,
}

/// Finds the corners of a path from `start` to `goal`, both included.
pub(super) fn search(space: &FreeSpace, start: Point, goal: Point) -> Option<Vec<Point>> {
    let ceiling = space.ceiling().max(start.y + space.ample_room);
    let mut search = CourseSearch {
        space,
        goal,
        ceiling,
        nodes: Vec::new(),
        indices: BTreeMap::new(),
        open: BinaryHeap::new(),
    };
    let [column, row] = [start.x - goal.x, start.y - goal.y].map(|gap| libm::round(gap / space.cell) as i64);
    let reach = if space.room(start) > space.cell { 0 } else { ESCAPE_CELLS };
    for across in -reach..=reach {
        for up in -reach..=reach {
            search.reach([column + across, row + up], None, start);
        }
    }

    let most_work = space.budget.spent() + MAX_WORK;
    while let Some(Reverse((_, index))) = search.open.pop() {
        if search.nodes[index].key == [0, 0] {
            let back = std::iter::successors(Some(index), |&index| search.nodes[index].parent);
            let mut points: Vec<_> = back.map(|index| search.place(search.nodes[index].key)).collect();
            points.push(start);
            points.reverse();
            return Some(points);
        }
        if search.nodes.len() > MAX_NODES || space.budget.spent() > most_work || space.budget.is_spent() {
            break;
        }
        search.expand(index);
    }
    None
}

impl CourseSearch<'_> {
    fn place(&self, [column, row]: Key) -> Point {
        let cell = self.space.cell;
        Point { x: self.goal.x + column as f64 * cell, y: self.goal.y + row as f64 * cell }
    }

    fn expand(&mut self, index: usize) {
        let SearchNode { key, room, ref mut is_done, .. } = self.nodes[index];
        if std::mem::replace(is_done, true) {
            return;
        }
        // Each step ends on a multiple of its own length, so that paths from different directions share nodes.
        let step = 1_i64 << ((room / self.space.cell) as i64).max(1).ilog2();
        let [columns, rows] = key.map(|at| {
            let nearest = (at + step / 2).div_euclid(step);
            [(at - 1).div_euclid(step), nearest, at.div_euclid(step) + 1].map(|multiple| multiple * step)
        });
        let from = self.place(key);
        for column in columns {
            for row in rows {
                self.reach([column, row], Some(index), from);
            }
        }
    }

    /// Creates the node at `key` if it is new, and queues it if the path from `parent` is the cheapest so far.
    fn reach(&mut self, key: Key, parent: Option<usize>, from: Point) {
        let at = self.place(key);
        let index = *self.indices.entry(key.into()).or_insert_with(|| {
            let room = self.space.room(at);
            let cost_per_metre = if room > 0.0 { self.space.cost_per_metre(at, room) } else { f64::INFINITY };
            // One step over the ceiling is allowed, since steps up there are long.
            let is_done = room == 0.0 || at.y - room > self.ceiling;
            self.nodes.push(SearchNode {
                key,
                room,
                cost_per_metre,
                cost: f64::INFINITY,
                parent: None,
                is_done,
            });
            self.nodes.len() - 1
        });
        let cost_per_metre = self.nodes[index].cost_per_metre;
        let cost = match parent.map(|parent| &self.nodes[parent]) {
            Some(parent) => parent.cost + distance(from, at) * cost_per_metre.midpoint(parent.cost_per_metre),
            None => 2.0 * distance(from, at) * cost_per_metre,
        };
        let node = &mut self.nodes[index];
        if !node.is_done && cost < node.cost {
            (node.cost, node.parent) = (cost, parent);
            self.open.push(Reverse(((cost + HEURISTIC_WEIGHT * distance(at, self.goal)).to_bits(), index)));
        }
    }
}
