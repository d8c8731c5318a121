//! The proof that rock seals a deck off from the start.
//!
//! A flood fill visits the grid cells that the rocket's centre might be in. A cell is blocked only if the rocket would
//! hit something at every point in it. So a fill that runs out of cells has covered everywhere the rocket can reach.

use std::collections::HashSet;

use super::Proof;
use super::limits::Limits;
use crate::flight::{Layers, When};
use crate::geometry::{BoundingBox, Span, point};

/// The most cells that one flood fill may visit.
const FLOOD_CELLS: usize = 300_000;
/// The most cells that all the flood fills for one config may visit.
const TOTAL_CELLS: usize = 5_000_000;
/// The [work](crate::flight::work) of visiting a cell, not counting its collision tests.
const CELL_WORK: u64 = 8;

/// Runs the flood fills. It caches its last answer, since most worlds with rocks are the same on every seed.
#[derive(Default)]
pub(super) struct Enclosures {
    last: Option<(FloodInputs, Option<Proof>)>,
    cells_filled: usize,
}

#[derive(PartialEq)]
struct FloodInputs {
    ground: Vec<f64>,
    start: BoundingBox,
    decks: Vec<BoundingBox>,
}

impl Enclosures {
    pub fn sealed_off(&mut self, limits: &Limits) -> Option<Proof> {
        let (world, rocket) = (limits.world, limits.start.rocket());
        limits.config.rocks.first()?;
        let start = match world.start_deck() {
            Some(deck) => limits.zone(deck),
            None => BoundingBox::around(rocket.centre(), point(limits.spread, limits.spread)),
        };
        let inputs = FloodInputs {
            ground: world.ground().to_vec(),
            start,
            decks: world.decks().map(|deck| limits.zone(deck)).collect(),
        };
        if let Some((_, proof)) = self.last.as_ref().filter(|(last, _)| *last == inputs) {
            return proof.clone();
        }
        let grid = CellGrid::new(limits, inputs.decks.iter().fold(start.top, |top, zone| top.max(zone.top)));
        let sealed = limits.needed_deck(|deck| {
            let zone = limits.zone(deck);
            // Try from both ends, because the region round either one may be too large to fill.
            let is_cut_off = [(zone, start), (start, zone)]
                .into_iter()
                .find_map(|(from, to)| grid.is_cut_off(from, to, &mut self.cells_filled));
            is_cut_off?.then_some(())
        });
        let (width, height) = (limits.config.rocket.width, limits.config.rocket.height);
        let proof = sealed.map(|(goal, ())| Proof::SealedOff { goal, width, height });
        self.last.insert((inputs, proof)).1.clone()
    }
}

type Cell = (i64, i64);

/// A box that is always inside the rocket, however it leans. It is measured from the rocket's centre, in metres.
#[derive(Clone, Copy)]
struct Core {
    half_width: f64,
    bottom: f64,
    top: f64,
}

struct CellGrid<'a> {
    limits: &'a Limits<'a>,
    cores: Vec<Core>,
    /// The side of a cell, in metres.
    cell: f64,
    /// A row above every obstacle. Nothing above it needs to be filled.
    top_row: i64,
}

impl<'a> CellGrid<'a> {
    fn new(limits: &'a Limits<'a>, highest_zone: f64) -> Self {
        let (world, width, height) = (limits.world, limits.config.rocket.width, limits.config.rocket.height);
        // The rocket's outline narrows from its full width at the feet to a third of that at the top.
        let up_to = |fraction: f64| Core {
            half_width: width * (0.5 - fraction / 3.0),
            bottom: -height / 2.0,
            top: height * (fraction - 0.5),
        };
        let (cores, least) = if limits.leans {
            let radius = (height / 2.0).min(width / 3.0 * height / libm::hypot(height, width / 3.0));
            let half = radius / std::f64::consts::SQRT_2;
            (vec![Core { half_width: half, bottom: -half, top: half }], half)
        } else {
            ([0.25, 0.5, 1.0].map(up_to).to_vec(), (width / 4.0).min(height / 5.0))
        };
        let ceiling = world.obstacles(When::Ever).top(world.span()).max(highest_zone) + width + height;
        Self { limits, cores, cell: least, top_row: (ceiling / least) as i64 + 2 }
    }

    fn corners(&self, zone: BoundingBox) -> [Cell; 2] {
        let index = |metres: f64| libm::floor(metres / self.cell) as i64;
        [(index(zone.span.left), index(zone.bottom)), (index(zone.span.right), index(zone.top))]
    }

    fn is_blocked(&self, (across, up): Cell) -> bool {
        let (world, half) = (self.limits.world, self.cell / 2.0);
        let (x, y) = (across as f64 * self.cell + half, up as f64 * self.cell + half);
        let obstacles = world.obstacles(When::Always).without(Layers::PADS | Layers::EDGES);
        let hits = |core: &Core| {
            // Shrink the core by half a cell, to the area that it covers from every point in the cell.
            let span = Span::around(x, core.half_width - half);
            let area = BoundingBox { span, bottom: y + core.bottom + half, top: y + core.top - half };
            self.limits.budget.spend(obstacles.overlap_work(area));
            span.length() > 0.0 && area.bottom <= area.top && obstacles.overlaps(area)
        };
        up > self.top_row || x + half < 0.0 || x - half > world.span().right || self.cores.iter().any(hits)
    }

    /// Whether there is no way from `from` to `to`. `None` if the region is too large to fill.
    fn is_cut_off(&self, from: BoundingBox, to: BoundingBox, filled: &mut usize) -> Option<bool> {
        let ([low, high], [goal_low, goal_high]) = (self.corners(from), self.corners(to));
        let most = FLOOD_CELLS.min(TOTAL_CELLS.saturating_sub(*filled));
        if (high.0 - low.0 + 1).saturating_mul(high.1 - low.1 + 1) > most as i64 {
            return None;
        }
        let mut open: Vec<Cell> =
            (low.0..=high.0).flat_map(|x| (low.1..=high.1).map(move |y| (x, y))).collect();
        let mut seen: HashSet<Cell> = open.iter().copied().collect();
        while let Some((x, y)) = open.pop() {
            *filled += 1;
            self.limits.budget.spend(CELL_WORK);
            if seen.len() > most || self.limits.budget.is_spent() {
                return None;
            }
            if self.is_blocked((x, y)) {
                continue;
            }
            if (goal_low.0..=goal_high.0).contains(&x) && (goal_low.1..=goal_high.1).contains(&y) {
                return Some(false);
            }
            let around = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| (x, y)));
            open.extend(around.filter(|&cell| seen.insert(cell)));
        }
        Some(true)
    }
}
