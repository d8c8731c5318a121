//! What is on top in each column, and what is over a point.

use super::World;
use crate::flight::{Boat, PAD_THICKNESS_M};
use crate::geometry::Point;

/// What is on top in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Material {
    /// The sea.
    Water,
    /// Land, a rock, or sea bed that the trough of a wave has uncovered.
    Ground,
    /// The boat or a pad.
    Deck,
}

/// The top of a column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Surface {
    pub height: f64,
    pub material: Material,
}

impl World {
    /// The first ground, water, deck or rock at or under a point. A point inside a rock gets its own height, and a
    /// point inside anything else gets the top of that thing.
    pub(crate) fn surface_below(&self, at: Point, time: f64) -> Surface {
        let column = self.nearest_column(at.x);
        let rock = self.solids.rocks.as_ref().and_then(|rocks| rocks.top_below(column as f64 + 0.5, at.y));
        let pads = self.pads().iter().filter(|pad| pad.covers(column) && pad.y - PAD_THICKNESS_M <= at.y);
        let rock = rock.map(|height| Surface { height, material: Material::Ground });
        let tops =
            rock.into_iter().chain(pads.map(|pad| Surface { height: pad.y, material: Material::Deck }));
        let higher = |best: Surface, next: Surface| if next.height >= best.height { next } else { best };
        tops.fold(self.surface(column, &self.boat(time), time), higher)
    }

    /// The height of the underside of the first rock or pad over a point, in metres.
    pub fn roof_above(&self, x: f64, y: f64) -> Option<f64> {
        let column = self.nearest_column(x);
        let rock = self.solids.rocks.as_ref().and_then(|rocks| rocks.underside_above(column as f64 + 0.5, y));
        let pads = self.pads().iter().filter(|pad| pad.covers(column) && pad.y > y);
        pads.map(|pad| (pad.y - PAD_THICKNESS_M).max(y)).chain(rock).reduce(f64::min)
    }

    pub(super) fn nearest_column(&self, x: f64) -> usize {
        (x as usize).min(self.ground().len() - 1)
    }

    /// The surface at the middle of a column: the boat's deck if it is there, or else the higher of ground and water.
    #[inline]
    pub(crate) fn surface(&self, column: usize, boat: &Boat, time: f64) -> Surface {
        let x = column as f64 + 0.5;
        if self.has_boat() && boat.deck().distance_to(x) == 0.0 {
            return Surface { height: boat.deck_y(x), material: Material::Deck };
        }
        let ground = self.ground()[column];
        if ground < self.config.terrain.water_level {
            let water = self.water(x, time);
            if water > ground {
                return Surface { height: water, material: Material::Water };
            }
        }
        Surface { height: ground, material: Material::Ground }
    }
}
