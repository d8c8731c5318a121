//! The best-case bounds on a world and a rocket, which all the proofs share.

use super::GoalDeck;
use crate::budget::Budget;
use crate::config::{Config, Steering};
use crate::flight::{DeckId, Flight, World};
use crate::geometry::BoundingBox;

/// A foot may touch down this many metres above or below a deck's nominal top.
const TOUCH_M: f64 = 0.3;

pub(super) struct Limits<'a> {
    /// The flight at the hand-over, with its start in the middle of the random spread.
    pub start: &'a Flight,
    pub world: &'a World,
    pub config: &'a Config,
    /// The budget that the proofs charge their work to.
    pub budget: &'a Budget<'a>,
    /// How far the seed may move the start, in metres.
    pub spread: f64,
    /// How much the seed may change the starting velocity, in m/s.
    pub speed_spread: f64,
    pub leans: bool,
    /// The least and the greatest height of the rocket's centre above its lowest corner, in metres.
    pub centre_height: [f64; 2],
}

impl<'a> Limits<'a> {
    /// `start` has no random spread, so the spread is read from the `original` config.
    pub fn of(start: &'a Flight, original: &Config, budget: &'a Budget) -> Self {
        let (config, size) = (start.config(), &start.config().rocket);
        let leans = size.steering == Steering::Tilt;
        let half = size.height / 2.0;
        Self {
            start,
            world: start.world(),
            config,
            budget,
            spread: original.start.spread.unwrap_or(0.0),
            speed_spread: original.start.speed_spread.unwrap_or(0.0),
            leans,
            centre_height: if leans { [0.0, libm::hypot(half, size.width / 2.0)] } else { [half, half] },
        }
    }

    /// Whether the world has no currents. A current can hold a rocket up or carry it, which breaks some bounds.
    pub fn has_no_currents(&self) -> bool {
        self.config.currents.is_empty()
    }

    /// A box round every position that the rocket's centre can have as it lands on `deck`.
    pub fn zone(&self, deck: DeckId) -> BoundingBox {
        let (config, [least, most]) = (self.config, self.centre_height);
        let (range, length) = (self.world.deck_range(deck), self.world.deck(deck, 0.0).length);
        // Without `boat.x`, the boat's position depends on the start. If the seed moves the start, it may be anywhere.
        let is_known =
            deck != DeckId::Boat || config.boat.x.is_some() || self.spread + self.speed_spread == 0.0;
        let track = if is_known { range.track } else { self.world.span() };
        // Each column of a rolling deck takes the height of its middle, which adds to the slack. No foot can safely
        // touch the side of the hull.
        let slack = TOUCH_M + range.heave * (1.0 + 2.0 / length);
        let overhang = if self.leans { config.rocket.height / 2.0 } else { 0.0 };
        let span = track.inset(-length / 2.0 - overhang);
        BoundingBox { span, bottom: range.level - slack + least, top: range.level + slack + most }
    }

    /// Looks for a deck that makes the flight impossible, and returns it with the result of `fails`. On a route, one
    /// failing stop is enough. With no route, every deck must fail.
    pub fn needed_deck<T>(&self, mut fails: impl FnMut(DeckId) -> Option<T>) -> Option<(GoalDeck, T)> {
        let name = |deck| self.world.pad(deck).map_or(GoalDeck::Boat, |pad| GoalDeck::Pad(pad.name.clone()));
        if !self.world.route().is_empty() {
            return self.world.route().iter().find_map(|&deck| Some((name(deck), fails(deck)?)));
        }
        let decks = self.world.landing_decks();
        let mut all = decks.map(|deck| Some((name(deck), fails(deck)?))).collect::<Option<Vec<_>>>()?;
        let are_several = all.len() > 1;
        all.pop().map(|(name, found)| (if are_several { GoalDeck::Any } else { name }, found))
    }
}
