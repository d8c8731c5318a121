//! The kinds of pilot: the one list for the command line, the window and replays.

use serde::{Deserialize, Serialize};

use super::search::{Options, Plan};
use super::{Autopilot, Pilot, PlayerModel, planner, racer};
use crate::budget::Budget;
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
    /// The search for the quickest landing on keys.
    Racer,
    /// The program that `--pilot-command` started.
    Outside,
    /// A neural network bred by the flight school, from `--pilot-file` or a race.
    Bred,
}

impl PilotKind {
    /// Creates a pilot of this kind. Call it at the moment when the pilot takes over the flight. Returns `None` for a
    /// person, an outside program or a bred network, whose controls the caller must supply.
    ///
    /// The planner and the racer first search on this thread, which can take seconds. If they find no landing, the
    /// autopilot flies.
    pub fn built_in(self, flight: &Flight) -> Option<Box<dyn Pilot>> {
        match self {
            Self::Player | Self::Outside | Self::Bred => None,
            Self::Nobody => Some(Box::new(|_: &Flight| Controls::NONE)),
            Self::Autopilot => Some(Box::new(Autopilot::new(flight))),
            Self::Model => Some(Box::new(PlayerModel::new(flight))),
            Self::Planner | Self::Racer => {
                match self.search(flight, &Options::default().threads(1), &Budget::unlimited()) {
                    Some(plan) => Some(Box::new(plan)),
                    None => Self::Autopilot.built_in(flight),
                }
            }
        }
    }

    /// Whether this pilot searches for its whole flight before it flies.
    pub fn searches(self) -> bool {
        matches!(self, Self::Planner | Self::Racer)
    }

    /// Runs the search of a pilot that [searches](Self::searches).
    pub fn search(self, flight: &Flight, options: &Options, budget: &Budget) -> Option<Plan> {
        match self {
            Self::Racer => racer::plan_within(flight, racer::Aim::default(), options, budget),
            _ => planner::plan_within(flight, options, budget),
        }
    }
}
