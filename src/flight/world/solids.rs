//! What is solid in a world besides its surface: rocks and pads.

use std::sync::Arc;

use super::pad::{PAD_THICKNESS_M, Pad};
use super::surface::{Material, Surface};
use super::terrain::Terrain;
use crate::config::{Config, RockMap};
use crate::geometry::Span;

#[derive(Clone, Debug)]
pub(crate) struct Solids {
    pub pads: Vec<Pad>,
    pub rocks: Option<Arc<RockMap>>,
    /// No pad is above the first, and no pad or rock above the second, m. With none, they are minus infinity.
    pad_ceiling: f64,
    pub ceiling: f64,
}

impl Solids {
    pub fn new(config: &Config, terrain: &Terrain) -> Self {
        let pads: Vec<_> = config.pads.iter().map(|pad| Pad::new(pad, config, terrain)).collect();
        let pad_ceiling = pads.iter().map(|pad| pad.y).fold(f64::NEG_INFINITY, f64::max);
        let rocks = config.rock_map();
        let ceiling = rocks.as_ref().map_or(pad_ceiling, |rocks| rocks.ceiling().max(pad_ceiling));
        Self { pads, rocks, pad_ceiling, ceiling }
    }

    /// Whether a pad fills any of a box. Each fills whole columns, so it may reach half a column past its ends.
    #[inline(always)]
    pub fn may_meet_a_pad(&self, span: Span, bottom: f64, top: f64) -> bool {
        bottom <= self.pad_ceiling && self.pads.iter().any(|pad| pad.meets(span.inset(-0.5), bottom, top))
    }

    /// False only if no rock fills any of a box. It is quick, and coarse.
    #[inline(always)]
    pub fn is_near_a_rock(&self, span: Span, bottom: f64, top: f64) -> bool {
        self.rocks.as_ref().is_some_and(|rocks| rocks.may_meet(span.inset(-0.5), bottom, top))
    }

    /// The same, to within half a column.
    pub fn may_meet_a_rock(&self, span: Span, bottom: f64, top: f64) -> bool {
        self.rocks.as_ref().is_some_and(|rocks| rocks.meets(span.inset(-0.5), bottom, top))
    }

    /// False only if nothing fills any of a box.
    pub fn may_meet(&self, span: Span, bottom: f64, top: f64) -> bool {
        self.may_meet_a_pad(span, bottom, top) || self.may_meet_a_rock(span, bottom, top)
    }

    /// The highest pad over a span; minus infinity if there is none.
    pub fn highest_pad(&self, span: Span) -> f64 {
        let over =
            self.pads.iter().filter(|pad| pad.meets(span.inset(-0.5), f64::NEG_INFINITY, f64::INFINITY));
        over.map(|pad| pad.y).fold(f64::NEG_INFINITY, f64::max)
    }

    /// The tops of the rock and of each pad at or under a height in a column. Pads come last.
    pub(super) fn tops_below(&self, column: usize, y: f64) -> impl Iterator<Item = Surface> {
        let rock = self.rocks.as_ref().and_then(|rocks| rocks.top_below(column as f64 + 0.5, y));
        let pads = self.pads.iter().filter(move |pad| pad.covers(column) && pad.y - PAD_THICKNESS_M <= y);
        let rock = rock.map(|height| Surface { height, material: Material::Ground });
        rock.into_iter().chain(pads.map(|pad| Surface { height: pad.y, material: Material::Deck }))
    }

    /// The lowest underside at or over a height in a column.
    pub(super) fn underside_above(&self, column: usize, y: f64) -> Option<f64> {
        let rock = self.rocks.as_ref().and_then(|rocks| rocks.underside_above(column as f64 + 0.5, y));
        let pads = self.pads.iter().filter(|pad| pad.covers(column) && pad.y > y);
        pads.map(|pad| (pad.y - PAD_THICKNESS_M).max(y)).chain(rock).reduce(f64::min)
    }
}
