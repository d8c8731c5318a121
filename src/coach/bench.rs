//! The coach's two jobs, for `benches/coach.rs` to time. This is no part of the stable API.

use std::hint::black_box;

use super::{Debrief, Forecaster};
use crate::budget::Budget;
use crate::config::Config;
use crate::flight::{Controls, Flight};
use crate::pilot::Recorder;
use crate::replay::{FlownBy, Replay};

/// What the window does in each frame of a flight.
pub fn frame() -> impl FnMut(&Flight) {
    let mut forecaster = Forecaster::default();
    move |flight| {
        black_box(forecaster.update(flight));
    }
}

/// Flies a flight, and gives the job of debriefing it.
pub fn debrief(config: &Config, seed: u64, pilot: impl FnMut(&Flight) -> Controls) -> impl Fn() {
    let replay = record(config, seed, pilot);
    move || {
        black_box(Debrief::of(&replay, &Budget::unlimited()));
    }
}

pub(super) fn record(config: &Config, seed: u64, mut pilot: impl FnMut(&Flight) -> Controls) -> Replay {
    let mut recorder = Recorder::new(Flight::new(config, seed));
    recorder.fly_with(&mut pilot);
    Replay::new(config, seed, None, FlownBy::PLAYER, recorder.inputs())
}
