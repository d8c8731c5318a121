//! A square lattice over the part of a world that a flight can use.

use crate::geometry::{Point, Span};

#[derive(Clone, Copy)]
pub(super) struct Grid {
    origin: Point,
    /// From a node to the next, m.
    pub cell: f64,
    columns: usize,
    rows: usize,
}

impl Grid {
    const MOST_NODES: f64 = 60_000.0;
    const MOST_ALONG_A_SIDE: f64 = 4_000.0;

    /// With a cell of at least `finest` metres.
    pub fn over(across: Span, bottom: f64, top: f64, finest: f64) -> Self {
        let (width, height) = (across.length(), top - bottom);
        let cell = (width * height / Self::MOST_NODES)
            .sqrt()
            .max(width.max(height) / Self::MOST_ALONG_A_SIDE)
            .max(finest);
        // The rows that are added at the top leave a way over everything.
        let (columns, rows) = ((width / cell) as usize + 2, (height / cell) as usize + 4);
        Self { origin: Point { x: across.left, y: bottom }, cell, columns, rows }
    }

    pub fn nodes(&self) -> usize {
        self.columns * self.rows
    }

    pub fn place(&self, node: usize) -> Point {
        let (column, row) = ((node % self.columns) as f64, (node / self.columns) as f64);
        Point { x: self.origin.x + column * self.cell, y: self.origin.y + row * self.cell }
    }

    /// The corners of the cell that a point is in, or is nearest to.
    #[inline]
    pub fn corners(&self, point: Point) -> [usize; 4] {
        let column = (((point.x - self.origin.x) / self.cell) as usize).min(self.columns - 2);
        let row = (((point.y - self.origin.y) / self.cell) as usize).min(self.rows - 2);
        let first = row * self.columns + column;
        [first, first + 1, first + self.columns, first + self.columns + 1]
    }

    #[inline]
    pub fn nearest(&self, point: Point) -> usize {
        let column = (((point.x - self.origin.x) / self.cell + 0.5) as usize).min(self.columns - 1);
        let row = (((point.y - self.origin.y) / self.cell + 0.5) as usize).min(self.rows - 1);
        row * self.columns + column
    }

    /// The nodes round one, each with its distance, m.
    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = (usize, f64)> {
        const AROUND: [[isize; 2]; 8] =
            [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];
        let (column, row) = (node % self.columns, node / self.columns);
        AROUND.into_iter().filter_map(move |[right, up]| {
            let column = column.checked_add_signed(right).filter(|&column| column < self.columns)?;
            let row = row.checked_add_signed(up).filter(|&row| row < self.rows)?;
            let cells = if right == 0 || up == 0 { 1.0 } else { std::f64::consts::SQRT_2 };
            Some((row * self.columns + column, cells * self.cell))
        })
    }
}
