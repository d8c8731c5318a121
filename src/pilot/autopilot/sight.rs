//! What guidance is told about a flight.

use crate::config::Constants;
use crate::flight::{Boat, Flight, Rocket, World};

/// The present, as a pilot believes it to be.
#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct Sight<'a> {
    /// For the config and the terrain, and for the boat unless `boat` is given. Never for the wind.
    world: &'a World,
    pub clock: f64,
    pub rocket: Rocket,
    pub wind: f64,
    /// The boat as it looks now, for a pilot who does not know its route or the swell.
    pub boat: Option<Boat>,
}

impl<'a> Sight<'a> {
    pub fn exact(flight: &'a Flight) -> Self {
        let (clock, wind) = (flight.clock(), flight.wind());
        Self { world: flight.world(), clock, rocket: *flight.rocket(), wind, boat: None }
    }

    pub fn config(&self) -> &'a Constants {
        self.world.config()
    }

    pub fn terrain(&self) -> &'a crate::flight::Terrain {
        &self.world.terrain
    }

    /// A height that no wave and no part of the deck rises above, m.
    pub fn sea_ceiling(&self) -> f64 {
        self.world.sea_ceiling
    }

    /// The boat, `ahead` seconds from now.
    pub fn boat_in(&self, ahead: f64) -> Boat {
        match self.boat {
            Some(boat) => Boat { x: boat.x + boat.vx * ahead, ..boat },
            None => self.world.boat(self.clock + ahead),
        }
    }

    /// Its place and speed along its route, which cost less to work out than its heave and roll.
    pub fn way_in(&self, ahead: f64) -> (f64, f64) {
        match self.boat {
            Some(boat) => (boat.x + boat.vx * ahead, boat.vx),
            None => {
                let way = self.world.route.at(self.clock + ahead);
                (way.x, way.vx)
            }
        }
    }
}
