//! The coach forecasts a flight, gives hints during it, and debriefs it afterwards. `docs/playing/coach.md` explains
//! what the player sees.

mod burn;
mod cue_search;
mod cue_tracker;
mod debrief;
mod forecaster;
mod free_path;
mod guide;
pub(crate) mod playability;
mod prediction;
mod probe;
#[cfg(test)]
mod tests;

pub(crate) use cue_tracker::CueTracker;
pub(crate) use debrief::{Debrief, FuelUse, LastChance, PlotPoint, reading};
#[cfg(test)]
use debrief::{Flaw, Remedy, SteerFix, ThrustFix};
pub(crate) use forecaster::Forecaster;
pub(crate) use guide::{Guide, HOLD_LEAD_S, Reason, Steer, Thrust};
pub(crate) use prediction::{Arrival, Cue, Forecast, PathPoint};
