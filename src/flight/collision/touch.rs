//! Where the rocket touches things, column by column: the exact tests behind `is_simulation_over`.

use crate::flight::outline::Outline;
use crate::flight::scene::Scene;
use crate::flight::{Approach, DeckId, Material};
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

        let slabs = solids.pads.iter().map(|pad| solids.slab(pad, self.time)).enumerate();
        let near = slabs.filter(move |&(index, slab)| {
            area.grown(0.5).meets(slab) && self.rocket.resting_on() != Some(DeckId::Pad(index))
        });
        let pads = near.flat_map(move |(index, slab)| {
            let meets = move |&column: &usize| {
                slab.covers(column)
                    && self.underside(&outline, column) <= slab.top
                    && outline.topside(column) >= slab.bottom
            };
            let deck = Some(DeckId::Pad(index));
            columns().filter(meets).map(move |column| Touch { column, material: Material::Deck, deck })
        });

        // A rock is tested along the middle of each column, wherever it has moved to.
        let slice = move |column: usize| BoundingBox {
            span: Span::around(column as f64 + 0.5, 0.0),
            bottom: self.underside(&outline, column),
            top: outline.topside(column),
        };
        let near = solids.rocks.iter().filter(move |_| solids.is_near_a_rock(area));
        let still = near.flat_map(move |rocks| columns().filter(move |&column| rocks.meets(slice(column))));
        let moving = solids.moving_rocks_near(area, self.time).flat_map(move |(rock, placement)| {
            columns().filter(move |&column| rock.meets(placement, slice(column)))
        });
        pads.chain(still.chain(moving).map(|column| Touch { column, material: Material::Ground, deck: None }))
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
        let pad = self.rocket.leaving.and_then(|deck| self.world.pad(deck));
        let holding =
            pad.map(|pad| self.world.solids.slab(pad, self.time)).filter(|slab| slab.covers(column));
        outline.underside(column).max(holding.map_or(f64::NEG_INFINITY, |slab| slab.top.next_up()))
    }
}
