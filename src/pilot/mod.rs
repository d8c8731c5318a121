//! The pilots: everything that can work a flight's controls, and the recording of those controls.

#[cfg(feature = "window")]
pub(crate) mod assist;
mod autopilot;
pub(crate) mod course;
mod deck_name;
mod kind;
mod landing;
pub mod learning;
mod observation;
#[cfg(feature = "cli")]
mod outside;
pub mod planner;
mod player;
pub mod racer;
mod racing_line;
mod recorder;
mod recording;
#[cfg(feature = "cli")]
pub(crate) mod school;
mod search;

pub use autopilot::Autopilot;
pub use deck_name::DeckName;
pub(crate) use kind::PilotKind;
pub(crate) use landing::Landing;
pub use observation::{BoatState, LoadState, Observation, RocketState, TargetKind, TargetState};
#[cfg(feature = "cli")]
pub(crate) use outside::{CommandLine, OutsidePilot, PilotError};
pub use player::PlayerModel;
pub(crate) use recorder::Recorder;
pub(crate) use recording::Recording;

use crate::budget::Budget;
use crate::flight::{Controls, Flight, Verdict};

/// Anything that can fly. A closure from a flight to controls is one.
pub trait Pilot {
    /// Returns the controls for the next tick. The game calls this once before each tick of the landing phase.
    fn controls(&mut self, flight: &Flight) -> Controls;

    /// Like [`Self::controls`], but the game's own pilots charge their searches to `budget` and stop searching when it
    /// is spent. This method is not part of the stable API.
    #[doc(hidden)]
    fn controls_within(&mut self, flight: &Flight, _budget: &Budget) -> Controls {
        self.controls(flight)
    }
}

impl<F: FnMut(&Flight) -> Controls> Pilot for F {
    fn controls(&mut self, flight: &Flight) -> Controls {
        self(flight)
    }
}

/// Skips what is left of the boost, and lets the pilot fly to the verdict.
pub fn fly(flight: &mut Flight, pilot: &mut (impl Pilot + ?Sized)) -> Verdict {
    flight.skip_boost();
    flight
        .fly(&Budget::unlimited(), |flight| Some(pilot.controls(flight)))
        .expect("a flight with no limit on its work ends")
}

/// As [`fly`], but it gives no verdict if the budget is spent first.
pub(crate) fn fly_within(
    flight: &mut Flight,
    pilot: &mut (impl Pilot + ?Sized),
    budget: &Budget,
) -> Option<Verdict> {
    flight.skip_boost();
    flight.fly(budget, |flight| Some(pilot.controls_within(flight, budget)))
}
