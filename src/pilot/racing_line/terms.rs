//! The terms in which a pilot follows a racing line: its craft, its traits, its tactic and what it wants of the rocket.

use crate::config::Constants;
use crate::flight::{Flight, Load, Rocket};

/// The fractions of the line's speeds that a pilot can choose to fly at, from the boldest to standing still.
pub(in crate::pilot) const PACES: [f64; 7] = [1.0, 0.9, 0.78, 0.64, 0.48, 0.3, 0.0];

/// The rocket and its load at one moment, as they are or as a pilot imagines them.
#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct RocketAndLoad {
    pub rocket: Rocket,
    pub load: Option<Load>,
    /// Seconds from lift-off.
    pub time: f64,
}

/// How carefully a pilot flies.
#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct PilotTraits {
    /// The time in which an error of speed is corrected, in seconds, not counting the time to turn.
    pub response_s: f64,
    /// The pilot flies no faster than would use up the room to the nearest wall in this time, in seconds.
    pub room_s: f64,
    /// The fraction of each landing limit that the pilot is content with.
    pub landing: f64,
    /// The pilot means to be ready to land this many seconds before the touchdown.
    pub ready_s: f64,
    /// The pilot takes at least this long to correct its drift by leaning, however quickly the craft turns, in seconds.
    pub least_leaning_s: f64,
    /// The quickest turn that the pilot counts on for coming upright, in degrees per second.
    pub most_righting: f64,
    /// The shortest burst of thrust that the pilot can give, in seconds.
    pub pulse_s: f64,
    /// The hardest braking for a deck that the pilot can judge, in multiples of the landing's limit each second.
    pub most_braking: f64,
    /// The distance kept from things that move, in metres.
    pub margin: f64,
    /// The farthest from the middle of a deck that the pilot will land, in metres.
    pub most_offset: f64,
}

/// One of the few ways of following a line that a pilot chooses between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::pilot) struct Tactic {
    /// An index in [`PACES`].
    pub pace: usize,
    /// The waypoint to stop and wait at.
    pub(super) halt: Option<usize>,
}

/// What a pilot wants of the rocket.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::pilot) struct Intent {
    /// The fraction of full thrust.
    pub throttle: f64,
    /// With thrusters, the fraction of their push. With tilt steering, the lean to turn to, in degrees.
    pub side: f64,
}

impl Tactic {
    /// Whether the craft is to stop short of where it is going.
    pub fn waits(self) -> bool {
        self.halt.is_some() || PACES[self.pace] == 0.0
    }
}

impl RocketAndLoad {
    pub fn of(flight: &Flight) -> Self {
        Self { rocket: *flight.rocket(), load: flight.load().copied(), time: flight.clock() }
    }

    /// The mass of the rocket and its load, in kilograms.
    pub fn mass(&self, config: &Constants) -> f64 {
        self.rocket.mass(config) + self.load.map_or(0.0, |load| config.loads[load.index].mass)
    }
}
