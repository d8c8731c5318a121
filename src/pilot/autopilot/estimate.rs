//! What guidance knows about a flight. Future gusts are left out on purpose.

use crate::config::Constants;
use crate::flight::{Airflow, Boat, BoatMotion, DeckId, Flight, Rocket, World};

/// How long a pilot who cannot foresee the swell expects the deck to keep its vertical speed, in seconds.
const HEAVE_TRUSTED_S: f64 = 1.0;

/// The current state of the flight, as a pilot believes it to be.
#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct StateEstimate<'a> {
    world: &'a World,
    pub clock: f64,
    pub rocket: Rocket,
    pub wind: f64,
    /// The deck to land on. Guidance calls it the boat, even if it is a pad.
    pub target: DeckId,
    /// The boat as it looks, for a pilot who knows neither its course nor the swell.
    seen_boat: Option<Boat>,
}

impl<'a> StateEstimate<'a> {
    /// The true state, with the boat's course and the swell.
    pub fn exact(flight: &'a Flight) -> Self {
        let (clock, wind) = (flight.clock(), flight.wind());
        Self {
            world: flight.world(),
            clock,
            rocket: *flight.rocket(),
            wind,
            target: flight.target(),
            seen_boat: None,
        }
    }

    /// The state as a player perceives it. Only the config, the terrain and the time come from `flight`.
    pub fn seen(flight: &'a Flight, target: DeckId, rocket: Rocket, boat: Boat, wind: f64) -> Self {
        Self { world: flight.world(), clock: flight.clock(), rocket, wind, target, seen_boat: Some(boat) }
    }

    /// The same estimate with a different target deck.
    pub fn with_target(&self, target: DeckId) -> Self {
        Self { target, seen_boat: self.seen_boat.filter(|_| target == self.target), ..*self }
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
        let Some(boat) = self.seen_boat else {
            return self.world.deck(self.target, self.clock + ahead);
        };
        let vy = boat.vy * (1.0 - ahead / (2.0 * HEAVE_TRUSTED_S)).max(0.0);
        let BoatMotion { x, vx } = self.boat_motion_in(ahead);
        Boat { x, vx, y: boat.y + vy * ahead, vy, ..boat }
    }

    /// The boat's horizontal position and speed in `ahead` seconds. This is cheaper than [`Self::boat_in`], which also
    /// works out the heave and roll.
    pub fn boat_motion_in(&self, ahead: f64) -> BoatMotion {
        match self.seen_boat {
            Some(boat) => {
                // Even a player can see that the boat must stop at a shore or at the world's edge.
                let straight_on = boat.x + boat.vx * ahead;
                let x = self.world.deck_range(self.target).track.nearest_to(straight_on);
                BoatMotion { x, vx: if x == straight_on { boat.vx } else { 0.0 } }
            }
            None => self.world.deck_motion(self.target, self.clock + ahead),
        }
    }
}
