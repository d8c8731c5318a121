//! What a beginner should press now, and why: one hint for the thrust and one for the steering.

mod lean;
mod view;

use super::prediction::Forecast;
use crate::config::{Span, Steering};
use crate::flight::Flight;
use view::View;

/// The time to hold the thrust begins this long before the cue, s.
pub(crate) const BAND_S: f64 = 0.7;
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guide {
    pub thrust: Thrust,
    pub steer: Option<Steer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thrust {
    Fall,
    LetGo,
    Tap,
    /// Tap, since a lean steers only with the engine lit.
    Carry,
    Hold,
    /// Hold, to wait for the deck.
    StayUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Steer {
    pub rightward: bool,
    /// Tap the key, and do not hold it.
    pub gently: bool,
    pub reason: Reason,
}

/// Why to steer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Upright,
    ReachDeck,
    ReachMiddle,
    MatchSpeed,
    /// The deck is still, so it has no speed to match.
    StopDrift,
}

impl Guide {
    /// The hints lead straight down to a deck, which is no way through rocks or currents, or along a route.
    pub fn knows_the_way(flight: &Flight) -> bool {
        let (config, world) = (flight.config(), flight.world());
        let is_open = config.rocks.is_empty() && config.currents.is_empty() && !world.has_stops();
        let (outline, deck) = (flight.scene().outline(), flight.target_deck());
        let way = outline.span().union(Span::around(deck.x, 0.0));
        let highest = || world.terrain.top(way).max(world.solids.highest_pad(way));
        is_open && (config.pads.is_empty() || highest() <= outline.bottom())
    }

    pub fn of(flight: &Flight, forecast: &Forecast) -> Self {
        let view = View::of(flight, forecast);
        if flight.config().rocket.steering == Steering::Tilt {
            Self { thrust: view.thrust_for_a_lean(), steer: view.lean() }
        } else {
            Self { thrust: view.thrust(), steer: view.push() }
        }
    }
}
