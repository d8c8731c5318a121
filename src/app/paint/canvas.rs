//! The list of triangles for one frame. Its unit is the point: one pixel at 1280×720, with y down.

use macroquad::math::{Rect, Vec2};
use macroquad::models::Vertex;

use super::atlas::Atlas;
use super::color::Color;
use super::fonts::Fonts;
use super::gpu::{MAX_INDICES, MAX_VERTICES};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Shader {
    /// Colour alone, dithered so that wide gradients show no bands. It is the quicker for large areas.
    Wash,
    /// Colour times the atlas, for text and sprites and everything among them.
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
}

/// A finished drawing, kept to be stamped again.
#[derive(Clone, Default)]
pub(crate) struct Mesh(Vec<Batch>);

pub(crate) struct Canvas {
    /// In points.
    pub size: Vec2,
    /// Pixels in a point.
    pub scale: f32,
    /// Multiplies everything that is drawn, to fade a whole panel.
    pub opacity: f32,
    #[cfg(test)]
    pub drawn: Vec<super::Drawn>,
    pub(super) atlas: Atlas,
    pub(super) fonts: Fonts,
    /// Those past `current` are spares, kept for their memory.
    batches: Vec<Batch>,
    current: usize,
}

impl Canvas {
    pub fn new() -> Self {
        let batches = vec![Batch::default()];
        Self {
            size: Vec2::ONE,
            scale: 1.0,
            opacity: 1.0,
            #[cfg(test)]
            drawn: Vec::new(),
            atlas: Atlas::new(),
            fonts: Fonts::default(),
            batches,
            current: 0,
        }
    }

    /// For the player's window. It also draws letters that the game's own font lacks.
    pub fn with_installed_fonts() -> Self {
        Self { fonts: Fonts::with_installed(), ..Self::new() }
    }

    /// Starts a new, empty frame.
    pub fn begin(&mut self, size: Vec2, scale: f32) {
        self.fonts.begin_frame();
        self.atlas.make_room(scale != self.scale);
        #[cfg(test)]
        self.drawn.clear();
        (self.size, self.scale, self.opacity, self.current) = (size, scale, 1.0, 0);
        self.batches[0].reset(Shader::Atlas, None);
    }

    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// The width of a pixel, in points.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    pub fn set_shader(&mut self, shader: Shader) {
        if self.batches[self.current].shader != shader {
            self.next_batch(shader, self.batches[self.current].clip);
        }
    }

    /// Cuts what is drawn from now on to `area`. A recording is not cut.
    pub fn set_clip(&mut self, area: Option<Rect>) {
        self.next_batch(self.batches[self.current].shader, area);
    }

    /// Runs `draw` on an area of `size`, and keeps the result in place of showing it. It must draw no text,
    /// whose place in the atlas does not last.
    pub fn record(&mut self, size: Vec2, draw: impl FnOnce(&mut Self)) -> Mesh {
        let frame = std::mem::replace(&mut self.batches, vec![Batch::default()]);
        let (frame_size, current) = (self.size, self.current);
        (self.size, self.current) = (size, 0);
        draw(self);
        (self.size, self.current) = (frame_size, current);
        Mesh(std::mem::replace(&mut self.batches, frame))
    }

    /// Shows a recorded drawing in `area`, cut to it.
    pub fn stamp(&mut self, mesh: &Mesh, area: Rect) {
        self.next_batch(Shader::Atlas, Some(area));
        let offset = area.point().extend(0.0);
        for recorded in &mesh.0 {
            let first = self.reserve(recorded.vertices.len(), recorded.indices.len());
            let batch = &mut self.batches[self.current];
            let moved = |vertex: &Vertex| Vertex { position: vertex.position + offset, ..*vertex };
            batch.vertices.extend(recorded.vertices.iter().map(moved));
            batch.indices.extend(recorded.indices.iter().map(|index| first + index));
        }
        self.next_batch(Shader::Atlas, None);
    }

    /// A sheet of `columns` by `rows` coloured points, with the colours blended between them.
    pub fn grid(
        &mut self,
        columns: usize,
        rows: usize,
        mut point: impl FnMut(usize, usize) -> (Vec2, Color),
    ) {
        // A long sheet goes in pieces that each fit a batch, and share a column with the next.
        let most = MAX_VERTICES / 4 / rows;
        let mut start = 0;
        while start + 1 < columns {
            let count = (columns - start).min(most);
            let first = self.reserve(count * rows, 6 * count * rows);
            for column in start..start + count {
                for row in 0..rows {
                    let (at, color) = point(column, row);
                    self.vertex(at, Atlas::SOLID, color);
                }
            }
            for column in 0..count - 1 {
                for row in 0..rows - 1 {
                    let (corner, rows) = (first + (column * rows + row) as u16, rows as u16);
                    self.join([corner, corner + 1, corner + rows + 1, corner + rows]);
                }
            }
            start += count - 1;
        }
    }

    /// Plain triangles, whose `indices` count from the first of the `points`.
    pub(super) fn triangles(
        &mut self,
        points: impl ExactSizeIterator<Item = (Vec2, Color)>,
        indices: &[u16],
    ) {
        let (first, opacity) = (self.reserve(points.len(), indices.len()), self.opacity);
        let batch = &mut self.batches[self.current];
        batch.vertices.extend(points.map(|(at, color)| Vertex {
            position: at.extend(0.0),
            uv: Atlas::SOLID,
            color: [0; 4],
            normal: color.0 * opacity,
        }));
        batch.indices.extend(indices.iter().map(|index| first + index));
    }

    /// Part of the atlas on four corners, clockwise from its top left.
    pub(super) fn textured(&mut self, corners: [Vec2; 4], uv: Rect, colors: [Color; 4]) {
        let first = self.reserve(4, 6);
        let (low, high) = (uv.point(), uv.point() + uv.size());
        let uvs = [low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)];
        for index in 0..4 {
            self.vertex(corners[index], uvs[index], colors[index]);
        }
        self.join([first, first + 1, first + 2, first + 3]);
    }

    /// Makes room in one batch, and gives the index that the next vertex will have.
    pub(super) fn reserve(&mut self, vertices: usize, indices: usize) -> u16 {
        let batch = &self.batches[self.current];
        if batch.vertices.len() + vertices >= MAX_VERTICES || batch.indices.len() + indices >= MAX_INDICES {
            self.next_batch(batch.shader, batch.clip);
        }
        self.batches[self.current].vertices.len() as u16
    }

    pub(super) fn vertex(&mut self, at: Vec2, uv: Vec2, color: Color) {
        // The colour rides in `normal`, as floats: in bytes, faint light would band.
        let normal = color.0 * self.opacity;
        self.batches[self.current].vertices.push(Vertex {
            position: at.extend(0.0),
            uv,
            color: [0; 4],
            normal,
        });
    }

    pub(super) fn triangle(&mut self, corners: [u16; 3]) {
        self.batches[self.current].indices.extend(corners);
    }

    pub(super) fn join(&mut self, [a, b, c, d]: [u16; 4]) {
        self.batches[self.current].indices.extend([a, b, c, a, c, d]);
    }

    pub(super) fn batches(&mut self) -> &mut [Batch] {
        &mut self.batches[..=self.current]
    }

    /// The place, the colour and the place in the atlas of every vertex so far.
    #[cfg(test)]
    pub fn numbers(&self) -> impl Iterator<Item = f32> {
        let vertices = self.batches[..=self.current].iter().flat_map(|batch| &batch.vertices);
        vertices.flat_map(|Vertex { position: at, uv, normal: color, .. }| {
            [at.x, at.y, uv.x, uv.y, color.x, color.y, color.z, color.w]
        })
    }

    fn next_batch(&mut self, shader: Shader, clip: Option<Rect>) {
        if !self.batches[self.current].indices.is_empty() {
            self.current += 1;
        }
        if self.current == self.batches.len() {
            self.batches.push(Batch::default());
        }
        self.batches[self.current].reset(shader, clip);
    }
}

impl Batch {
    fn reset(&mut self, shader: Shader, clip: Option<Rect>) {
        self.vertices.clear();
        self.indices.clear();
        (self.shader, self.clip) = (shader, clip);
    }
}
