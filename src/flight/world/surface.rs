//! What is on top in each column, and what is over a point.

use super::World;
use crate::flight::Boat;
use crate::geometry::{BoundingBox, Point, Span, point, polygon};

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
        let moving = self.moving_sides_across(column, time).filter(|&height| height <= at.y).reduce(f64::max);
        let rocks =
            rock.into_iter().chain(moving).map(|height| Surface { height, material: Material::Ground });
        let pads = self.slabs_across(column, time).filter(|slab| slab.bottom <= at.y);
        let tops = rocks.chain(pads.map(|slab| Surface { height: slab.top, material: Material::Deck }));
        let higher = |best: Surface, next: Surface| if next.height >= best.height { next } else { best };
        tops.fold(self.surface(column, &self.boat(time), time), higher)
    }

    /// The height of the underside of the first rock or pad over a point, in metres. Things that move are taken as they
    /// are at lift-off.
    pub fn roof_above(&self, x: f64, y: f64) -> Option<f64> {
        self.roof_at(point(x, y), 0.0)
    }

    /// The height of the underside of the first rock or pad over a point at a given time, in metres.
    pub(crate) fn roof_at(&self, Point { x, y }: Point, time: f64) -> Option<f64> {
        let column = self.nearest_column(x);
        let rock = self.solids.rocks.as_ref().and_then(|rocks| rocks.underside_above(column as f64 + 0.5, y));
        let moving = self.moving_sides_across(column, time).filter(|&height| height >= y);
        let pads = self.slabs_across(column, time).filter(|slab| slab.top > y);
        pads.map(|slab| slab.bottom.max(y)).chain(rock).chain(moving).reduce(f64::min)
    }

    fn slabs_across(&self, column: usize, time: f64) -> impl Iterator<Item = BoundingBox> {
        self.pads().iter().map(move |pad| self.solids.slab(pad, time)).filter(move |slab| slab.covers(column))
    }

    /// The heights at which the sides of moving rocks cross the middle of a column.
    fn moving_sides_across(&self, column: usize, time: f64) -> impl Iterator<Item = f64> {
        let x = column as f64 + 0.5;
        let line = BoundingBox { span: Span::around(x, 0.0), bottom: f64::NEG_INFINITY, top: f64::INFINITY };
        let sides =
            self.solids.moving_rocks_near(line, time).flat_map(|(rock, placement)| rock.sides(placement));
        sides
            .filter(move |[from, to]| (from.x < x) != (to.x < x))
            .map(move |side| polygon::height_at(side, x))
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
