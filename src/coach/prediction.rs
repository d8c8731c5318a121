//! What lies ahead of a rocket if no key is pressed.

use crate::flight::{Boat, Flight, Phase};
use crate::geometry::Point;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Forecast {
    /// The rocket's centre along its free path: a dot on every quarter second of the flight's clock, for up to a minute.
    pub path: Vec<Point>,
    /// None if the path goes on for more than a minute.
    pub arrival: Option<Arrival>,
    pub cue: Cue,
}

/// Where the free path ends: on a surface, a rock or a pad, or out of bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrival {
    /// The rocket's centre.
    pub at: Point,
    /// From now.
    pub seconds: f64,
    /// The target at that moment.
    pub boat: Boat,
}

/// When to light the engine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Cue {
    /// No burn is needed, or nobody is flying.
    #[default]
    None,
    /// The last moment at which full thrust still brings the descent within the limit.
    In { seconds: f64, at: Point },
    /// Only from a [`Forecaster`](super::Forecaster): the player is working the engine, and can still stop.
    /// `next` is when full thrust would be due again if they let go now.
    Burning { next: Option<PathPoint> },
    /// Full thrust from now is not enough.
    TooLate,
    /// Full thrust is not enough at this tilt, but would be if the rocket were upright.
    Leaning,
    /// The tank would run dry first, whenever the burn began.
    NoFuel,
    /// The engine cannot be lit again.
    NoIgnition,
}

/// A moment on the path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PathPoint {
    /// From now.
    pub seconds: f64,
    /// The rocket's centre.
    pub at: Point,
}

pub(super) fn is_being_flown(flight: &Flight) -> bool {
    flight.phase() == Phase::Landing && flight.verdict().is_none() && flight.rocket().standing.is_none()
}
