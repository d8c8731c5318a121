//! An irregular triangle mesh over the land. Its rows form the rock's strata, and its triangles are the facets.

use std::ops::Range;

use super::stone::Bedding;
use crate::app::paint::{Rect, Vec2, vec2};
use crate::app::view::random::jitter;

/// The number of columns that are kept together in the mesh, so that they can be culled as a block.
const BLOCK_COLUMNS: usize = 7;
/// The furthest that a corner can be from its regular grid position, in cells.
const STRAY: Vec2 = vec2(0.45, 1.2);

pub(super) struct Lattice {
    origin: Vec2,
    cell: Vec2,
    /// The numbers of columns and rows of cells. There is one more column and one more row of corners.
    columns: usize,
    rows: usize,
    pub corners: Vec<Vec2>,
}

#[derive(Clone, Copy)]
pub(super) struct Facet {
    /// The facet's index in the lattice.
    pub number: usize,
    pub row: usize,
    /// Indices of the lattice's corners, anticlockwise.
    pub corners: [usize; 3],
    /// A sort key. Facets with close keys are close in the world, which helps culling.
    pub order: usize,
    /// Whether the facet is on the border, and stretched out past the detailed area.
    pub is_outer: bool,
}

impl Lattice {
    /// Covers `area` with cells of about `size` metres. The side and bottom cells stretch `beyond` metres further.
    pub fn new(area: Rect, beyond: f32, size: f32, bedding: &Bedding) -> Self {
        let cell = size * bedding.cell;
        let origin = area.point() - cell;
        let (columns, rows) = ((area.w / cell.x) as usize + 3, (area.h / cell.y) as usize + 5);
        let corner = |number: usize| {
            let (column, row) = (number % (columns + 1), number / (columns + 1));
            let along = column as f32 * cell.x / size;
            let fold = 0.4 * (0.21 * along + 0.13 * row as f32).sin() + 0.25 * (0.083 * along + 1.0).sin();
            let stray = vec2(jitter(number, 1), jitter(number, 2)) * bedding.stray
                + vec2(0.0, bedding.uneven * jitter(row, 3) + bedding.folding() * fold);
            let stretch = vec2(f32::from(column == columns) - f32::from(column == 0), -f32::from(row == 0));
            origin + (vec2(column as f32, row as f32) + stray) * cell + stretch * (beyond + size)
        };
        Self { origin, cell, columns, rows, corners: (0..(columns + 1) * (rows + 1)).map(corner).collect() }
    }

    pub fn facet_count(&self) -> usize {
        2 * self.columns * self.rows
    }

    /// Whether each corner of a facet is on the top of its stratum, and not on its foot.
    pub fn is_on_top(&self, facet: Facet) -> [bool; 3] {
        facet.corners.map(|corner| corner / (self.columns + 1) > facet.row)
    }

    pub fn facets_in(&self, row: usize, columns: Range<usize>) -> impl Iterator<Item = Facet> {
        columns.flat_map(move |column| {
            let (cell, low) = (row * self.columns + column, row * (self.columns + 1) + column);
            let high = low + self.columns + 1;
            let is_outer = row == 0 || column == 0 || column + 1 == self.columns;
            let rising = [[low, low + 1, high + 1], [low, high + 1, high]];
            let falling = [[low, low + 1, high], [low + 1, high + 1, high]];
            // A concave cell can be split along only one of its diagonals.
            let is_whole = |halves: &[[usize; 3]; 2]| {
                halves
                    .iter()
                    .map(|half| half.map(|corner| self.corners[corner]))
                    .all(|[a, b, c]| (b - a).perp_dot(c - a) > 0.0)
            };
            let [first, second] = if jitter(cell, 4) > 0.0 { [rising, falling] } else { [falling, rising] };
            let halves = if is_whole(&first) { first } else { second };
            let order = column / BLOCK_COLUMNS * self.rows + row;
            [0, 1].map(|half| Facet { number: 2 * cell + half, row, corners: halves[half], order, is_outer })
        })
    }

    pub fn triangle(&self, facet: Facet) -> [Vec2; 3] {
        facet.corners.map(|corner| self.corners[corner])
    }

    /// The rows whose facets may overlap a bounding box.
    pub fn rows_over(&self, bounds: [Vec2; 2]) -> Range<usize> {
        self.over(bounds, 1, self.rows)
    }

    /// The columns whose facets may overlap a bounding box.
    pub fn columns_over(&self, bounds: [Vec2; 2]) -> Range<usize> {
        self.over(bounds, 0, self.columns)
    }

    /// The heights between which a row's facets lie.
    pub fn band(&self, row: usize) -> Range<f32> {
        let height = |rows: f32| self.origin.y + rows * self.cell.y;
        let bottom = if row == 0 { -1e7 } else { height(row as f32 - STRAY.y) };
        bottom..height(row as f32 + 1.0 + STRAY.y)
    }

    fn over(&self, [low, high]: [Vec2; 2], axis: usize, count: usize) -> Range<usize> {
        let index =
            |at: Vec2, stray: Vec2| (((at - self.origin) / self.cell + stray)[axis] as usize).min(count - 1);
        index(low, -STRAY)..index(high, STRAY) + 1
    }
}
