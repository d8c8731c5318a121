//! A pad: a level deck, which may move.

use super::boat::Boat;
use super::terrain::Terrain;
use crate::config::{Constants, PadConfig};
use crate::geometry::{BoundingBox, Point, Span, point};

/// The distance from a pad's top to its underside, in metres.
pub const PAD_THICKNESS_M: f64 = 1.0;

/// A pad that has been placed in a world, so its height is known. For where a moving pad is at some time, ask
/// [`World::deck`](super::World::deck).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pad {
    /// The pad's name, which is unique in its world.
    pub name: String,
    /// The x of the pad's middle, in metres.
    pub x: f64,
    /// The height of the pad's top, in metres.
    pub y: f64,
    /// The pad's width, in metres.
    pub width: f64,
    /// The factor by which a landing here multiplies the score.
    pub bonus: f64,
    /// The fuel that the rocket gets at its first stop here, in kilograms.
    pub fuel: f64,
    /// The cargo that is loaded when this is the route's next stop, in kilograms. A negative value unloads.
    pub cargo: f64,
    /// The index of this pad among the movers, if it moves.
    pub(crate) mover: Option<usize>,
}

impl Pad {
    pub(super) fn new(pad: &PadConfig, config: &Constants, terrain: &Terrain, mover: Option<usize>) -> Self {
        let PadConfig { name, x, y, width, bonus, fuel, cargo, .. } = pad.clone();
        let ground = terrain.heights()[pad.span().columns_within()].iter().copied().fold(f64::MIN, f64::max);
        Self { name, x, y: y.unwrap_or(config.pad_top_over(ground)), width, bonus, fuel, cargo, mover }
    }

    /// The span from one end of the pad to the other.
    #[inline]
    pub(crate) fn span(&self) -> Span {
        Span::around(self.x, self.width / 2.0)
    }

    /// The solid part of the pad, before any motion.
    #[inline]
    pub(crate) fn slab(&self) -> BoundingBox {
        BoundingBox { span: self.span(), bottom: self.y - PAD_THICKNESS_M, top: self.y }
    }

    pub(super) fn deck(&self) -> Boat {
        Boat::level(point(self.x, self.y), Point::ZERO, self.width)
    }
}
