//! The kinds of pilot: the one list for the command line, the window and replays.

use serde::{Deserialize, Serialize};

use super::{Autopilot, Pilot, PlayerModel, planner};
use crate::flight::{Controls, Flight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PilotKind {
    /// A person, on keys or a gamepad.
    Player,
    /// The controls are left alone.
    #[serde(rename = "none")]
    Nobody,
    Autopilot,
    /// The model of a player.
    Model,
    /// The search for the flight of least fuel.
    Planner,
    /// The program that `--pilot-command` started.
    Outside,
    /// A neural network bred by the flight school, from `--pilot-file` or a race.
    Bred,
}

impl PilotKind {
    /// Creates a pilot of this kind. Call it at the moment when the pilot takes over the flight. Returns `None` for a
    /// person, an outside program or a bred network, whose controls the caller must supply.
    ///
    /// The planner first searches on this thread, which can take seconds. If it finds no landing, the autopilot flies.
    pub fn built_in(self, flight: &Flight) -> Option<Box<dyn Pilot>> {
        match self {
            Self::Player | Self::Outside | Self::Bred => None,
            Self::Nobody => Some(Box::new(|_: &Flight| Controls::NONE)),
            Self::Autopilot => Some(Box::new(Autopilot::new(flight))),
            Self::Model => Some(Box::new(PlayerModel::new(flight))),
            Self::Planner => match planner::plan(flight, &planner::Options::default().threads(1)) {
                Some(plan) => Some(Box::new(plan)),
                None => Self::Autopilot.built_in(flight),
            },
        }
    }
}
