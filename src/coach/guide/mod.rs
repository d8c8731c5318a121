//! What a beginner should press now, and why: one hint for the thrust and one for the steering.

mod lean;
mod situation;

use super::prediction::{Forecast, is_one_descent};
use crate::config::Steering;
use crate::flight::{Flight, Layers};
use crate::geometry::Span;
use situation::HintInputs;

/// The hint to hold the thrust begins this many seconds before the cue.
pub(crate) const HOLD_LEAD_S: f64 = 0.7;

/// The hint for the thrust key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thrust {
    Fall,
    LetGo,
    Tap,
    /// Tap the key, because a lean steers only while the engine is lit.
    Carry,
    Hold,
    /// Hold the key, to stay up until the rocket is over the deck.
    StayUp,
}

/// The hint for the steering keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Steer {
    pub rightward: bool,
    /// Whether to tap the key instead of holding it.
    pub gently: bool,
    pub reason: Reason,
}

/// The reason that a steering hint gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Upright,
    ReachDeck,
    ReachMiddle,
    MatchSpeed,
    /// The deck is still, so it has no speed to match.
    StopDrift,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guide {
    pub thrust: Thrust,
    pub steer: Option<Steer>,
}

impl Guide {
    /// Whether the hints can guide this flight. They lead straight down to a deck, so they are no help with rocks,
    /// currents, a route, or an obstacle on the way to a pad.
    pub fn knows_the_way(flight: &Flight) -> bool {
        let (outline, deck) = (flight.scene().outline(), flight.target_deck());
        let way = outline.span().union(Span::around(deck.x, 0.0));
        let highest = || flight.obstacles().only(Layers::GROUND | Layers::PADS).top(way);
        is_one_descent(flight) && (flight.config().pads.is_empty() || highest() <= outline.bottom())
    }

    pub fn of(flight: &Flight, forecast: &Forecast) -> Self {
        let situation = HintInputs::of(flight, forecast);
        if flight.config().rocket.steering == Steering::Tilt {
            Self { thrust: situation.thrust_for_a_lean(), steer: situation.lean_hint() }
        } else {
            Self { thrust: situation.thrust(), steer: situation.thruster_hint() }
        }
    }
}
