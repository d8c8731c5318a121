//! Where the rocket touches things, column by column: the exact tests behind `is_simulation_over`.

use crate::flight::outline::Outline;
use crate::flight::scene::Scene;
use crate::flight::{Approach, DeckId, Material, PAD_THICKNESS_M};
use crate::geometry::{BoundingBox, ROUNDING_M, Span};

/// A column in which the rocket has reached something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Touch {
    /// The column's index. Column `i` covers `i <= x < i + 1`.
    pub column: usize,
    /// What the rocket touched there.
    pub material: Material,
    /// The deck that the rocket touched, if it touched one.
    pub deck: Option<DeckId>,
}

impl Scene<'_> {
    /// Each column under the rocket in which its underside is at or below the surface, from left to right.
    /// The deck that it stands on is left out.
    pub fn touches(&self) -> impl Iterator<Item = Touch> {
        let outline = self.outline();
        let boat = self.world.boat(self.time);
        let is_on_boat = self.rocket.resting_on() == Some(DeckId::Boat);
        // The rocket's lowest point rules out most columns, with no need to find its underside there.
        let lowest = outline.bottom() - ROUNDING_M;
        self.world.terrain.columns(outline.span()).filter_map(move |column| {
            let surface = self.world.surface(column, &boat, self.time);
            let deck = (surface.material == Material::Deck).then_some(DeckId::Boat);
            let touching = lowest <= surface.height
                && !(is_on_boat && deck.is_some())
                && self.underside(&outline, column) <= surface.height;
            touching.then_some(Touch { column, material: surface.material, deck })
        })
    }

    /// Each column in which the rocket meets a pad, anywhere from its underside to its top, and then the same for
    /// rocks. The pad that it stands on is left out.
    pub fn solid_touches(&self) -> impl Iterator<Item = Touch> {
        let (outline, solids) = (self.outline(), &self.world.solids);
        let (span, area) = (outline.span(), outline.bounds().grown(ROUNDING_M));
        let columns = move || self.world.terrain.columns(span);

        let near = solids.pads.iter().enumerate().filter(move |&(index, pad)| {
            area.grown(0.5).meets(pad.slab()) && self.rocket.resting_on() != Some(DeckId::Pad(index))
        });
        let pads = near.flat_map(move |(index, pad)| {
            let meets = move |&column: &usize| {
                pad.covers(column)
                    && self.underside(&outline, column) <= pad.y
                    && outline.topside(column) >= pad.y - PAD_THICKNESS_M
            };
            let deck = Some(DeckId::Pad(index));
            columns().filter(meets).map(move |column| Touch { column, material: Material::Deck, deck })
        });

        let near = solids.rocks.iter().filter(move |_| solids.is_near_a_rock(area));
        let rocks = near.flat_map(move |rocks| {
            let meets = move |&column: &usize| {
                let span = Span::around(column as f64 + 0.5, 0.0);
                rocks.meets(BoundingBox {
                    span,
                    bottom: self.underside(&outline, column),
                    top: outline.topside(column),
                })
            };
            columns().filter(meets).map(|column| Touch { column, material: Material::Ground, deck: None })
        });
        pads.chain(rocks)
    }

    /// The deck that the rocket touches. If it touches several, a safe touch is preferred, and then the target.
    pub(crate) fn touched_deck(&self) -> Option<DeckId> {
        let decks = self.touches().chain(self.solid_touches()).filter_map(|touch| touch.deck);
        let is_faulty = |deck| !Approach::to(self, deck).faults(self.world.config()).is_empty();
        decks.reduce(|best, next| {
            let rank = |deck| (is_faulty(deck), deck != self.target);
            if next != best && rank(next) < rank(best) { next } else { best }
        })
    }

    /// The rocket's lowest point over a column. Over a pad that the rocket is leaving, the result is kept above that
    /// pad, so that the rocket does not hit the ground or rock that the pad lies on.
    fn underside(&self, outline: &Outline, column: usize) -> f64 {
        let holding =
            self.rocket.leaving.and_then(|deck| self.world.pad(deck)).filter(|pad| pad.covers(column));
        outline.underside(column).max(holding.map_or(f64::NEG_INFINITY, |pad| pad.y.next_up()))
    }
}
