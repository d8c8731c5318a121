//! What a pilot may see of a flight.

use serde::Serialize;

use super::DeckName;
use crate::flight::{DeckId, Flight, Rocket};

/// One moment of a flight, with nothing of the future in it. As JSON, this is an outside pilot's `state` line.
///
/// Positions and speeds are against the world: x runs to the right, and y runs up.
///
/// ```
/// use hoverslam::config::Config;
/// use hoverslam::flight::{Controls, Flight, Outcome};
/// use hoverslam::pilot::{self, Observation};
///
/// let mut steer_by_sight = |flight: &Flight| {
///     let Observation { rocket, boat, .. } = Observation::of(flight);
///     let wanted_vy = -3.0 - (rocket.y - 24.0 - boat.y) / 8.0;
///     let wanted_vx = boat.vx + (boat.x - rocket.x) / 5.0;
///     Controls::new(wanted_vy - rocket.vy, wanted_vx - rocket.vx)
/// };
/// let verdict = pilot::fly(&mut Flight::new(&Config::default(), 1), &mut steer_by_sight);
/// assert_eq!(verdict.outcome, Outcome::Landed);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Observation {
    /// Seconds of landing phase.
    pub time: f64,
    /// The rocket.
    pub rocket: RocketState,
    /// The boat. In a world with no boat, the target.
    pub boat: BoatState,
    /// With its gusts, m/s; positive blows to the right.
    pub wind: f64,
    /// The deck to land on next.
    pub target: TargetState,
}

/// The rocket in an [`Observation`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RocketState {
    /// Its centre, m.
    pub x: f64,
    /// Its centre, m.
    pub y: f64,
    /// m/s.
    pub vx: f64,
    /// m/s.
    pub vy: f64,
    /// Degrees; positive leans right.
    pub tilt: f64,
    /// How fast the tilt grows, °/s.
    pub spin: f64,
    /// In the tank, kg.
    pub fuel: f64,
    /// The fraction of its thrust that the engine gave in the last tick.
    pub throttle: f64,
    /// `None` if there is no limit.
    pub ignitions_left: Option<u32>,
    /// Whether it stands on a deck.
    pub standing: bool,
    /// kg.
    pub cargo: f64,
}

/// The boat in an [`Observation`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoatState {
    /// The middle of the deck, m.
    pub x: f64,
    /// The middle of the deck, m.
    pub y: f64,
    /// m/s.
    pub vx: f64,
    /// m/s.
    pub vy: f64,
    /// Degrees; positive leans right.
    pub tilt: f64,
}

/// The target in an [`Observation`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TargetState {
    /// A pad's name, or `boat`.
    pub name: DeckName,
    /// The middle of the deck, m.
    pub x: f64,
    /// The middle of the deck, m.
    pub y: f64,
    /// m/s.
    pub vx: f64,
    /// m/s.
    pub vy: f64,
    /// Degrees; positive leans right.
    pub tilt: f64,
    /// From end to end along the deck, m.
    pub width: f64,
}

impl Observation {
    /// Observes a flight as it is now.
    pub fn of(flight: &Flight) -> Self {
        let Rocket { x, y, vx, vy, tilt, spin, fuel, throttle, ignitions_left, standing, cargo, .. } =
            *flight.rocket();
        let (deck, standing) = (flight.target_deck(), standing.is_some());
        // Floating the boat is most of the cost, so it is done once.
        let boat = if flight.target() == DeckId::Boat { deck } else { flight.boat() };
        let name = DeckName::new(flight.world().deck_name(flight.target()));
        Self {
            time: flight.time(),
            rocket: RocketState { x, y, vx, vy, tilt, spin, fuel, throttle, ignitions_left, standing, cargo },
            boat: BoatState { x: boat.x, y: boat.y, vx: boat.vx, vy: boat.vy, tilt: boat.tilt() },
            wind: flight.wind(),
            target: TargetState {
                name,
                x: deck.x,
                y: deck.y,
                vx: deck.vx,
                vy: deck.vy,
                tilt: deck.tilt(),
                width: deck.length,
            },
        }
    }
}
