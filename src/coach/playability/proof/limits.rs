//! The most that a world and a rocket can do for a pilot.

use super::kinds::GoalDeck;
use crate::budget::Budget;
use crate::config::{Config, Steering};
use crate::flight::{DeckId, Flight, World};
use crate::geometry::BoundingBox;

/// A foot may touch down this far from a deck's nominal top, m.
const TOUCH_M: f64 = 0.3;

pub(super) struct Limits<'a> {
    /// At the hand-over, in the middle of the spread.
    pub start: &'a Flight,
    pub world: &'a World,
    pub config: &'a Config,
    /// What the proofs charge their work to.
    pub budget: &'a Budget<'a>,
    /// How far the seed may move the start, m, and its velocity, m/s.
    pub spread: f64,
    pub speed_spread: f64,
    pub leans: bool,
    /// The least and the most that the rocket's centre is above its lowest corner, m.
    pub centre_up: [f64; 2],
}

impl<'a> Limits<'a> {
    /// `spread` is the config as it was given.
    pub fn of(start: &'a Flight, spread: &Config, budget: &'a Budget) -> Self {
        let (config, size) = (start.config(), &start.config().rocket);
        let leans = size.steering == Steering::Tilt;
        let half = size.height / 2.0;
        Self {
            start,
            world: start.world(),
            config,
            budget,
            spread: spread.start.spread.unwrap_or(0.0),
            speed_spread: spread.start.speed_spread.unwrap_or(0.0),
            leans,
            centre_up: if leans { [0.0, libm::hypot(half, size.width / 2.0)] } else { [half, half] },
        }
    }

    /// Whether the air is the same everywhere. A current can hold a rocket up, or carry it.
    pub fn has_plain_air(&self) -> bool {
        self.config.currents.is_empty()
    }

    /// Every place that the rocket's centre can have as it lands on a deck.
    pub fn zone(&self, deck: DeckId) -> BoundingBox {
        let (config, [least, most]) = (self.config, self.centre_up);
        let (range, length) = (self.world.deck_range(deck), self.world.deck(deck, 0.0).length);
        // A boat that the seed places follows a start that the seed has moved.
        let is_known =
            deck != DeckId::Boat || config.boat.x.is_some() || self.spread + self.speed_spread == 0.0;
        let track = if is_known { range.track } else { self.world.span() };
        // A column of a rolling deck is as high as its middle, and the hull's side can be touched safely by no foot.
        let slack = TOUCH_M + range.heave * (1.0 + 2.0 / length);
        let overhang = if self.leans { config.rocket.height / 2.0 } else { 0.0 };
        let span = track.inset(-length / 2.0 - overhang);
        BoundingBox { span, bottom: range.level - slack + least, top: range.level + slack + most }
    }

    /// A deck that must be landed on and that `fails`, with what it gave; or with no route, one of the decks if all fail.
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
