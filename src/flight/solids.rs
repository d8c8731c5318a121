//! The rocks and pads of a world. Unlike the terrain, they can have open air under them.

use std::sync::Arc;

use super::{Pad, Terrain};
use crate::config::{Config, RockMap};
use crate::geometry::{BoundingBox, Span};

#[derive(Clone, Debug)]
pub(super) struct Solids {
    pub pads: Vec<Pad>,
    pub rocks: Option<Arc<RockMap>>,
    /// The height of the highest pad in metres, or minus infinity if there is none.
    pad_ceiling: f64,
    /// An upper bound on the height of every pad and rock in metres, or minus infinity if there are none.
    pub ceiling: f64,
}

/// The rules test the middle of each column, so a solid can be hit from up to half a column beyond its ends.
#[inline(always)]
fn widened(area: BoundingBox) -> BoundingBox {
    area.over(area.span.inset(-0.5))
}

impl Solids {
    pub fn new(config: &Config, terrain: &Terrain) -> Self {
        let pads: Vec<_> = config.pads.iter().map(|pad| Pad::new(pad, config, terrain)).collect();
        let pad_ceiling = pads.iter().map(|pad| pad.y).fold(f64::NEG_INFINITY, f64::max);
        let rocks = config.rock_map();
        let ceiling = rocks.as_ref().map_or(pad_ceiling, |rocks| rocks.ceiling().max(pad_ceiling));
        Self { pads, rocks, pad_ceiling, ceiling }
    }

    /// Whether something in this box could hit a pad.
    #[inline(always)]
    pub fn may_meet_a_pad(&self, area: BoundingBox) -> bool {
        area.bottom <= self.pad_ceiling && self.pads.iter().any(|pad| widened(area).meets(pad.slab()))
    }

    /// A quick and coarse test, which is false only if nothing in this box could hit a rock.
    #[inline(always)]
    pub fn is_near_a_rock(&self, area: BoundingBox) -> bool {
        self.rocks.as_ref().is_some_and(|rocks| rocks.may_meet(widened(area)))
    }

    /// Whether something in this box could hit a rock.
    pub fn may_meet_a_rock(&self, area: BoundingBox) -> bool {
        self.rocks.as_ref().is_some_and(|rocks| rocks.meets(widened(area)))
    }

    /// The height of the highest pad over a span; minus infinity if there is none.
    pub fn highest_pad(&self, span: Span) -> f64 {
        let column = widened(BoundingBox { span, bottom: f64::NEG_INFINITY, top: f64::INFINITY });
        let over = self.pads.iter().filter(|pad| column.meets(pad.slab()));
        over.map(|pad| pad.y).fold(f64::NEG_INFINITY, f64::max)
    }
}
