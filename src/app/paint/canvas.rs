//! The list of triangles for one frame. Its unit is the point: one pixel at 1280×720, with y down.

use std::cell::OnceCell;
use std::rc::Rc;

use macroquad::math::{Rect, Vec2};
use macroquad::models::Vertex;

use super::atlas::Atlas;
use super::batch::{Batch, Image, MAX_INDICES, MAX_VERTICES, Shader, quad, solid};
use super::color::Color;
use super::fonts::Fonts;

pub(crate) struct Canvas {
    /// In points.
    pub size: Vec2,
    /// The number of pixels per point.
    pub scale: f32,
    /// The opacity that everything drawn is multiplied by, which fades a whole panel.
    pub opacity: f32,
    #[cfg(test)]
    pub drawn: Vec<Drawn>,
    pub(super) atlas: Atlas,
    pub(super) fonts: Fonts,
    /// The frame's batches. Any after `current` are unused, and are kept to reuse their allocations.
    batches: Vec<Batch>,
    current: usize,
    /// A scratch buffer for the points of the shape being drawn, which is kept to reuse its allocation.
    pub(super) points: Vec<(Vec2, Color)>,
}

/// What was drawn in an area. Test builds record these to find overlaps, and other builds keep nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Region {
    Text(String),
    /// A text that was cut short to fit.
    CutText(String),
    /// Any rounded box: a panel, a button, a key cap or a gauge, with its own opacity.
    Panel(f32),
    Rocket,
    /// The boat, or the pad to land on.
    Target,
    /// What was drawn so far has been dimmed into a background.
    Dimmed,
}

#[cfg(test)]
#[derive(Clone, Debug)]
pub(crate) struct Drawn {
    pub region: Region,
    pub area: Rect,
    pub opacity: f32,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            size: Vec2::ONE,
            scale: 1.0,
            opacity: 1.0,
            #[cfg(test)]
            drawn: Vec::new(),
            atlas: Atlas::new(),
            fonts: Fonts::default(),
            batches: vec![Batch::default()],
            current: 0,
            points: Vec::new(),
        }
    }

    /// A canvas for the player's window, which uses installed fonts for any letters that the game's own font lacks.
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
        self.batches.iter_mut().for_each(|batch| batch.reset(Shader::Atlas, None));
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

    /// Clips everything that is drawn from now on to `area`.
    pub fn set_clip(&mut self, area: Option<Rect>) {
        self.next_batch(self.batches[self.current].shader, area);
    }

    /// Runs `draw` on an area of `size`, and returns the result as an image instead of showing it. `draw` must not draw
    /// text, because letters do not keep their places in the atlas.
    pub fn record(&mut self, size: Vec2, draw: impl FnOnce(&mut Self)) -> Rc<Image> {
        let frame = std::mem::replace(&mut self.batches, vec![Batch::default()]);
        let (frame_size, current) = (self.size, self.current);
        (self.size, self.current) = (size, 0);
        draw(self);
        (self.size, self.current) = (frame_size, current);
        let batches = std::mem::replace(&mut self.batches, frame).into();
        Rc::new(Image { size, batches, target: OnceCell::new() })
    }

    /// Shows a recorded drawing on whole pixels, with its top left at `corner`.
    pub fn image(&mut self, image: &Rc<Image>, corner: Vec2) {
        let Batch { shader, clip, .. } = self.batches[self.current];
        self.next_batch(Shader::Atlas, clip);
        self.batches[self.current].image = Some(Rc::clone(image));
        let [corner, size] = [corner, image.size].map(|points| (points * self.scale).round() / self.scale);
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| corner + unit * size);
        // A render target has its bottom row first.
        self.textured(corners, Rect::new(0.0, 1.0, 1.0, -1.0), [Color::WHITE; 4]);
        self.next_batch(shader, clip);
    }

    /// Draws a mesh of `columns` by `rows` coloured points, with the colours blended between them.
    pub fn grid(
        &mut self,
        columns: usize,
        rows: usize,
        mut point: impl FnMut(usize, usize) -> (Vec2, Color),
    ) {
        self.add_columns(columns, rows, |column, opacity, vertices| {
            vertices.extend((0..rows).map(|row| solid(point(column, row), opacity)));
        });
    }

    /// Like [`Self::grid`], but asks for a whole column at a time, which is faster when its points share a calculation.
    pub fn strip<const ROWS: usize>(
        &mut self,
        columns: usize,
        mut points: impl FnMut(usize) -> [(Vec2, Color); ROWS],
    ) {
        self.add_columns(columns, ROWS, |column, opacity, vertices| {
            vertices.extend(points(column).iter().map(|&point| solid(point, opacity)));
        });
    }

    fn add_columns(
        &mut self,
        columns: usize,
        rows: usize,
        mut add: impl FnMut(usize, f32, &mut Vec<Vertex>),
    ) {
        // A long mesh is split into pieces that each fit in a batch. Neighbouring pieces share a column.
        let most = MAX_VERTICES / 4 / rows;
        let mut start = 0;
        while start + 1 < columns {
            let count = (columns - start).min(most);
            let first = self.reserve(count * rows, 6 * count * rows);
            let batch = &mut self.batches[self.current];
            (start..start + count).for_each(|column| add(column, self.opacity, &mut batch.vertices));
            batch.join_columns(first, count, rows as u16);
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
        batch.vertices.extend(points.map(|point| solid(point, opacity)));
        batch.indices.extend(indices.iter().map(|index| first + index));
    }

    /// Draws the part `uv` of the atlas on four corners, which run clockwise from its top left.
    pub(super) fn textured(&mut self, corners: [Vec2; 4], uv: Rect, colors: [Color; 4]) {
        let first = self.reserve(4, 6);
        let (low, high) = (uv.point(), uv.point() + uv.size());
        let uvs = [low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)];
        let (batch, opacity) = (&mut self.batches[self.current], self.opacity);
        batch.vertices.extend(
            (0..4).map(|index| Vertex { uv: uvs[index], ..solid((corners[index], colors[index]), opacity) }),
        );
        batch.indices.extend(quad([first, first + 1, first + 2, first + 3]));
    }

    /// Draws a convex polygon with a feathered edge. `corner` gives the inner and outer point of the edge at each of
    /// the `count` corners.
    pub(super) fn soft_fan(&mut self, count: usize, corner: impl Fn(usize) -> [(Vec2, Color); 2]) {
        let first = self.reserve(2 * count, 9 * count);
        let batch = &mut self.batches[self.current];
        for index in 0..count {
            batch.vertices.extend(corner(index).map(|point| solid(point, self.opacity)));
            let inner = first + 2 * index as u16;
            let next = if index + 1 < count { inner + 2 } else { first };
            batch.indices.extend(quad([inner, inner + 1, next + 1, next]));
            if index > 0 && index + 1 < count {
                batch.indices.extend([first, inner, next]);
            }
        }
    }

    /// Starts a new batch if the current one lacks room, and returns the index that the next vertex will have.
    fn reserve(&mut self, vertices: usize, indices: usize) -> u16 {
        let batch = &self.batches[self.current];
        if batch.vertices.len() + vertices >= MAX_VERTICES || batch.indices.len() + indices >= MAX_INDICES {
            self.next_batch(batch.shader, batch.clip);
        }
        self.batches[self.current].vertices.len() as u16
    }

    #[cfg(test)]
    pub fn note(&mut self, area: Rect, region: impl FnOnce() -> Region) {
        self.drawn.push(Drawn { region: region(), area, opacity: self.opacity });
    }

    #[cfg(not(test))]
    pub fn note(&mut self, _: Rect, _: impl FnOnce() -> Region) {}

    /// A number that changes if anything in the picture does.
    pub fn fingerprint(&self) -> u64 {
        let vertices = self.batches().iter().flat_map(|batch| &batch.vertices);
        let numbers = vertices
            .flat_map(|it| [[it.position.x, it.position.y, it.uv.x, it.uv.y], it.normal.into()])
            .flatten();
        let images =
            self.batches().iter().filter_map(|batch| Some(Rc::as_ptr(batch.image.as_ref()?).addr() as u64));
        // This is FNV, taken a word at a time.
        let words = numbers.map(|number| u64::from(number.to_bits())).chain(images);
        words.fold(0xcbf2_9ce4_8422_2325, |hash, word| (hash ^ word).wrapping_mul(0x100_0000_01b3))
    }

    pub(super) fn batches(&self) -> &[Batch] {
        &self.batches[..=self.current]
    }

    /// The position, texture coordinates and colour of every vertex drawn so far.
    #[cfg(test)]
    pub fn numbers(&self) -> impl Iterator<Item = f32> {
        let shown = self.batches();
        let recorded =
            shown.iter().flat_map(|batch| &batch.image).flat_map(|image| image.batches.borrow().clone());
        let vertices = shown.iter().cloned().chain(recorded).flat_map(|batch| batch.vertices);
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
