//! How far it is from everywhere to a deck, going round what is in the way.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::grid::{Grid, distance, part_way};
use super::obstacles::Obstacles;
use crate::flight::{DeckId, Flight, Point};

/// A way along a grid is longer than the straight line by up to this factor and this many cells.
const GRID_STRETCH: f64 = 1.1;
const GRID_CELLS: f64 = 4.0;
/// A course would rather keep this many rocket sizes from everything.
const ROOMY_SIZES: f64 = 2.0;

pub(super) struct Ways<'a> {
    grid: &'a Grid,
    /// From each node by the shortest way, m. One in a solid has the figure of the nearest in the open.
    shortest: Vec<f64>,
    /// The same where being near a wall counts as farther.
    roomy: Vec<f64>,
}

impl<'a> Ways<'a> {
    pub fn to(deck: DeckId, flight: &Flight, obstacles: &'a Obstacles) -> Self {
        let (world, size, grid) = (flight.world(), &flight.config().rocket, &obstacles.grid);
        let sea = if obstacles.has_water { flight.config().terrain.water_level } else { f64::NEG_INFINITY };
        let room_at = |place: Point| obstacles.distance(world, place).min(place.y - sea);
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
        let wanted = (ROOMY_SIZES * size.width.max(size.height)).max(6.0 * grid.cell);
        let spread_with = |shyness: f64| {
            let toll = |node: usize| 1.0 + shyness * (wanted / rooms[node] - 1.0).max(0.0);
            spread(grid, &goals, |node| (rooms[node] >= least_room).then(|| toll(node)))
        };
        Self { grid, shortest: spread_with(0.0), roomy: spread_with(2.0) }
    }

    /// How much of the way round is cut off by going straight from one point to another, m. It is nothing unless
    /// that goes through a wall, however thin.
    pub fn short_cut(&self, from: Point, to: Point) -> f64 {
        let gain = self.shortest[self.grid.nearest(from)] - self.shortest[self.grid.nearest(to)];
        if gain.is_finite() {
            (gain.abs() - GRID_STRETCH * distance(from, to) - GRID_CELLS * self.grid.cell).max(0.0)
        } else {
            0.0
        }
    }

    /// The roomy way, or a straight line if the grid shows none.
    pub fn course_from(&self, flight: &Flight, deck: DeckId) -> Course {
        let start = Point { x: flight.rocket().x, y: flight.rocket().y };
        let (mut points, mut node) = (vec![start], self.grid.nearest(start));
        while let Some((next, _)) =
            self.grid.neighbours(node).min_by(|a, b| self.roomy[a.0].total_cmp(&self.roomy[b.0]))
            && self.roomy[next] < self.roomy[node]
        {
            node = next;
            points.push(self.grid.place(node));
        }
        let (deck, last) = (flight.world().deck(deck, flight.clock()), points[points.len() - 1]);
        let y = deck.y + flight.config().rocket.height / 2.0;
        points.push(Point { x: deck.deck().inset(deck.deck().length() / 8.0).nearest_to(last.x), y });
        Course(points)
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
    let mut edge: VecDeque<_> = (0..grid.nodes()).filter(|&node| lengths[node].is_finite()).collect();
    while let Some(node) = edge.pop_front() {
        for (next, _) in grid.neighbours(node).take(4) {
            if lengths[next].is_infinite() {
                // Growing a little makes a course from here lead out by the way that this came in.
                lengths[next] = lengths[node] + 1e-3 * grid.cell;
                edge.push_back(next);
            }
        }
    }
    lengths
}

/// A line through the air, from the rocket to a deck.
pub(super) struct Course(Vec<Point>);

impl Course {
    /// m.
    pub fn length(&self) -> f64 {
        self.0.windows(2).map(|pair| distance(pair[0], pair[1])).sum()
    }

    /// The point a share of the way along.
    pub fn at(&self, share: f64) -> Point {
        let mut left = share * self.length();
        for pair in self.0.windows(2) {
            let length = distance(pair[0], pair[1]);
            if left < length {
                return part_way(pair[0], pair[1], left / length);
            }
            left -= length;
        }
        self.0[self.0.len() - 1]
    }

    /// All its turns added up, without the grid's small ones, in radians.
    pub fn winding(&self) -> f64 {
        const CHORDS: u32 = 32;
        let points: Vec<_> =
            (0..=CHORDS).map(|index| self.at(f64::from(index) / f64::from(CHORDS))).collect();
        let turn = |three: &[Point]| {
            let [a, b] =
                [0, 1].map(|at| Point { x: three[at + 1].x - three[at].x, y: three[at + 1].y - three[at].y });
            libm::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y).abs()
        };
        points.windows(3).map(turn).sum()
    }
}
