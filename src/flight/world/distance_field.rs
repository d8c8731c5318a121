//! A signed distance field: the distance from any point to the outline of a solid, which is negative inside the solid.

use crate::geometry::{Point, Span, between, distance};

/// A straight piece of an outline, with the open air on its left.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    from: Point,
    /// The edge's direction, as a unit vector.
    along: Point,
    /// The edge's length, in metres.
    length: f64,
}

impl Edge {
    /// The edge between two points, or `None` if they are the same point.
    pub fn between(from: Point, to: Point) -> Option<Self> {
        let length = distance(from, to);
        let along = (to - from).map(|value| value / length);
        (length > 0.0).then_some(Self { from, along, length })
    }

    /// The square of a point's distance from the edge, and how far it is on the open side of the edge's line.
    #[inline]
    fn measure(&self, point: Point) -> (f64, f64) {
        let (ahead, side) = (self.along.dot(point - self.from), self.along.cross(point - self.from));
        let past = if ahead < 0.0 { ahead } else { (ahead - self.length).max(0.0) };
        (past * past + side * side, side)
    }
}

/// Each node of a grid knows its nearest edge, so a distance is exact wherever the outline is coarser than the grid.
pub(super) struct DistanceField {
    grid: Grid,
    edges: Vec<Edge>,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    edge: u32,
    /// The distance to that edge, in metres. It is negative inside the solid.
    distance: f32,
}

impl DistanceField {
    /// Builds the field, or returns `None` if there are no edges.
    pub fn new(grid: Grid, edges: Vec<Edge>, is_inside: impl Fn(Point) -> bool) -> Option<Self> {
        if edges.is_empty() {
            return None;
        }
        let mut nodes = vec![Node { edge: 0, distance: f32::INFINITY }; grid.nodes()];
        let offer = |nodes: &mut [Node], node: usize, edge: u32| {
            let distance = edges[edge as usize].measure(grid.place(node)).0.sqrt() as f32;
            if distance < nodes[node].distance {
                nodes[node] = Node { edge, distance };
            }
        };
        // Start with the nodes that lie next to each edge.
        for (index, edge) in edges.iter().enumerate() {
            let end = edge.from + edge.along * edge.length;
            let samples = ((2.0 * edge.length / grid.cell) as usize + 1).min(grid.nodes() / 4);
            for sample in 0..=samples {
                for node in grid.corners(between(edge.from, end, sample as f64 / samples as f64)) {
                    offer(&mut nodes, node, index as u32);
                }
            }
        }
        // Spread each node's nearest edge to its neighbours, in sweeps forward, backward and forward again.
        for node in (0..grid.nodes()).chain((0..grid.nodes()).rev()).chain(0..grid.nodes()) {
            for neighbour in grid.neighbours(node) {
                let Node { edge, distance } = nodes[neighbour];
                if distance.is_finite() && (edge != nodes[node].edge || nodes[node].distance.is_infinite()) {
                    offer(&mut nodes, node, edge);
                }
            }
        }
        for (index, node) in nodes.iter_mut().enumerate() {
            if is_inside(grid.place(index)) {
                node.distance = -node.distance;
            }
        }
        Some(Self { grid, edges, nodes })
    }

    /// The distance from a point to the outline, in metres. It is negative inside the solid.
    #[inline]
    pub fn distance(&self, point: Point) -> f64 {
        let [first, others @ ..] = self.grid.corners(point).map(|node| self.nodes[node]);
        let (mut square, mut side) = self.edges[first.edge as usize].measure(point);
        for node in others.into_iter().filter(|node| node.edge != first.edge) {
            let (other_square, other_side) = self.edges[node.edge as usize].measure(point);
            // At a corner two edges are equally near. The one that faces the point tells which side the point is on.
            let is_tied = (other_square - square).abs() <= 1e-9 * square;
            let is_better = if is_tied { other_side.abs() > side.abs() } else { other_square < square };
            if is_better {
                (square, side) = (other_square, other_side);
            }
        }
        let coarse = f64::from(first.distance);
        square.sqrt().copysign(if coarse.abs() > 1.5 * self.grid.cell { coarse } else { side })
    }
}

/// A square lattice over the part of a world that a flight can use.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    origin: Point,
    /// The distance from one node to the next, in metres.
    pub cell: f64,
    columns: usize,
    rows: usize,
}

impl Grid {
    const MAX_NODES: f64 = 60_000.0;
    const MAX_NODES_PER_SIDE: f64 = 4_000.0;

    /// A grid that covers an area, with cells that are at least `finest` metres wide.
    pub fn over(across: Span, bottom: f64, top: f64, finest: f64) -> Self {
        let (width, height) = (across.length(), top - bottom);
        let cell = (width * height / Self::MAX_NODES)
            .sqrt()
            .max(width.max(height) / Self::MAX_NODES_PER_SIDE)
            .max(finest);
        // The extra rows at the top leave room to fly over everything.
        let (columns, rows) = ((width / cell) as usize + 2, (height / cell) as usize + 4);
        Self { origin: Point { x: across.left, y: bottom }, cell, columns, rows }
    }

    fn nodes(&self) -> usize {
        self.columns * self.rows
    }

    fn place(&self, node: usize) -> Point {
        let (column, row) = ((node % self.columns) as f64, (node / self.columns) as f64);
        Point { x: self.origin.x + column * self.cell, y: self.origin.y + row * self.cell }
    }

    /// The corners of the cell that a point is in, or is nearest to.
    #[inline]
    fn corners(&self, point: Point) -> [usize; 4] {
        let column = (((point.x - self.origin.x) / self.cell) as usize).min(self.columns - 2);
        let row = (((point.y - self.origin.y) / self.cell) as usize).min(self.rows - 2);
        let first = row * self.columns + column;
        [first, first + 1, first + self.columns, first + self.columns + 1]
    }

    fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> {
        const AROUND: [[isize; 2]; 8] =
            [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];
        let (column, row) = (node % self.columns, node / self.columns);
        AROUND.into_iter().filter_map(move |[right, up]| {
            let column = column.checked_add_signed(right).filter(|&column| column < self.columns)?;
            let row = row.checked_add_signed(up).filter(|&row| row < self.rows)?;
            Some(row * self.columns + column)
        })
    }
}
