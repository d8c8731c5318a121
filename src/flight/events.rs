//! What a tick reports, so that sound, effects and the HUD never have to work it out from positions.

use super::{Bump, DeckId, Flight, Rocket};

/// What happened in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// The boost ended.
    pub handed_over: bool,
    /// The engine lit.
    pub ignited: bool,
    /// The fuel ran out.
    pub ran_dry: bool,
    /// The rocket touched a deck safely, and now stands there. The last stop of a route only ends the flight.
    pub stopped: bool,
    /// The rocket left the deck that it stood on.
    pub lifted_off: bool,
    /// The hull paid for a knock to the rocket or its load.
    pub bumped: bool,
    /// The rocket passed a gate.
    pub passed_gate: bool,
    /// A load was hooked.
    pub hooked: bool,
    /// The line came taut with a jolt.
    pub snapped_taut: bool,
    /// A load was set down on its deck.
    pub delivered: bool,
    /// The verdict was given.
    pub ended: bool,
    /// The flight has a new [`Touchdown`]: a stop, the final landing, or the end of a hop too low to count as a stop.
    pub(super) touched_down: bool,
}

/// One thing that happened, with the details that are needed to show it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    HandedOver,
    Ignited,
    RanDry,
    TouchedDown(Touchdown),
    LiftedOff,
    Bumped(Bump),
    /// The gate at this index of the config's list was passed.
    PassedGate(usize),
    Hooked,
    SnappedTaut,
    Delivered,
}

/// A safe touch on a deck, and what it gave the rocket.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touchdown {
    pub deck: DeckId,
    /// Which stop of the route this was, counting from 1. It is `None` on a deck that was not the next stop.
    pub stop: Option<usize>,
    /// Whether this touch ended the flight as a landing.
    pub is_final: bool,
    /// How fast the rocket came down onto the deck, m/s.
    pub descent: f64,
    /// How fast it was moving along the deck, to either side, m/s.
    pub drift: f64,
    /// The fuel that the pad gave, kg.
    pub fuel: f64,
    /// The cargo that was loaded, kg. It is negative for cargo that was delivered.
    pub cargo: f64,
}

impl Touchdown {
    /// A touch that is not a stop of the route, and that gives no fuel or cargo.
    pub fn plain(deck: DeckId, descent: f64) -> Self {
        Self { deck, stop: None, is_final: false, descent, drift: 0.0, fuel: 0.0, cargo: 0.0 }
    }
}

impl Events {
    /// The engine's events between two states of the rocket: whether it lit, and whether it ran dry.
    #[inline(always)]
    pub(crate) fn of_engine(before: &Rocket, after: &Rocket) -> Self {
        Self {
            ignited: before.throttle == 0.0 && after.throttle > 0.0,
            ran_dry: before.fuel > 0.0 && after.fuel == 0.0,
            ..Self::default()
        }
    }

    /// Lists the events with their details. Call this before `flight` is stepped again.
    pub(crate) fn list(self, flight: &Flight) -> impl Iterator<Item = Event> + use<> {
        let touchdown = flight.last_touchdown().filter(|_| self.touched_down);
        let action = flight.action();
        [
            self.handed_over.then_some(Event::HandedOver),
            self.ignited.then_some(Event::Ignited),
            self.ran_dry.then_some(Event::RanDry),
            self.lifted_off.then_some(Event::LiftedOff),
            action.last_bump.filter(|_| self.bumped).map(Event::Bumped),
            action.last_gate.filter(|_| self.passed_gate).map(Event::PassedGate),
            self.hooked.then_some(Event::Hooked),
            self.snapped_taut.then_some(Event::SnappedTaut),
            self.delivered.then_some(Event::Delivered),
            touchdown.map(Event::TouchedDown),
        ]
        .into_iter()
        .flatten()
    }
}
