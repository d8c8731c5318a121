//! The shape of a moving rock as it is before it moves, worked out once for drawing.

use earcut::Earcut;

use crate::app::paint::{Canvas, Color, Vec2};
use crate::app::view::frame::Frame;
use crate::app::view::place_of;
use crate::flight::{Mover, Placement};
use crate::geometry::{point, polygon};

/// A shape with more corners than this has no rim.
const MAX_CORNERS: usize = 160;
/// An outline with more corners than this is drawn with some of them skipped.
const MAX_DRAWN_CORNERS: usize = 1280;

pub(super) struct Shape {
    /// The corners, anticlockwise.
    pub outline: Vec<Vec2>,
    /// Three indices into `outline` for each triangle of the body.
    triangles: Vec<u32>,
    /// The inner edge of the rim, with a point for each corner, or none if there is no rim.
    pub inner: Vec<Vec2>,
    /// The width of the rim, and the length of the outline, in metres.
    pub rim: f32,
    pub perimeter: f32,
    /// A point well inside the body, where its arrows and its lock go, and the room there in metres.
    pub heart: Vec2,
    pub room: f32,
}

impl Shape {
    pub fn new(mover: &Mover, craft_size: f32) -> Self {
        let outline: Vec<_> = mover.outline.iter().map(|&at| place_of(at)).collect();
        let mut triangles = Vec::new();
        Earcut::new().earcut(outline.iter().map(|at| at.to_array()), &[], &mut triangles);
        let count = outline.len();
        let side = |index: usize| outline[(index + 1) % count] - outline[index % count];
        let perimeter: f32 = (0..count).map(|index| side(index).length()).sum();
        let area: f32 =
            (0..count).map(|index| (outline[index] - outline[0]).perp_dot(side(index)) / 2.0).sum();
        let room = area / perimeter;
        let rim = (0.42 * room).min(0.26 * craft_size);

        let inward = |index: usize| side(index).normalize_or_zero().perp();
        let mitre = |index: usize| {
            let (before, after) = (inward(index + count - 1), inward(index));
            outline[index] + (before + after) * rim / (1.0 + before.dot(after)).max(0.35)
        };
        let inner: Vec<_> = if count <= MAX_CORNERS { (0..count).map(mitre).collect() } else { Vec::new() };

        let is_inside = |at: Vec2| polygon::contains(&mover.outline, point(at.x.into(), at.y.into()));
        let corners = |triangle: &[u32]| [0, 1, 2].map(|corner| outline[triangle[corner] as usize]);
        let size = |[a, b, c]: &[Vec2; 3]| (*b - *a).perp_dot(*c - *a).abs();
        let largest = triangles.chunks(3).map(corners).max_by(|a, b| size(a).total_cmp(&size(b)));
        let [low, _, high, _] = mover.home.corners().map(place_of);
        let heart = Some(low.midpoint(high)).filter(|&middle| is_inside(middle));
        let heart = heart.or(largest.map(|[a, b, c]| (a + b + c) / 3.0)).unwrap_or(low);
        Self { outline, triangles, inner, rim, perimeter, heart, room }
    }

    /// The side from this corner to the next.
    pub fn side(&self, index: usize) -> Vec2 {
        self.outline[(index + 1) % self.outline.len()] - self.outline[index]
    }

    /// The corners of the piece of rim along this side.
    pub fn rim_piece(&self, index: usize) -> [Vec2; 4] {
        let next = (index + 1) % self.inner.len();
        [self.outline[index], self.outline[next], self.inner[next], self.inner[index]]
    }

    /// The triangles that make up the body.
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = [Vec2; 3]> {
        self.triangles
            .chunks(3)
            .map(|triangle| [0, 1, 2].map(|corner| self.outline[triangle[corner] as usize]))
    }
}

/// Takes the points of a [`Shape`] to where they now are.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub frame: &'a Frame<'a>,
    pub placement: Placement,
}

impl Placed<'_> {
    pub fn in_the_world(self, at: Vec2) -> Vec2 {
        place_of(self.placement.apply(point(at.x.into(), at.y.into())))
    }

    pub fn shown(self, at: Vec2) -> Vec2 {
        self.frame.camera.at(self.in_the_world(at))
    }

    /// Fills a triangle, with a colour for each corner.
    pub fn fill(self, canvas: &mut Canvas, corners: [Vec2; 3], color: impl Fn(Vec2) -> Color) {
        // A grid has hard edges, so that no seam shows between two triangles.
        canvas.grid(2, 2, |column, row| {
            let corner = corners[(2 * row + column).min(2)];
            (self.shown(corner), color(corner) + self.frame.light.on(self.in_the_world(corner)))
        });
    }

    /// A closed path through these points, in the picture.
    pub fn closed(self, points: &[Vec2]) -> Vec<Vec2> {
        let some = points.iter().step_by(points.len().div_ceil(MAX_DRAWN_CORNERS).max(1));
        some.chain(&points[..points.len().min(2)]).map(|&at| self.shown(at)).collect()
    }
}
