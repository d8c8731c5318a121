//! Everything that a flight can hit, as distances that a solver can follow.

use super::distance_field::{DistanceField, Edge};
use super::grid::Grid;
use crate::budget::Budget;
use crate::flight::work;
use crate::flight::{Boat, Flight, PAD_THICKNESS_M, World};
use crate::geometry::{Point, Span, between, distance, polygon};

/// How far the outline of the ground may stray from its columns, m. It is lowered by as much, so it hides no pad.
const GROUND_ERROR_M: f64 = 0.1;
/// The least room that is kept on each side of the rocket, the decks and the rocks, m.
const SIDE_ROOM_M: f64 = 2000.0;
/// How far outside a rock's side to look for another rock that buries it, m.
const PROBE_M: f64 = 0.01;
/// The most places along one side at which to look.
const MOST_PIECES: usize = 512;

pub(in crate::pilot::planner) struct Obstacles {
    pub(super) grid: Grid,
    /// A flight stays within this. It is the whole world, unless that is very wide.
    across: Span,
    /// The ground, and the rocks if there are any.
    fields: Vec<DistanceField>,
    pub has_water: bool,
}

impl Obstacles {
    /// If the budget is spent first, some rocks are missing.
    pub fn around(flight: &Flight, budget: &Budget) -> Self {
        let (world, config, rocket) = (flight.world(), flight.config(), flight.rocket());
        let corners = || config.rocks.iter().flat_map(|rock| &rock.points);
        let decks = world.decks().map(|deck| world.deck(deck, flight.clock()).deck());
        let used = decks
            .chain(corners().map(|&[x, _]| Span::around(x, 0.0)))
            .fold(Span::around(rocket.x, 0.0), Span::union);
        let used = used.inset(-SIDE_ROOM_M.max(60.0 * rocket.vx.abs()));
        let across =
            Span { left: world.span().nearest_to(used.left), right: world.span().nearest_to(used.right) };

        let heights = &world.ground()[world.terrain.columns(across)];
        let (lowest, highest) =
            heights.iter().fold((world.sea_ceiling, world.sea_ceiling), |(low, high), &height| {
                (low.min(height), high.max(height))
            });
        let size = &config.rocket;
        let top = highest.max(world.solids.ceiling) + 2.0 * (size.width + size.height);
        let grid = Grid::over(across, lowest - size.height, top, size.width.min(size.height) / 4.0);

        let is_in_ground =
            |point: Point| point.y < world.ground()[(point.x as usize).min(world.ground().len() - 1)];
        let is_in_rock = |point: Point| {
            let Some(rocks) = world.solids.rocks.as_ref().filter(|_| !budget.is_spent()) else {
                return false;
            };
            let column = Span::around(point.x, 0.0);
            budget.spend(2 * rocks.cost(column) as u64 / work::ROCK_SIDES);
            rocks.meets(column, point.y, point.y)
        };
        let rock_edges = config.rocks.iter().flat_map(|rock| bare_edges(&rock.points, grid.cell, is_in_rock));
        let ground = DistanceField::new(grid, ground_edges(world, across), is_in_ground);
        let fields =
            ground.into_iter().chain(DistanceField::new(grid, rock_edges.collect(), is_in_rock)).collect();
        Self {
            grid,
            across,
            fields,
            has_water: heights.iter().any(|&height| height < config.terrain.water_level),
        }
    }

    /// The [work](crate::flight::work) of finding how far each node of the grid is from one deck.
    pub fn map_work(&self, world: &World) -> u64 {
        const SPREADING_WORK: u64 = 12;
        self.grid.nodes() as u64 * (SPREADING_WORK + self.work(world))
    }

    /// The [work](crate::flight::work) of one distance.
    pub fn work(&self, world: &World) -> u64 {
        (self.fields.len() + world.pads().len() / 8) as u64
    }

    /// From a point of a rocket whose centre is at `centre_y` to the nearest ground, rock, pad or edge; negative inside it, m.
    #[inline]
    pub fn distance(&self, world: &World, point: Point, centre_y: f64) -> f64 {
        let edges = (point.x - self.across.left).min(self.across.right - point.x);
        let pads = world.pads().iter().map(|pad| {
            // A pad is thin. A foot that has gone through it must go back to the side that the centre is on.
            let (above, below) = (point.y - pad.y, pad.y - PAD_THICKNESS_M - point.y);
            let is_over = centre_y > pad.y - PAD_THICKNESS_M / 2.0;
            from_box((point.x - pad.x).abs() - pad.width / 2.0, if is_over { above } else { below })
        });
        self.fields.iter().map(|field| field.distance(point)).chain(pads).fold(edges, f64::min)
    }
}

/// From a point to the waves or the boat, at one moment, m.
pub(in crate::pilot::planner) fn distance_afloat(
    world: &World,
    boat: Option<&Boat>,
    point: Point,
    time: f64,
) -> f64 {
    let is_wet = world
        .ground()
        .get(point.x as usize)
        .is_some_and(|&ground| ground < world.config().terrain.water_level);
    let over_water = || if is_wet { point.y - world.water(point.x, time) } else { f64::INFINITY };
    let Some(boat) = boat else { return over_water() };
    let beside = (point.x - boat.x).abs() - boat.deck().length() / 2.0;
    let above = point.y - boat.deck_y(boat.deck().nearest_to(point.x));
    if beside < 0.0 { above } else { from_box(beside, above).min(over_water()) }
}

/// The distance from a box, given how far outside it a point is on each axis.
#[inline]
fn from_box(x: f64, y: f64) -> f64 {
    if x > 0.0 && y > 0.0 { (x * x + y * y).sqrt() } else { x.max(y) }
}

/// The ground in few edges, by the Douglas-Peucker method.
fn ground_edges(world: &World, across: Span) -> Vec<Edge> {
    let top = |column: usize| Point { x: column as f64 + 0.5, y: world.ground()[column] - GROUND_ERROR_M };
    let columns = world.terrain.columns(across);
    let (mut edges, mut runs) = (Vec::new(), vec![(columns.start, columns.end.saturating_sub(1))]);
    while let Some((first, last)) = runs.pop() {
        let Some(edge) = (first < last).then(|| Edge::between(top(first), top(last))).flatten() else {
            continue;
        };
        let errors = (first + 1..last).map(|column| (column, edge.measure(top(column)).1.abs()));
        match errors.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((worst, error)) if error > GROUND_ERROR_M => {
                // Keeping the cut off the ends bounds the time that a saw-tooth takes.
                let end = if last - first > 256 { (last - first) / 16 } else { 0 };
                let cut = worst.clamp(first + end, last - end);
                runs.extend([(first, cut), (cut, last)]);
            }
            _ => edges.push(edge),
        }
    }
    edges
}

/// The parts of a rock's sides that no other rock buries.
fn bare_edges(points: &[[f64; 2]], cell: f64, is_in_rock: impl Fn(Point) -> bool) -> Vec<Edge> {
    let sides = polygon::sides(points).map(|ends| ends.map(|[x, y]| Point { x, y }));
    let is_clockwise = polygon::signed_area(points) < 0.0;
    let mut edges = Vec::new();
    for (from, to) in sides.map(|[a, b]| if is_clockwise { (a, b) } else { (b, a) }) {
        let length = distance(from, to);
        let pieces = ((4.0 * length / cell) as usize + 1).min(MOST_PIECES);
        let at = |piece: f64| between(from, to, piece / pieces as f64);
        let is_bare = |piece: usize| {
            let (middle, out) = (at(piece as f64 + 0.5), PROBE_M / length.max(PROBE_M));
            !is_in_rock(Point { x: middle.x - (to.y - from.y) * out, y: middle.y + (to.x - from.x) * out })
        };
        let mut start = 0;
        for run in (0..pieces).map(is_bare).collect::<Vec<_>>().chunk_by(|a, b| a == b) {
            edges.extend(Edge::between(at(start as f64), at((start + run.len()) as f64)).filter(|_| run[0]));
            start += run.len();
        }
    }
    edges
}
