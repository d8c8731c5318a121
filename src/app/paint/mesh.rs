//! A mesh that is built once and drawn in many frames. It is split into chunks, and those out of view are skipped.

use macroquad::math::{Rect, Vec2};

use super::{Canvas, Color};

/// A new chunk is started once the last one has this many points.
const CHUNK_POINTS: usize = 160;

#[derive(Clone, Copy, Debug)]
pub(crate) struct MeshPoint {
    pub at: Vec2,
    pub color: Color,
    /// The fraction of a nearby light that this point reflects.
    pub gloss: f32,
}

impl MeshPoint {
    pub fn matt(at: Vec2, color: Color) -> Self {
        Self { at, color, gloss: 0.0 }
    }
}

/// Shapes are drawn in the order in which they were added. Culling works best if neighbouring shapes are added
/// together.
#[derive(Default)]
pub(crate) struct CachedMesh(Vec<Chunk>);

struct Chunk {
    low: Vec2,
    high: Vec2,
    points: Vec<MeshPoint>,
    indices: Vec<u16>,
}

impl CachedMesh {
    /// A convex polygon with hard edges.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = MeshPoint>) {
        let chunk = self.open_chunk();
        let first = chunk.points.len() as u16;
        corners.into_iter().for_each(|corner| chunk.add(corner));
        chunk.indices.extend((first + 2..chunk.points.len() as u16).flat_map(|last| [first, last - 1, last]));
    }

    /// Adds a grid of points, like [`Canvas::grid`].
    pub fn grid(&mut self, columns: usize, rows: usize, point: impl Fn(usize, usize) -> MeshPoint) {
        let stride = (CHUNK_POINTS / rows).max(8);
        for start in (0..columns.saturating_sub(1)).step_by(stride) {
            let chunk = self.open_chunk();
            for column in start..columns.min(start + stride + 1) {
                for row in 0..rows {
                    let (corner, rows) = (chunk.points.len() as u16, rows as u16);
                    chunk.add(point(column, row));
                    if column > start && row > 0 {
                        let before = corner - rows;
                        chunk.indices.extend([before - 1, before, corner, before - 1, corner, corner - 1]);
                    }
                }
            }
        }
    }

    /// Draws what lies in `view`. `show` gives each point's place in the picture, and its colour.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect, show: impl Fn(&MeshPoint) -> (Vec2, Color)) {
        let (low, high) = (view.point(), view.point() + view.size());
        for chunk in self.0.iter().filter(|chunk| chunk.low.cmple(high).all() && chunk.high.cmpge(low).all())
        {
            canvas.triangles(chunk.points.iter().map(&show), &chunk.indices);
        }
    }

    /// The corners of every triangle.
    #[cfg(test)]
    pub fn triangles(&self) -> impl Iterator<Item = [Vec2; 3]> {
        self.0.iter().flat_map(|chunk| {
            chunk
                .indices
                .chunks(3)
                .map(|corners| [0, 1, 2].map(|corner| chunk.points[usize::from(corners[corner])].at))
        })
    }

    fn open_chunk(&mut self) -> &mut Chunk {
        if self.0.last().is_none_or(|chunk| chunk.points.len() >= CHUNK_POINTS) {
            self.0.push(Chunk { low: Vec2::MAX, high: Vec2::MIN, points: Vec::new(), indices: Vec::new() });
        }
        let last = self.0.len() - 1;
        &mut self.0[last]
    }
}

impl Chunk {
    fn add(&mut self, point: MeshPoint) {
        (self.low, self.high) = (self.low.min(point.at), self.high.max(point.at));
        self.points.push(point);
    }
}
