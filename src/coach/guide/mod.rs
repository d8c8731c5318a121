//! What a beginner should press now, and why: one hint for the thrust and one for the steering.

mod hints;
mod lean;
mod lean_limits;
mod situation;

use super::prediction::Forecast;
use crate::config::Steering;
use crate::flight::{Flight, Layers};
use crate::geometry::Span;
use situation::HintInputs;

pub(crate) use hints::{BAND_S, Reason, Steer, Thrust};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guide {
    pub thrust: Thrust,
    pub steer: Option<Steer>,
}

impl Guide {
    /// The hints lead straight down to a deck, which is no way through rocks or currents, or along a route.
    pub fn knows_the_way(flight: &Flight) -> bool {
        let (config, world) = (flight.config(), flight.world());
        let is_open = config.rocks.is_empty() && config.currents.is_empty() && !world.has_stops();
        let (outline, deck) = (flight.scene().outline(), flight.target_deck());
        let way = outline.span().union(Span::around(deck.x, 0.0));
        let highest = || flight.obstacles().only(Layers::GROUND | Layers::PADS).top(way);
        is_open && (config.pads.is_empty() || highest() <= outline.bottom())
    }

    pub fn of(flight: &Flight, forecast: &Forecast) -> Self {
        let situation = HintInputs::of(flight, forecast);
        if flight.config().rocket.steering == Steering::Tilt {
            Self { thrust: situation.thrust_for_a_lean(), steer: situation.lean() }
        } else {
            Self { thrust: situation.thrust(), steer: situation.push() }
        }
    }
}
