//! What a pilot may see of a flight.

use serde::Serialize;

use super::DeckName;
use crate::flight::{DeckId, Flight, Load, Rocket};

/// A snapshot of a flight that reveals nothing about the future. As JSON, this is an outside pilot's `state` line.
///
/// Positions and velocities are in world coordinates: x runs to the right, and y runs up.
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
    /// The time since the landing phase began, in seconds.
    pub time: f64,
    /// The rocket.
    pub rocket: RocketState,
    /// The boat. In a world with no boat, this describes the target deck instead.
    pub boat: BoatState,
    /// The wind speed including gusts, in m/s. A positive wind blows to the right.
    pub wind: f64,
    /// The deck, gate or load to go to next.
    pub target: TargetState,
    /// The load on the line, if one is hooked.
    pub load: Option<LoadState>,
}

/// The rocket in an [`Observation`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RocketState {
    /// The x position of the rocket's centre, in metres.
    pub x: f64,
    /// The y position of the rocket's centre, in metres.
    pub y: f64,
    /// The horizontal velocity, in m/s.
    pub vx: f64,
    /// The vertical velocity, in m/s.
    pub vy: f64,
    /// The tilt, in degrees. A positive tilt leans to the right.
    pub tilt: f64,
    /// The rate of change of the tilt, in degrees per second.
    pub spin: f64,
    /// The fuel left in the tank, in kg.
    pub fuel: f64,
    /// The fraction of its thrust that the engine gave in the last tick.
    pub throttle: f64,
    /// How many more times the engine can be lit, or `None` if there is no limit.
    pub ignitions_left: Option<u32>,
    /// Whether the rocket is standing on a deck.
    pub standing: bool,
    /// The mass of the cargo on board, in kg.
    pub cargo: f64,
    /// The knocks that the rocket can still take, in m/s.
    pub hull: f64,
}

/// The boat in an [`Observation`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoatState {
    /// The x position of the middle of the deck, in metres.
    pub x: f64,
    /// The y position of the middle of the deck, in metres.
    pub y: f64,
    /// The horizontal velocity, in m/s.
    pub vx: f64,
    /// The vertical velocity, in m/s.
    pub vy: f64,
    /// The tilt, in degrees. A positive tilt leans to the right.
    pub tilt: f64,
}

/// The target in an [`Observation`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TargetState {
    /// The name of a pad, a gate or a load, or `boat`.
    pub name: DeckName,
    /// What the target is. For a gate or a load, the position is its centre and the width is its diameter.
    pub kind: TargetKind,
    /// The x position of the middle of the deck, in metres.
    pub x: f64,
    /// The y position of the middle of the deck, in metres.
    pub y: f64,
    /// The horizontal velocity, in m/s.
    pub vx: f64,
    /// The vertical velocity, in m/s.
    pub vy: f64,
    /// The tilt, in degrees. A positive tilt leans to the right.
    pub tilt: f64,
    /// The length of the deck from end to end, in metres.
    pub width: f64,
}

/// What a [`TargetState`] describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TargetKind {
    /// The boat or a pad.
    Deck,
    /// A gate to fly through.
    Gate,
    /// A load to hook.
    Load,
}

/// The load on the line in an [`Observation`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LoadState {
    /// The x position of the load's centre, in metres.
    pub x: f64,
    /// The y position of the load's centre, in metres.
    pub y: f64,
    /// The horizontal velocity, in m/s.
    pub vx: f64,
    /// The vertical velocity, in m/s.
    pub vy: f64,
}

impl Observation {
    /// Observes a flight as it is now.
    pub fn of(flight: &Flight) -> Self {
        let Rocket { x, y, vx, vy, tilt, spin, fuel, throttle, ignitions_left, standing, cargo, .. } =
            *flight.rocket();
        let (deck, standing) = (flight.target_deck(), standing.is_some());
        // Working out how the boat floats is most of the cost here, so reuse the result when the boat is the target.
        let boat = if flight.target() == DeckId::Boat { deck } else { flight.boat() };
        let name = DeckName::new(flight.world().deck_name(flight.target()));
        Self {
            time: flight.time(),
            rocket: RocketState {
                x,
                y,
                vx,
                vy,
                tilt,
                spin,
                fuel,
                throttle,
                ignitions_left,
                standing,
                cargo,
                hull: flight.hull(),
            },
            load: flight.load().map(|&Load { x, y, vx, vy, .. }| LoadState { x, y, vx, vy }),
            boat: BoatState { x: boat.x, y: boat.y, vx: boat.vx, vy: boat.vy, tilt: boat.tilt() },
            wind: flight.wind(),
            target: TargetState {
                name,
                kind: match flight.target() {
                    DeckId::Boat | DeckId::Pad(_) => TargetKind::Deck,
                    DeckId::Gate(_) => TargetKind::Gate,
                    DeckId::Load(_) => TargetKind::Load,
                },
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
