//! A drawing that is worked out once and shown in many frames. Only the patches that are in view cost anything.

use macroquad::math::{Rect, Vec2};

use super::{Canvas, Color};

/// A patch is closed once it has this many points.
const PATCH_POINTS: usize = 160;

#[derive(Clone, Copy, Debug)]
pub(crate) struct MeshPoint {
    pub at: Vec2,
    pub color: Color,
    /// The fraction of a nearby light that it gives back.
    pub gloss: f32,
}

impl MeshPoint {
    pub fn matt(at: Vec2, color: Color) -> Self {
        Self { at, color, gloss: 0.0 }
    }
}

/// It is drawn in the order in which it was filled, and culls best if neighbours are added together.
#[derive(Default)]
pub(crate) struct CachedMesh(Vec<Patch>);

struct Patch {
    low: Vec2,
    high: Vec2,
    points: Vec<MeshPoint>,
    indices: Vec<u16>,
}

impl CachedMesh {
    /// A convex polygon with hard edges.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = MeshPoint>) {
        let patch = self.open_patch();
        let first = patch.points.len() as u16;
        corners.into_iter().for_each(|corner| patch.add(corner));
        patch.indices.extend((first + 2..patch.points.len() as u16).flat_map(|last| [first, last - 1, last]));
    }

    /// As [`Canvas::grid`].
    pub fn grid(&mut self, columns: usize, rows: usize, point: impl Fn(usize, usize) -> MeshPoint) {
        let stride = (PATCH_POINTS / rows).max(8);
        for start in (0..columns.saturating_sub(1)).step_by(stride) {
            let patch = self.open_patch();
            for column in start..columns.min(start + stride + 1) {
                for row in 0..rows {
                    let (corner, rows) = (patch.points.len() as u16, rows as u16);
                    patch.add(point(column, row));
                    if column > start && row > 0 {
                        let before = corner - rows;
                        patch.indices.extend([before - 1, before, corner, before - 1, corner, corner - 1]);
                    }
                }
            }
        }
    }

    /// Draws what lies in `view`. `show` gives each point's place in the picture, and its colour.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect, show: impl Fn(&MeshPoint) -> (Vec2, Color)) {
        let (low, high) = (view.point(), view.point() + view.size());
        for patch in self.0.iter().filter(|patch| patch.low.cmple(high).all() && patch.high.cmpge(low).all())
        {
            canvas.triangles(patch.points.iter().map(&show), &patch.indices);
        }
    }

    /// The corners of every triangle.
    #[cfg(test)]
    pub fn triangles(&self) -> impl Iterator<Item = [Vec2; 3]> {
        self.0.iter().flat_map(|patch| {
            patch
                .indices
                .chunks(3)
                .map(|corners| [0, 1, 2].map(|corner| patch.points[usize::from(corners[corner])].at))
        })
    }

    fn open_patch(&mut self) -> &mut Patch {
        if self.0.last().is_none_or(|patch| patch.points.len() >= PATCH_POINTS) {
            self.0.push(Patch { low: Vec2::MAX, high: Vec2::MIN, points: Vec::new(), indices: Vec::new() });
        }
        let last = self.0.len() - 1;
        &mut self.0[last]
    }
}

impl Patch {
    fn add(&mut self, point: MeshPoint) {
        (self.low, self.high) = (self.low.min(point.at), self.high.max(point.at));
        self.points.push(point);
    }
}
