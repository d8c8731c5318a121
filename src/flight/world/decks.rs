//! The decks of a world: the boat and the pads.

use super::World;
use crate::config::{BOAT_NAME, Steering};
use crate::flight::{Boat, BoatMotion, DeckId, PAD_THICKNESS_M, Pad, Rocket};
use crate::geometry::{Point, Span};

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

    /// The position and motion of one of the [decks](Self::decks) at a given time. For a gate, or a load that waits to be
    /// hooked, this is its centre.
    #[inline]
    pub fn deck(&self, deck: DeckId, time: f64) -> Boat {
        match deck {
            DeckId::Boat => self.boat(time),
            DeckId::Pad(index) => self.solids.deck(&self.pads()[index], time),
            DeckId::Gate(index) => {
                let gate = &self.config.gates[index];
                Boat::level(gate.centre(), Point::ZERO, 2.0 * gate.radius)
            }
            DeckId::Load(index) => {
                let (at, velocity) = self.loads[index].at(&self.solids, time);
                Boat::level(at, velocity, self.config.loads[index].size)
            }
        }
    }

    /// A deck as it looks from a place. From high above, the boat's heave and roll are left out, which is quicker.
    pub(crate) fn deck_from(&self, deck: DeckId, from: Point, time: f64) -> Boat {
        let hang = self.config.loads.iter().map(|load| load.line).fold(0.0, f64::max);
        if deck != DeckId::Boat || from.y < self.sea_ceiling + 2.0 * self.config.rocket.height + hang {
            return self.deck(deck, time);
        }
        let (BoatMotion { x, vx }, boat) = (self.course.at(time), &self.config.boat);
        let y = self.config.terrain.water_level + boat.deck_height;
        Boat::level(Point { x, y }, Point { x: vx, y: 0.0 }, boat.length)
    }

    /// The pad that `deck` refers to, or `None` for anything else.
    pub fn pad(&self, deck: DeckId) -> Option<&Pad> {
        if let DeckId::Pad(index) = deck { self.pads().get(index) } else { None }
    }

    /// The name by which a route refers to a deck, a gate or a load.
    pub fn deck_name(&self, deck: DeckId) -> &str {
        match deck {
            DeckId::Boat => BOAT_NAME,
            DeckId::Pad(index) => &self.pads()[index].name,
            DeckId::Gate(index) => &self.config.gates[index].name,
            DeckId::Load(index) => &self.config.loads[index].name,
        }
    }

    /// The decks that could end a flight with no route: all but the one that it starts on.
    pub(crate) fn landing_decks(&self) -> impl Iterator<Item = DeckId> {
        self.decks().filter(|&deck| Some(deck) != self.start_deck)
    }

    /// A deck's horizontal motion. This is quicker than [`Self::deck`], which also works out the heave and roll.
    pub(crate) fn deck_motion(&self, deck: DeckId, time: f64) -> BoatMotion {
        if deck == DeckId::Boat {
            return self.course.at(time);
        }
        let Boat { x, vx, .. } = self.deck(deck, time);
        BoatMotion { x, vx }
    }

    #[inline]
    pub(crate) fn deck_range(&self, deck: DeckId) -> DeckRange {
        if deck == DeckId::Boat {
            let (boat, speed) = (&self.config.boat, self.course.cruise);
            return DeckRange {
                track: self.course.range,
                level: self.config.terrain.water_level + boat.deck_height,
                heave: self.sea.deck_reach(boat.length),
                speed,
                heave_speed: self.sea.fastest_deck_rise(boat.length, speed),
            };
        }
        let Some((pad, mover)) =
            self.pad(deck).and_then(|pad| Some((pad, &self.solids.movers()[pad.mover?])))
        else {
            let Boat { x, y, .. } = self.deck(deck, 0.0);
            return DeckRange {
                track: Span::around(x, 0.0),
                level: y,
                heave: 0.0,
                speed: 0.0,
                heave_speed: 0.0,
            };
        };
        let heave = (mover.range.top - mover.range.bottom - PAD_THICKNESS_M) / 2.0;
        let (track, speed) = (mover.range.span.inset(pad.width / 2.0), mover.top_speed);
        DeckRange { track, level: mover.range.top - heave, heave, speed, heave_speed: speed }
    }

    /// An upper bound on a deck's height at any time, in metres.
    #[inline]
    pub(crate) fn deck_ceiling(&self, deck: DeckId) -> f64 {
        self.pad(deck).map_or(self.sea_ceiling, |pad| self.solids.pad_range(pad).top)
    }

    /// The boat at a given time. In a world with no boat, this is the first pad.
    pub fn boat(&self, time: f64) -> Boat {
        if !self.has_boat() {
            return self.solids.deck(&self.pads()[0], time);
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
