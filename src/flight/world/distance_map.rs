//! The distance from any point to the nearest obstacle. It changes smoothly, so a solver can follow its gradient.

use super::World;
use super::distance_field::{DistanceField, Edge, Grid};
use crate::budget::Budget;
use crate::flight::{Boat, PAD_THICKNESS_M, work};
use crate::geometry::{BoundingBox, Point, Span, between, distance, point, polygon};

/// How far the simplified ground may stray from the real columns, in metres. The simplified ground is lowered by the
/// same amount, so that it never hides a pad.
const GROUND_ERROR_M: f64 = 0.1;
/// How far outside a rock's side to look for another rock that buries it, in metres.
const PROBE_M: f64 = 0.01;
/// The most points that are sampled along one side of a rock, or along one line.
const MAX_SAMPLES: usize = 512;

/// A map of the things that never move. The sea, the boat and the pads are added for each query. Moving rocks are
/// left out, so whatever is planned with this map must be flown to be sure of it.
pub(crate) struct DistanceMap<'a> {
    world: &'a World,
    /// The part of the world that is mapped. Its ends count as the world's edges.
    span: Span,
    /// One field for the ground, and one for the rocks if there are any.
    fields: Vec<DistanceField>,
    has_water: bool,
}

/// The obstacles round one body at one moment.
pub(crate) struct Surroundings<'a> {
    map: &'a DistanceMap<'a>,
    centre: Point,
    time: f64,
    /// Whether the waves and the boat need to be considered. Far above the sea they are left out.
    is_near_the_sea: bool,
    boat: Option<Boat>,
    budget: &'a Budget<'a>,
}

impl<'a> DistanceMap<'a> {
    /// Maps a span of the world. If the budget runs out before the map is done, some rocks are missing from it.
    pub fn new(world: &'a World, span: Span, budget: &Budget) -> Self {
        let (config, size) = (world.config(), &world.config().rocket);
        let heights = &world.ground()[world.columns(span)];
        let lowest = heights.iter().copied().fold(world.sea_ceiling, f64::min);
        let highest = world.terrain.top(span).max(world.sea_ceiling).max(world.solids.ceiling);
        let top = highest + 2.0 * (size.width + size.height);
        let grid = Grid::over(span, lowest - size.height, top, size.width.min(size.height) / 4.0);

        let is_in_ground = |at: Point| at.y < world.ground()[world.nearest_column(at.x)];
        let is_in_rock = |at: Point| {
            let area = BoundingBox::around(at, Point::ZERO);
            world.solids.rocks.as_ref().filter(|_| !budget.is_spent()).is_some_and(|rocks| {
                budget.spend(2 * rocks.cost(area.span) as u64 / work::ROCK_SIDES_PER_UNIT);
                rocks.meets(area)
            })
        };
        let column_top = |column: usize| point(column as f64 + 0.5, world.ground()[column] - GROUND_ERROR_M);
        let outline = polygon::simplify(&Vec::from_iter(world.columns(span).map(column_top)), GROUND_ERROR_M);
        let ground_edges = outline.windows(2).filter_map(|ends| Edge::between(ends[0], ends[1]));
        let rock_edges =
            config.still_rocks().flat_map(|rock| exposed_edges(&rock.points, grid.cell, is_in_rock));
        let ground = DistanceField::new(grid, ground_edges.collect(), is_in_ground);
        let fields = ground.into_iter().chain(DistanceField::new(grid, rock_edges.collect(), is_in_rock));
        let has_water = heights.iter().any(|&height| height < config.terrain.water_level);
        Self { world, span, fields: fields.collect(), has_water }
    }

    /// The obstacles round a body whose centre is at `centre`. Distances of up to `reach` from there are exact.
    #[inline]
    pub fn around<'b>(
        &'b self,
        centre: Point,
        reach: f64,
        time: f64,
        budget: &'b Budget,
    ) -> Surroundings<'b> {
        let is_near_the_sea = self.has_water && centre.y < self.world.sea_ceiling + reach;
        let boat = (is_near_the_sea && self.world.has_boat()).then(|| {
            budget.spend(work::BOAT);
            self.world.boat(time)
        });
        Surroundings { map: self, centre, time, is_near_the_sea, boat, budget }
    }

    /// Whether the straight line between two points goes into the ground or a rock.
    pub fn goes_inside(&self, from: Point, to: Point, budget: &Budget) -> bool {
        let (length, mut gone) = (distance(from, to), 0.0);
        while gone < length {
            budget.spend(self.fields.len() as u64);
            let clear = self.to_ground_or_rock(between(from, to, gone / length));
            if clear < 0.0 {
                return true;
            }
            gone += clear.max(length / MAX_SAMPLES as f64);
        }
        false
    }

    #[inline]
    fn to_ground_or_rock(&self, at: Point) -> f64 {
        self.fields.iter().map(|field| field.distance(at)).fold(f64::INFINITY, f64::min)
    }
}

impl Surroundings<'_> {
    /// The distance from a point of the body to the nearest obstacle, in metres. It is negative inside an obstacle.
    #[inline]
    pub fn distance(&self, at: Point) -> f64 {
        let DistanceMap { world, span, ref fields, has_water } = *self.map;
        self.budget.spend((fields.len() + world.pads().len() / 8) as u64);
        let pads = world.pads().iter().map(|pad| {
            let pad = world.solids.deck(pad, self.time);
            // A pad is thin, so a foot that has gone through it must be pushed back to the side that the centre is on.
            let (above, below) = (at.y - pad.y, pad.y - PAD_THICKNESS_M - at.y);
            let is_over = self.centre.y > pad.y - PAD_THICKNESS_M / 2.0;
            from_box((at.x - pad.x).abs() - pad.length / 2.0, if is_over { above } else { below })
        });
        let sea = match (has_water, self.is_near_the_sea) {
            (false, _) => f64::INFINITY,
            (true, false) => at.y - world.config().terrain.water_level,
            (true, true) => self.to_waves_or_boat(at),
        };
        let edges = (at.x - span.left).min(span.right - at.x);
        pads.fold(self.map.to_ground_or_rock(at).min(edges).min(sea), f64::min)
    }

    fn to_waves_or_boat(&self, at: Point) -> f64 {
        self.budget.spend(work::WAVES / 2);
        let (world, level) = (self.map.world, self.map.world.config().terrain.water_level);
        let is_wet = world.ground().get(at.x as usize).is_some_and(|&ground| ground < level);
        let over_water = || if is_wet { at.y - world.water(at.x, self.time) } else { f64::INFINITY };
        let Some(boat) = &self.boat else { return over_water() };
        let beside = (at.x - boat.x).abs() - boat.deck().length() / 2.0;
        let above = at.y - boat.deck_y(boat.deck().nearest_to(at.x));
        if beside < 0.0 { above } else { from_box(beside, above).min(over_water()) }
    }
}

/// The distance from a box, given how far outside it a point is on each axis.
#[inline]
fn from_box(x: f64, y: f64) -> f64 {
    if x > 0.0 && y > 0.0 { (x * x + y * y).sqrt() } else { x.max(y) }
}

/// The parts of a rock's sides that no other rock buries.
fn exposed_edges(points: &[[f64; 2]], cell: f64, is_in_rock: impl Fn(Point) -> bool) -> Vec<Edge> {
    let sides = polygon::sides(points);
    let is_clockwise = polygon::signed_area(points) < 0.0;
    let mut edges = Vec::new();
    for (from, to) in sides.map(|[a, b]| if is_clockwise { (a, b) } else { (b, a) }) {
        let length = distance(from, to);
        let pieces = ((4.0 * length / cell) as usize + 1).min(MAX_SAMPLES);
        let at = |piece: f64| between(from, to, piece / pieces as f64);
        let is_exposed = |piece: usize| {
            let (middle, out) = (at(piece as f64 + 0.5), PROBE_M / length.max(PROBE_M));
            !is_in_rock(Point { x: middle.x - (to.y - from.y) * out, y: middle.y + (to.x - from.x) * out })
        };
        let mut start = 0;
        for run in (0..pieces).map(is_exposed).collect::<Vec<_>>().chunk_by(|a, b| a == b) {
            edges.extend(Edge::between(at(start as f64), at((start + run.len()) as f64)).filter(|_| run[0]));
            start += run.len();
        }
    }
    edges
}
