//! Decks that rock seals off from the start.
//!
//! A flood fills the cells that the rocket's centre might be in. A cell is shut only if the rocket hits something from
//! every place in it, so a flood that dies out has found all the places that the rocket can get to.

use std::collections::HashSet;

use super::kinds::Proof;
use super::limits::Limits;
use crate::flight::{Layers, When};
use crate::geometry::{BoundingBox, Span, point};

/// The most cells that one flood fills, and that all the floods for a config fill.
const FLOOD_CELLS: usize = 300_000;
const TOTAL_CELLS: usize = 5_000_000;
/// The [work](crate::flight::work) of filling a cell, besides looking at its columns.
const CELL_WORK: u64 = 8;

/// It remembers its last answer, since most worlds with rocks are the same on every seed.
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
            // Either side may be too large to fill.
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

/// A box that is inside the rocket at any lean, measured from its centre, m.
#[derive(Clone, Copy)]
struct Core {
    half_width: f64,
    bottom: f64,
    top: f64,
}

struct CellGrid<'a> {
    limits: &'a Limits<'a>,
    cores: Vec<Core>,
    /// m.
    cell: f64,
    /// A row that is clear of everything, so nothing above it need be filled.
    top_row: i64,
}

impl<'a> CellGrid<'a> {
    fn new(limits: &'a Limits<'a>, highest_zone: f64) -> Self {
        let (world, width, height) = (limits.world, limits.config.rocket.width, limits.config.rocket.height);
        // The outline narrows from the feet to a third of that at the top.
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

    fn is_shut(&self, (across, up): Cell) -> bool {
        let (world, half) = (self.limits.world, self.cell / 2.0);
        let (x, y) = (across as f64 * self.cell + half, up as f64 * self.cell + half);
        let obstacles = world.obstacles(When::Always).without(Layers::PADS | Layers::EDGES);
        let hits = |core: &Core| {
            // This part of the core is the same from every place in the cell.
            let span = Span::around(x, core.half_width - half);
            let area = BoundingBox { span, bottom: y + core.bottom + half, top: y + core.top - half };
            self.limits.budget.spend(obstacles.overlap_work(area));
            span.length() > 0.0 && area.bottom <= area.top && obstacles.overlaps(area)
        };
        up > self.top_row || x + half < 0.0 || x - half > world.span().right || self.cores.iter().any(hits)
    }

    /// None if the flood is too large to tell.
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
            if self.is_shut((x, y)) {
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
