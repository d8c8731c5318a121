//! Batches of triangles, in the form that the graphics card takes.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use macroquad::math::{Rect, Vec2};
use macroquad::models::Vertex;
use macroquad::texture::RenderTarget;

use super::atlas::Atlas;
use super::color::Color;

/// The size of a batch. Every draw call keeps buffers this large.
pub(crate) const MAX_VERTICES: usize = 8192;
pub(crate) const MAX_INDICES: usize = 6 * MAX_VERTICES;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Shader {
    /// Vertex colour alone, dithered so that wide gradients show no bands. This shader is faster for large areas.
    Untextured,
    /// Vertex colour multiplied by the atlas, for text, sprites and the shapes drawn between them.
    #[default]
    Atlas,
}

/// Triangles that go to the graphics card in one call.
#[derive(Clone, Default)]
pub(super) struct Batch {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
    pub shader: Shader,
    pub clip: Option<Rect>,
    /// An image to use as the texture instead of the atlas.
    pub image: Option<Rc<Image>>,
}

/// A drawing that does not change. The graphics card draws it once, and then only copies its pixels.
pub(crate) struct Image {
    /// The image's size, in points.
    pub(super) size: Vec2,
    /// The triangles to draw. They are dropped once they have been rendered to `target`.
    pub(super) batches: RefCell<Vec<Batch>>,
    pub(super) target: OnceCell<RenderTarget>,
}

impl Batch {
    /// Adds the triangles for a grid of `columns` by `rows` vertices, stored column by column from index `first`.
    pub fn join_columns(&mut self, first: u16, columns: usize, rows: u16) {
        let (start, per_column) = (self.indices.len(), 6 * usize::from(rows - 1));
        for corner in first..first + rows - 1 {
            self.indices.extend(quad([corner, corner + 1, corner + rows + 1, corner + rows]));
        }
        // The other columns have the first column's indices plus an offset. Each pass doubles the number filled in.
        let mut done = 1;
        while done < columns - 1 {
            let (more, end) = (done.min(columns - 1 - done), self.indices.len());
            self.indices.extend_from_within(start..start + more * per_column);
            self.indices[end..].iter_mut().for_each(|index| *index += done as u16 * rows);
            done += more;
        }
    }

    pub fn reset(&mut self, shader: Shader, clip: Option<Rect>) {
        self.vertices.clear();
        self.indices.clear();
        (self.shader, self.clip, self.image) = (shader, clip, None);
    }
}

/// A vertex of plain colour. The colour is stored in `normal`, as floats, because faint light would band in bytes.
#[inline]
pub(super) fn solid((at, color): (Vec2, Color), opacity: f32) -> Vertex {
    Vertex { position: at.extend(0.0), uv: Atlas::SOLID, color: [0; 4], normal: color.0 * opacity }
}

/// The two triangles between four corners.
#[inline]
pub(super) fn quad([a, b, c, d]: [u16; 4]) -> [u16; 6] {
    [a, b, c, a, c, d]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_of_a_grid_is_filled_once() {
        for (columns, rows) in (2..12u16).flat_map(|columns| (2..5).map(move |rows| (columns, rows))) {
            let mut batch = Batch { indices: vec![0, 1, 2], ..Batch::default() };
            batch.join_columns(3, columns.into(), rows);
            let corners =
                (0..columns - 1).flat_map(|column| (0..rows - 1).map(move |row| 3 + column * rows + row));
            let cells: Vec<_> = corners.flat_map(|at| quad([at, at + 1, at + rows + 1, at + rows])).collect();
            assert_eq!(batch.indices[3..], cells);
        }
    }
}
