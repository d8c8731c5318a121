//! What guidance knows about a flight. Future gusts are left out on purpose.

use crate::config::Constants;
use crate::flight::{Airflow, Boat, BoatMotion, DeckId, Flight, Rocket, World};

/// The current state of the flight.
#[derive(Clone, Copy, Debug)]
pub(super) struct StateEstimate<'a> {
    world: &'a World,
    pub clock: f64,
    pub rocket: Rocket,
    pub wind: f64,
    /// The deck to land on. Guidance calls it the boat, even if it is a pad.
    pub target: DeckId,
}

impl<'a> StateEstimate<'a> {
    /// The true state, with the boat's course and the swell.
    pub fn exact(flight: &'a Flight) -> Self {
        let (clock, wind) = (flight.clock(), flight.wind());
        Self { world: flight.world(), clock, rocket: *flight.rocket(), wind, target: flight.target() }
    }

    /// The same estimate with a different target deck.
    pub fn with_target(&self, target: DeckId) -> Self {
        Self { target, ..*self }
    }

    /// The world, for its geometry only. Its wind would reveal future gusts, so ask [`Self::air_in`] about the air.
    pub fn world(&self) -> &'a World {
        self.world
    }

    /// The air that the rocket would coast into in `ahead` seconds: the currents at that time, plus the present wind.
    pub fn air_in(&self, ahead: f64) -> Airflow {
        let (rocket, time) = (&self.rocket, self.clock + ahead);
        if self.config().currents.is_empty() {
            return Airflow::of_wind(self.config(), self.wind);
        }
        let air = self.world.air_at(rocket.centre() + rocket.velocity() * ahead, time);
        Airflow { vx: air.vx - self.world.wind(time) + self.wind, ..air }
    }

    pub fn config(&self) -> &'a Constants {
        self.world.config()
    }

    /// A height that neither the deck nor any wave beside the boat ever exceeds, in metres.
    pub fn deck_ceiling(&self) -> f64 {
        self.world.deck_ceiling(self.target)
    }

    /// The boat, `ahead` seconds from now.
    pub fn boat_in(&self, ahead: f64) -> Boat {
        self.world.deck(self.target, self.clock + ahead)
    }

    /// The boat's horizontal position and speed in `ahead` seconds. This is cheaper than [`Self::boat_in`], which also
    /// works out the heave and roll.
    pub fn boat_motion_in(&self, ahead: f64) -> BoatMotion {
        self.world.deck_motion(self.target, self.clock + ahead)
    }
}
