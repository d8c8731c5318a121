//! What lies ahead of a rocket if no key is pressed.

use crate::budget::Budget;
use crate::flight::{Boat, Flight, Load, Phase, PlayerInput, TICKS_PER_SECOND};
use crate::geometry::Point;

/// A path has a dot on every tick that is a multiple of this.
pub(super) const DOT_TICKS: u32 = TICKS_PER_SECOND / 4;
/// How far ahead [`Forecast::flown_ahead`] looks, in ticks.
const FLOWN_AHEAD_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Forecast {
    /// The rocket's centre along its free path, at every quarter second of the flight's clock, for up to a minute.
    pub path: Vec<Point>,
    /// Where the path ends. `None` if it goes on for more than a minute.
    pub arrival: Option<Arrival>,
    pub cue: Cue,
    /// The centre of the load on the line, if there is one, at the same moments as `path`.
    pub load_path: Vec<Point>,
}

/// Where the free path ends: on a surface, a rock or a pad, or out of bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrival {
    /// The rocket's centre.
    pub at: Point,
    /// The time from now, in seconds.
    pub seconds: f64,
    /// The target deck as it will be at that moment.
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
    /// The player is using the engine, and can still stop. `next` is when full thrust would be due again if they let go
    /// now. Only a [`Forecaster`](super::Forecaster) gives this cue.
    Burning { next: Option<PathPoint> },
    /// Full thrust from now is not enough.
    TooLate,
    /// Full thrust is not enough at this tilt, but would be if the rocket were upright.
    Leaning,
    /// The tank would run dry first, whenever the burn began.
    NoFuel,
    /// The burn has stopped the fall too high up, with an engine that is too strong to come down on.
    TooEarly,
    /// The engine cannot be lit again.
    NoIgnition,
}

/// A moment on the path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PathPoint {
    /// The time from now, in seconds.
    pub seconds: f64,
    /// The rocket's centre.
    pub at: Point,
}

/// Whether the rocket is in the air and under a pilot's control.
pub(super) fn is_being_flown(flight: &Flight) -> bool {
    flight.phase() == Phase::Landing && flight.verdict().is_none() && flight.rocket().standing.is_none()
}

/// Whether the flight is a simple descent to one deck, with no rocks, currents, stops or action. Any hovering or climbing then
/// wastes fuel.
pub(super) fn is_one_descent(flight: &Flight) -> bool {
    let config = flight.config();
    config.rocks.is_empty()
        && config.currents.is_empty()
        && !flight.world().has_stops()
        && !config.has_action()
}

/// Whether the flight is in a state that the burn cue knows nothing about: carrying a load, or heading for something
/// other than a deck.
pub(super) fn is_off_the_cue(flight: &Flight) -> bool {
    flight.load().is_some() || !flight.target().is_deck()
}

impl Forecast {
    /// The next few seconds of the rocket and its load with no key pressed, from a copy of the real flight. The paths
    /// end at the first touch, and there is no cue.
    pub(super) fn flown_ahead(flight: &Flight, budget: &Budget) -> Self {
        let (mut forecast, controls) = (Self::default(), PlayerInput::default().controls(flight));
        flight.clone().fly(budget, |ahead| {
            if ahead.tick() > flight.tick() && ahead.tick().is_multiple_of(DOT_TICKS) {
                forecast.path.push(ahead.rocket().centre());
                forecast.load_path.extend(ahead.load().map(Load::centre));
            }
            let has_touched =
                ahead.action().bumps > flight.action().bumps || ahead.rocket().standing.is_some();
            (ahead.tick() - flight.tick() < FLOWN_AHEAD_TICKS && !has_touched).then_some(controls)
        });
        forecast
    }
}
