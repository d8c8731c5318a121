//! Works out how much of the sky is visible from each place, which decides where the caves are and how they are lit.

use super::convex::ConvexPolygon;
use super::solids::LandShapes;
use super::surface::{RockOutline, edges};
use crate::app::paint::{Vec2, ease, mix, vec2};

/// The number of directions in which the sky's visibility is sampled.
const SKY_DIRECTIONS: usize = 10;
/// How far to each side of a roof its cave may reach, in cells.
const ROOF_REACH: usize = 16;
/// How far to each side the shade is blurred in each pass, in cells.
const SHADE_BLUR: usize = 5;
/// The direction of the sun for light that falls through an opening, as a unit vector.
pub(super) const SHAFT: Vec2 = vec2(0.28, 0.96);

#[derive(Clone, Copy, PartialEq)]
enum Fill {
    Air,
    Ground,
    Rock,
}

/// A coarse grid over the land, stored lowest row first. It is empty in a world with no rocks.
#[derive(Default)]
pub(super) struct SkyCover {
    origin: Vec2,
    /// The side of a cell, in metres.
    pub side: f32,
    pub columns: usize,
    pub rows: usize,
    fills: Vec<Fill>,
    enclosure: Vec<f32>,
    daylight: Vec<f32>,
    shade: Vec<f32>,
}

impl SkyCover {
    pub fn new(solids: &LandShapes, rocks: &[ConvexPolygon], surface: &RockOutline, side: f32) -> Self {
        if rocks.is_empty() {
            return Self::default();
        }
        let area = solids.detailed;
        let [columns, rows] = [area.w, area.h].map(|length| (length / side) as usize + 4);
        let mut cover = Self { origin: area.point(), side, columns, rows, ..Self::default() };
        cover.fill(solids, rocks, surface);

        let mut sky = vec![0.0; columns * rows];
        for look in 0..SKY_DIRECTIONS {
            let seen = cover
                .seen(Vec2::from_angle(std::f32::consts::PI * (look as f32 + 0.5) / SKY_DIRECTIONS as f32));
            sky.iter_mut().zip(seen).for_each(|(sky, seen)| *sky += seen / SKY_DIRECTIONS as f32);
        }
        let enclosure = sky
            .iter()
            .zip(cover.roofed())
            .map(|(&sky, roofed)| ease(0.42, 0.08, sky) * ease(0.08, 0.3, roofed));
        let daylight = sky
            .iter()
            .zip(cover.seen(SHAFT))
            .map(|(&sky, sun)| (2.0 * sky + 0.1 * sky.sqrt() + 0.42 * sun).min(1.0));
        (cover.enclosure, cover.daylight) =
            (cover.smooth(enclosure.collect()), cover.smooth(daylight.collect()));
        cover.shade = cover.smooth(cover.spread(cover.enclosure.clone()));
        cover
    }

    /// The [enclosure](Self::enclosure), blurred far along the air so that it has no edge at a cave's mouth.
    pub fn shade(&self, at: Vec2) -> f32 {
        self.sample(&self.shade, (at - self.origin) / self.side)
    }

    /// How enclosed a position is, from 0 in the open to 1 in a cave.
    pub fn enclosure(&self, at: Vec2) -> f32 {
        if self.fills.is_empty() { 0.0 } else { self.sample(&self.enclosure, (at - self.origin) / self.side) }
    }

    /// How much daylight reaches a position, from 0 deep in a cave to 1 in the open.
    pub fn daylight(&self, at: Vec2) -> f32 {
        if self.fills.is_empty() {
            return 1.0;
        }
        mix(1.0, self.sample(&self.daylight, (at - self.origin) / self.side), self.enclosure(at))
    }

    /// The column and the row of the nearest cell.
    pub fn cell_at(&self, at: Vec2) -> [usize; 2] {
        let cell = (at - self.origin) / self.side + 0.5;
        [(cell.x as usize).min(self.columns - 1), (cell.y as usize).min(self.rows - 1)]
    }

    pub fn place(&self, [column, row]: [usize; 2]) -> Vec2 {
        self.origin + vec2(column as f32, row as f32) * self.side
    }

    pub fn places(&self) -> impl Iterator<Item = Vec2> {
        (0..self.fills.len()).map(|index| self.place([index % self.columns, index / self.columns]))
    }

    pub fn is_air(&self, at: Vec2) -> bool {
        let [column, row] = self.cell_at(at);
        self.fills[row * self.columns + column] == Fill::Air
    }

    fn fill(&mut self, solids: &LandShapes, rocks: &[ConvexPolygon], surface: &RockOutline) {
        let (origin, side, columns, rows) = (self.origin, self.side, self.columns, self.rows);
        let mut fills = vec![Fill::Air; columns * rows];
        let cell = |at: Vec2| (at - origin) / side;
        for piece in rocks {
            let [low, high] = piece.bounds().map(cell);
            for column in low.x.ceil() as usize..(high.x.ceil() as usize).min(columns) {
                let x = origin.x + column as f32 * side;
                let [low, high] =
                    piece.clip(|at| at.x - x).clip(|at| x + 0.1 * side - at.x).bounds().map(cell);
                for row in low.y.ceil() as usize..(high.y.ceil() as usize).min(rows) {
                    fills[row * columns + column] = Fill::Rock;
                }
            }
        }
        // A roof that is thinner than a cell keeps the light out too.
        for [from, _] in surface.rings.iter().flat_map(|ring| edges(ring)) {
            let at = cell(from).round();
            if from.y > solids.ground_at(from.x) + 2.0 * side
                && at.min_element() >= 0.0
                && (at.x as usize) < columns
            {
                fills[(at.y as usize).min(rows - 1) * columns + at.x as usize] = Fill::Rock;
            }
        }
        for column in 0..columns {
            let top = (solids.ground_at(origin.x + column as f32 * side) - origin.y) / side;
            (0..(top.ceil() as usize).min(rows)).for_each(|row| fills[row * columns + column] = Fill::Ground);
        }
        self.fills = fills;
    }

    /// Returns each cell's visibility of the sky in one direction. The grid is swept from the top, and each cell takes
    /// its value from its neighbour in that direction.
    fn seen(&self, toward: Vec2) -> Vec<f32> {
        let step = toward / toward.abs().max_element();
        let mut seen: Vec<f32> = self.fills.iter().map(|&fill| f32::from(fill == Fill::Air)).collect();
        for row in (0..self.rows - 1).rev() {
            for count in 0..self.columns {
                let column = if step.x > 0.0 { self.columns - 1 - count } else { count };
                if self.fills[row * self.columns + column] == Fill::Air {
                    seen[row * self.columns + column] =
                        self.sample(&seen, vec2(column as f32, row as f32) + step);
                }
            }
        }
        seen
    }

    /// Returns, for each cell, the fraction of the air to its left and right that is under a roof. A roof counts only
    /// if it is wide for its height above the floor, which rules out ledges, spires and floating islands.
    fn roofed(&self) -> Vec<f32> {
        let mut is_under = vec![false; self.fills.len()];
        for index in (0..is_under.len()).rev() {
            is_under[index] =
                self.fills[index] == Fill::Rock || is_under.get(index + self.columns) == Some(&true);
        }
        let runs = is_under.chunks(self.columns).flat_map(|row| row.chunk_by(|a, b| a == b));
        let mut roofs: Vec<f32> =
            runs.flat_map(|run| run.iter().map(|&is_under| f32::from(is_under) * run.len() as f32)).collect();
        for column in 0..self.columns {
            let cells: Vec<usize> = (column..roofs.len()).step_by(self.columns).collect();
            for gap in cells.chunk_by(|&a, &b| self.fills[a] == self.fills[b]) {
                gap.iter().for_each(|&index| roofs[index] = ease(0.6, 1.2, roofs[index] / gap.len() as f32));
            }
        }
        let fraction = |index: usize| {
            let column = index % self.columns;
            let around = index - column.min(ROOF_REACH)..=index + (self.columns - 1 - column).min(ROOF_REACH);
            let air = around.filter(|&other| self.fills[other] == Fill::Air);
            let (under, all) = air.fold((0.0, 1.0), |(under, all), other| (under + roofs[other], all + 1.0));
            under / all
        };
        (0..is_under.len())
            .map(|index| if self.fills[index] == Fill::Air { fraction(index) } else { 0.0 })
            .collect()
    }

    /// Blurs values along each unbroken run of air, in rows and columns by turns, so that none leaks through a wall.
    fn spread(&self, mut values: Vec<f32>) -> Vec<f32> {
        let (along_rows, along_columns) =
            ([self.rows, self.columns, self.columns, 1], [self.columns, 1, self.rows, self.columns]);
        let mut sums = Vec::new();
        for [lines, line_stride, cells, stride] in [along_rows, along_columns, along_rows, along_columns] {
            for line in 0..lines {
                let indices: Vec<usize> = (0..cells).map(|cell| line * line_stride + cell * stride).collect();
                for run in indices.chunk_by(|&a, &b| self.fills[a] == self.fills[b]) {
                    sums.clear();
                    sums.push(0.0);
                    run.iter().enumerate().for_each(|(count, &index)| sums.push(sums[count] + values[index]));
                    for (count, &index) in run.iter().enumerate() {
                        let (from, to) =
                            (count.saturating_sub(SHADE_BLUR), run.len().min(count + SHADE_BLUR + 1));
                        values[index] = (sums[to] - sums[from]) / (to - from) as f32;
                    }
                }
            }
        }
        values
    }

    /// Blurs the values of the air cells and extends them a little into the rock, so that they do not fade at its
    /// surface.
    fn smooth(&self, values: Vec<f32>) -> Vec<f32> {
        let is_air = |index: usize| self.fills[index] == Fill::Air;
        let mut known: Vec<Option<f32>> =
            values.into_iter().enumerate().map(|(index, value)| is_air(index).then_some(value)).collect();
        for _ in 0..5 {
            let mean = |index: usize| {
                let column = index % self.columns;
                let (left, right) =
                    (index - usize::from(column > 0), index + usize::from(column + 1 < self.columns));
                let around = [index, left, right, index.wrapping_sub(self.columns), index + self.columns];
                let counted = around
                    .into_iter()
                    .filter(|&other| other < known.len() && (is_air(other) || !is_air(index)));
                let (sum, count) = counted
                    .filter_map(|other| known[other])
                    .fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
                (count > 0.0).then(|| sum / count)
            };
            known = (0..known.len()).map(mean).collect();
        }
        known.into_iter().map(|value| value.unwrap_or(0.0)).collect()
    }

    fn sample(&self, values: &[f32], cell: Vec2) -> f32 {
        let cell = cell.clamp(Vec2::ZERO, vec2(self.columns as f32 - 1.0, self.rows as f32 - 1.0));
        let (column, row) = ((cell.x as usize).min(self.columns - 2), (cell.y as usize).min(self.rows - 2));
        let along = |row: usize| {
            let index = row * self.columns + column;
            mix(values[index], values[index + 1], cell.x - column as f32)
        };
        mix(along(row), along(row + 1), cell.y - row as f32)
    }
}
