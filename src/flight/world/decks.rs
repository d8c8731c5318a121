//! The decks of a world: the boat and the pads.

use super::World;
use crate::config::{BOAT_NAME, Steering};
use crate::flight::{Boat, BoatMotion, DeckId, Pad, Rocket};
use crate::geometry::Span;

/// The feet are kept this many metres above the deck, so that they do not touch ground that is level with it.
pub(in crate::flight) const FOOT_GAP_M: f64 = 1e-9;

/// The limits of a deck's motion, over a whole flight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DeckRange {
    /// Everywhere that the deck's middle goes.
    pub track: Span,
    /// The deck's height on a flat sea, in metres.
    pub level: f64,
    /// The farthest that any part of the deck rises above that level or drops below it, in metres.
    pub heave: f64,
    /// The deck's top speed along its track, in m/s.
    pub speed: f64,
    /// The fastest that any part of the deck rises or drops, in m/s.
    pub heave_speed: f64,
}

impl World {
    /// Every deck: the boat if there is one, and then the pads.
    pub fn decks(&self) -> impl Iterator<Item = DeckId> + Clone + use<> {
        self.has_boat().then_some(DeckId::Boat).into_iter().chain((0..self.pads().len()).map(DeckId::Pad))
    }

    /// The position and motion of one of the [decks](Self::decks) at a given time.
    #[inline]
    pub fn deck(&self, deck: DeckId, time: f64) -> Boat {
        self.pad(deck).map_or_else(|| self.boat(time), Pad::deck)
    }

    /// The pad that `deck` refers to, or `None` for the boat.
    pub fn pad(&self, deck: DeckId) -> Option<&Pad> {
        match deck {
            DeckId::Boat => None,
            DeckId::Pad(index) => self.pads().get(index),
        }
    }

    /// The name by which a route refers to a deck.
    pub fn deck_name(&self, deck: DeckId) -> &str {
        self.pad(deck).map_or(BOAT_NAME, |pad| &pad.name)
    }

    /// The decks that could end a flight with no route: all but the one that it starts on.
    pub(crate) fn landing_decks(&self) -> impl Iterator<Item = DeckId> {
        self.decks().filter(|&deck| Some(deck) != self.start_deck)
    }

    /// A deck's horizontal motion. This is quicker than [`Self::deck`], which also works out the heave and roll.
    pub(crate) fn deck_motion(&self, deck: DeckId, time: f64) -> BoatMotion {
        self.pad(deck).map_or_else(|| self.course.at(time), |pad| BoatMotion { x: pad.x, vx: 0.0 })
    }

    #[inline]
    pub(crate) fn deck_range(&self, deck: DeckId) -> DeckRange {
        let (boat, speed) = (&self.config.boat, self.course.cruise);
        match self.pad(deck) {
            Some(pad) => DeckRange {
                track: Span::around(pad.x, 0.0),
                level: pad.y,
                heave: 0.0,
                speed: 0.0,
                heave_speed: 0.0,
            },
            None => DeckRange {
                track: self.course.range,
                level: self.config.terrain.water_level + boat.deck_height,
                heave: self.sea.deck_reach(boat.length),
                speed,
                heave_speed: self.sea.fastest_deck_rise(boat.length, speed),
            },
        }
    }

    /// An upper bound on a deck's height at any time, in metres.
    #[inline]
    pub(crate) fn deck_ceiling(&self, deck: DeckId) -> f64 {
        self.pad(deck).map_or(self.sea_ceiling, |pad| pad.y)
    }

    /// The boat at a given time. In a world with no boat, this is the first pad.
    pub fn boat(&self, time: f64) -> Boat {
        if !self.has_boat() {
            return self.pads()[0].deck();
        }
        let motion = self.course.at(time);
        Boat::afloat(&self.config, motion, self.sea.buoyancy(motion.x, motion.vx, time))
    }

    /// Stands the rocket on a deck, `along` metres from its middle, and gives it the deck's velocity.
    pub(in crate::flight) fn stand(&self, rocket: Rocket, id: DeckId, along: f64, time: f64) -> Rocket {
        let (deck, size) = (self.deck(id, time), &self.config().rocket);
        let cos = 1.0 / (1.0 + deck.slope * deck.slope).sqrt();
        let (feet_x, half) = (deck.x + along * cos, size.height / 2.0);
        let feet_y = deck.deck_y(feet_x) + FOOT_GAP_M;
        let (x, y, tilt, spin) = match size.steering {
            Steering::Thrusters => (feet_x, feet_y + deck.slope.abs() * size.width / 2.0 + half, 0.0, 0.0),
            Steering::Tilt => {
                let spin = 0.0 - (deck.slope_rate * cos * cos).to_degrees();
                (feet_x - half * deck.slope * cos, feet_y + half * cos, deck.tilt(), spin)
            }
        };
        let (vx, vy) = (deck.vx, deck.deck_vy(x));
        Rocket { x, y, vx, vy, tilt, spin, steer: 0.0, standing: Some(id), leaving: None, ..rocket }
    }
}
