//! Decks that rock seals off from the start.
//!
//! A flood fills the cells that the rocket's centre might be in. A cell is shut only if the rocket hits something from
//! every place in it, so a flood that dies out has found all the places that the rocket can get to.

use std::collections::HashSet;

use super::limits::{Limits, Zone};
use crate::flight::work;
use crate::geometry::Span;

/// The most cells that one flood fills, and that all the floods for a config fill.
const FLOOD_CELLS: usize = 300_000;
const TOTAL_CELLS: usize = 5_000_000;
/// The [work](crate::flight::work) of filling a cell, besides looking at its columns.
const CELL_WORK: u64 = 8;

/// It remembers its last answer, since most worlds with rocks are the same on every seed.
#[derive(Default)]
pub(super) struct Enclosures {
    last: Option<(FloodInputs, Option<String>)>,
    cells_filled: usize,
}

#[derive(PartialEq)]
struct FloodInputs {
    ground: Vec<f64>,
    start: Zone,
    decks: Vec<Zone>,
}

impl Enclosures {
    pub fn sealed_off(&mut self, limits: &Limits) -> Option<String> {
        let (world, rocket) = (limits.world, limits.start.rocket());
        world.solids.rocks.as_ref()?;
        let start = match world.start_deck {
            Some(deck) => limits.zone(deck),
            None => Zone {
                span: Span::around(rocket.x, limits.spread),
                bottom: rocket.y - limits.spread,
                top: rocket.y + limits.spread,
            },
        };
        let inputs = FloodInputs {
            ground: world.ground().to_vec(),
            start,
            decks: world.decks().map(|deck| limits.zone(deck)).collect(),
        };
        if let Some((_, proof)) = self.last.as_ref().filter(|(last, _)| *last == inputs) {
            return proof.clone();
        }
        let grid = Grid::new(limits, inputs.decks.iter().fold(start.top, |top, zone| top.max(zone.top)));
        let sealed = limits.needed_deck(|deck| {
            let zone = limits.zone(deck);
            // Either side may be too large to fill.
            let is_cut_off = [(zone, start), (start, zone)]
                .into_iter()
                .find_map(|(from, to)| grid.is_cut_off(from, to, &mut self.cells_filled));
            is_cut_off?.then_some(())
        });
        let (width, height) = (limits.config.rocket.width, limits.config.rocket.height);
        let proof = sealed.map(|(deck, ())| {
            format!("rock seals off the way to {deck}: no gap lets a rocket of {width} by {height} m through")
        });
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

struct Grid<'a> {
    limits: &'a Limits<'a>,
    cores: Vec<Core>,
    /// m.
    cell: f64,
    /// A row that is clear of everything, so nothing above it need be filled.
    top_row: i64,
}

impl<'a> Grid<'a> {
    fn new(limits: &'a Limits<'a>, highest_zone: f64) -> Self {
        let (world, width, height) = (limits.world, limits.config.rocket.width, limits.config.rocket.height);
        // The outline narrows from the feet to a third of that at the top.
        let up_to = |share: f64| Core {
            half_width: width * (0.5 - share / 3.0),
            bottom: -height / 2.0,
            top: height * (share - 0.5),
        };
        let (cores, least) = if limits.leans {
            let radius = (height / 2.0).min(width / 3.0 * height / libm::hypot(height, width / 3.0));
            let half = radius / std::f64::consts::SQRT_2;
            (vec![Core { half_width: half, bottom: -half, top: half }], half)
        } else {
            ([0.25, 0.5, 1.0].map(up_to).to_vec(), (width / 4.0).min(height / 5.0))
        };
        let ceiling =
            world.terrain.ceiling(world.span()).max(world.solids.ceiling).max(highest_zone) + width + height;
        Self { limits, cores, cell: least, top_row: (ceiling / least) as i64 + 2 }
    }

    fn corners(&self, zone: Zone) -> [Cell; 2] {
        let index = |metres: f64| libm::floor(metres / self.cell) as i64;
        [(index(zone.span.left), index(zone.bottom)), (index(zone.span.right), index(zone.top))]
    }

    fn is_shut(&self, (across, up): Cell) -> bool {
        let (world, half) = (self.limits.world, self.cell / 2.0);
        let (x, y) = (across as f64 * self.cell + half, up as f64 * self.cell + half);
        let hits = |core: &Core| {
            // The part of the core that is the same from every place in the cell.
            let (span, bottom, top) =
                (Span::around(x, core.half_width - half), y + core.bottom + half, y + core.top - half);
            let is_hit = |column: usize| {
                let (ground, middle) = (world.ground()[column], Span::around(column as f64 + 0.5, 0.0));
                let sides = world.solids.rocks.as_ref().map_or(0, |rocks| rocks.cost(middle));
                self.limits.budget.spend(1 + sides as u64 / work::ROCK_SIDES);
                let surface = if ground < world.config().terrain.water_level {
                    self.limits.sea_floor()
                } else {
                    ground
                };
                bottom < surface
                    || world.solids.rocks.as_ref().is_some_and(|rocks| rocks.meets(middle, bottom, top))
            };
            span.length() > 0.0 && bottom <= top && world.terrain.columns(span).any(is_hit)
        };
        up > self.top_row || x + half < 0.0 || x - half > world.span().right || self.cores.iter().any(hits)
    }

    /// None if the flood is too large to tell.
    fn is_cut_off(&self, from: Zone, to: Zone, filled: &mut usize) -> Option<bool> {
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
