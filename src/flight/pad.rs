//! A pad: a deck that does not move.

use super::boat::Boat;
use super::terrain::Terrain;
use crate::config::{Constants, PadConfig};
use crate::geometry::{BoundingBox, Span};

/// From a pad's top to its underside, m.
pub const PAD_THICKNESS_M: f64 = 1.0;

/// A pad as it lies in one world.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pad {
    /// Unique in its world.
    pub name: String,
    /// Its middle, m.
    pub x: f64,
    /// Its top, m.
    pub y: f64,
    /// m.
    pub width: f64,
    /// Multiplies the score.
    pub bonus: f64,
    /// Taken on at the first stop there, kg.
    pub fuel: f64,
    /// Taken on at a stop of the route, kg; negative unloads.
    pub cargo: f64,
}

impl Pad {
    pub(super) fn new(pad: &PadConfig, config: &Constants, terrain: &Terrain) -> Self {
        let PadConfig { name, x, y, width, bonus, fuel, cargo } = pad.clone();
        let ground = terrain.heights()[pad.span().columns_within()].iter().copied().fold(f64::MIN, f64::max);
        Self { name, x, y: y.unwrap_or(config.pad_top_over(ground)), width, bonus, fuel, cargo }
    }

    /// From one end to the other.
    #[inline]
    pub(crate) fn span(&self) -> Span {
        Span::around(self.x, self.width / 2.0)
    }

    /// Whether it covers the middle of a column.
    pub(crate) fn covers(&self, column: usize) -> bool {
        self.span().distance_to(column as f64 + 0.5) == 0.0
    }

    /// The solid part of the pad.
    #[inline]
    pub(crate) fn slab(&self) -> BoundingBox {
        BoundingBox { span: self.span(), bottom: self.y - PAD_THICKNESS_M, top: self.y }
    }

    pub(super) fn deck(&self) -> Boat {
        Boat { x: self.x, y: self.y, vx: 0.0, vy: 0.0, slope: 0.0, slope_rate: 0.0, length: self.width }
    }
}
