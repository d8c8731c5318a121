//! The coach: it looks ahead in a flight, and back over one that has ended. `docs/coach.md` explains it.

pub mod bench;
mod burn;
mod coast;
mod debrief;
mod lookout;
mod outlook;
mod probe;
mod survey;
#[cfg(test)]
mod tests;

pub(crate) use debrief::{Debrief, FuelUse, LastChance, PlotPoint, reading};
pub(crate) use lookout::Lookout;
pub(crate) use outlook::{Arrival, Cue, Mark, Outlook};
