//! How far it is from everywhere to a deck, going round what is in the way.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::grid::Grid;
use super::obstacles::Obstacles;
use crate::flight::{DeckId, Flight};
use crate::geometry::{Point, distance};

/// A way along a grid is longer than the straight line by up to this factor and this many cells.
const GRID_STRETCH: f64 = 1.1;
const GRID_CELLS: f64 = 4.0;
/// A roomy way tries to keep this many rocket sizes and cells from everything.
const ROOMY_SIZES: f64 = 3.0;
const ROOMY_CELLS: f64 = 8.0;
/// What a metre costs extra with half of that room.
const WALL_PENALTY: f64 = 2.0;

pub(in crate::pilot::planner) struct PathLengths<'a> {
    grid: &'a Grid,
    /// From each node by the shortest way, m. One in a solid has the figure of the nearest in the open.
    shortest: Vec<f64>,
    /// The same where being near a wall counts as farther.
    roomy: Vec<f64>,
}

impl<'a> PathLengths<'a> {
    /// `None` if the grid shows no way from the rocket. A gap that the rocket fits may be too narrow for it.
    pub fn to(deck: DeckId, flight: &Flight, obstacles: &'a Obstacles) -> Option<Self> {
        let (world, size, grid) = (flight.world(), &flight.config().rocket, &obstacles.grid);
        let sea = if obstacles.has_water { flight.config().terrain.water_level } else { f64::NEG_INFINITY };
        let room_at = |place: Point| obstacles.distance(world, place, place.y).min(place.y - sea);
        let rooms: Vec<_> = (0..grid.nodes()).map(|node| room_at(grid.place(node))).collect();
        // With less than this, a step from node to node could cross a thin wall.
        let least_room = (0.72 * grid.cell).max(0.45 * size.width.min(size.height));

        let now = world.deck(deck, flight.clock());
        let span = world.pad(deck).map_or(world.course.range, |pad| pad.span()).inset(-grid.cell / 2.0);
        let heights = now.y..now.y + least_room.max(size.height / 2.0) + 1.5 * grid.cell;
        let is_goal = |&node: &usize| {
            let place = grid.place(node);
            span.distance_to(place.x) == 0.0 && heights.contains(&place.y) && rooms[node] >= least_room
        };
        let goals: Vec<_> = (0..grid.nodes()).filter(is_goal).collect();
        let wanted = (ROOMY_SIZES * size.width.max(size.height)).max(ROOMY_CELLS * grid.cell);
        let spread_with = |penalty: f64| {
            let toll = |node: usize| 1.0 + penalty * (wanted / rooms[node] - 1.0).max(0.0);
            spread(grid, &goals, |node| (rooms[node] >= least_room).then(|| toll(node)))
        };
        let (mut shortest, mut roomy) = (spread_with(0.0), spread_with(WALL_PENALTY));
        let start = grid.nearest(flight.rocket().centre());
        let is_reached = |node: usize| grid.neighbours(node).any(|(near, _)| shortest[near].is_finite());
        if !grid.neighbours(start).any(|(near, _)| is_reached(near)) {
            return None;
        }
        fill_in(grid, &mut shortest);
        fill_in(grid, &mut roomy);
        Some(Self { grid, shortest, roomy })
    }

    /// A way that keeps off the walls, from near a point to just above the deck.
    pub fn roomy_from(&self, start: Point) -> Vec<Point> {
        let downhill = |&node: &usize| {
            let lowest = self
                .grid
                .neighbours(node)
                .map(|(next, _)| next)
                .min_by(|&a, &b| self.roomy[a].total_cmp(&self.roomy[b]));
            lowest.filter(|&next| self.roomy[next] < self.roomy[node])
        };
        std::iter::successors(Some(self.grid.nearest(start)), downhill)
            .skip(1)
            .map(|node| self.grid.place(node))
            .collect()
    }

    /// Whether going straight from one point to another cuts off some of the way round, as only going through a wall can.
    pub fn is_short_cut(&self, from: Point, to: Point) -> bool {
        let gain = self.shortest[self.grid.nearest(from)] - self.shortest[self.grid.nearest(to)];
        gain.abs() > GRID_STRETCH * distance(from, to) + GRID_CELLS * self.grid.cell
    }
}

/// Dijkstra's search out from the goals. `toll` is what a metre counts for at a node, and `None` where it is shut.
fn spread(grid: &Grid, goals: &[usize], toll: impl Fn(usize) -> Option<f64>) -> Vec<f64> {
    let mut lengths = vec![f64::INFINITY; grid.nodes()];
    // Numbers that are not negative are in the order of their bits.
    let mut queue: BinaryHeap<_> = goals.iter().map(|&goal| Reverse((0, goal))).collect();
    goals.iter().for_each(|&goal| lengths[goal] = 0.0);
    while let Some(Reverse((bits, node))) = queue.pop() {
        if bits != lengths[node].to_bits() {
            continue;
        }
        for (next, step) in grid.neighbours(node) {
            if let Some(length) = toll(next).map(|toll| lengths[node] + toll * step)
                && length < lengths[next]
            {
                lengths[next] = length;
                queue.push(Reverse((length.to_bits(), next)));
            }
        }
    }
    lengths
}

/// Gives each node that was not reached the figure of the nearest that was.
fn fill_in(grid: &Grid, lengths: &mut [f64]) {
    let mut edge: VecDeque<_> = (0..grid.nodes()).filter(|&node| lengths[node].is_finite()).collect();
    while let Some(node) = edge.pop_front() {
        for (next, _) in grid.neighbours(node).take(4) {
            if lengths[next].is_infinite() {
                // Growing a little makes a way from here lead out by the way that this came in.
                lengths[next] = lengths[node] + 1e-3 * grid.cell;
                edge.push_back(next);
            }
        }
    }
}
