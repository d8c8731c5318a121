//! Finds where the background shows past the land and the darkness of its caves, so that the rest need not be drawn.

use super::cave::OPAQUE_SHADE;
use super::cover::SkyCover;
use super::surface::RockOutline;
use crate::app::paint::{Rect, Vec2, bounds};

/// The shade is interpolated between cells, so an opening may reach this many cells further.
const SLACK: f32 = 3.0;

/// Records, for each cell of the [`SkyCover`], whether the background may show there.
pub(super) struct Openings(Vec<bool>);

impl Openings {
    pub fn new(cover: &SkyCover, surface: &RockOutline) -> Self {
        let mut open: Vec<bool> =
            cover.places().map(|at| cover.is_air(at) && cover.shade(at) < OPAQUE_SHADE).collect();
        // A crack may be too narrow to hold a cell.
        for &at in surface.rings.iter().flatten().filter(|&&at| cover.shade(at) < OPAQUE_SHADE) {
            let [column, row] = cover.cell_at(at);
            open[row * cover.columns + column] |= at.y >= cover.place([0, 0]).y;
        }
        Self(open)
    }

    /// Returns a bounding box of all the open cells in `view`, or `None` if there are none.
    pub fn around(&self, cover: &SkyCover, view: Rect) -> Option<Rect> {
        let slack = SLACK * cover.side;
        let corners = [view.point(), view.point() + view.size()];
        let (first, last) = (cover.cell_at(corners[0] - slack), cover.cell_at(corners[1] + slack));
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        for row in first[1]..=last[1] {
            let cells = &self.0[row * cover.columns..][first[0]..=last[0]];
            let ends = [cells.iter().position(|&open| open), cells.iter().rposition(|&open| open)];
            for column in ends.into_iter().flatten().map(|offset| first[0] + offset) {
                let at = cover.place([column, row]);
                (low, high) = (low.min(at - slack), high.max(at + slack));
                // The outermost cells stand for all that is beyond them.
                low.x = if column == first[0] { low.x.min(corners[0].x) } else { low.x };
                high.x = if column == last[0] { high.x.max(corners[1].x) } else { high.x };
                high.y = if row == last[1] { high.y.max(corners[1].y) } else { high.y };
            }
        }
        (low.x < high.x).then(|| bounds([low, high]))
    }
}
