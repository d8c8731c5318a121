//! Makes a replay while its flight is flown, so that nothing has to be flown again when it ends.

use super::track::Track;
use super::{FlownBy, RULES_VERSION, Replay};
use crate::budget::Budget;
use crate::flight::{Controls, Events, Flight};
use crate::pilot::{Recorder, Recording};

/// A flight together with its controls and its track so far.
#[derive(Clone, Debug)]
pub(crate) struct ReplayRecorder {
    recorder: Recorder,
    track: Track,
}

impl ReplayRecorder {
    /// Starts on a flight that has not been stepped yet.
    pub fn new(flight: Flight) -> Self {
        let mut track = Track::default();
        track.note(&flight);
        Self { recorder: Recorder::new(flight), track }
    }

    pub fn flight(&self) -> &Flight {
        self.recorder.flight()
    }

    pub fn inputs(&self) -> &Recording {
        self.recorder.inputs()
    }

    pub fn step(&mut self, controls: Controls) -> Events {
        let events = self.recorder.step(controls);
        self.track.note(self.recorder.flight());
        events
    }

    /// Flies `inputs` to the verdict, with nothing pressed once they end, unless the budget is spent first. `watch` is
    /// called with the flight as it is now, and again after every tick.
    pub fn play(&mut self, inputs: &Recording, budget: &Budget, watch: impl FnMut(&Flight)) {
        self.fly(budget, watch, |flight| Some(inputs.at(flight.landing_tick())));
    }

    /// Flies to the end of `inputs`, and no farther.
    pub fn catch_up(&mut self, inputs: &Recording, budget: &Budget) {
        let at = |tick: u32| (tick < inputs.ticks()).then(|| inputs.at(tick));
        self.fly(budget, |_| {}, |flight| at(flight.landing_tick()));
    }

    fn fly(
        &mut self,
        budget: &Budget,
        mut watch: impl FnMut(&Flight),
        mut ask: impl FnMut(&Flight) -> Option<Controls>,
    ) {
        let mut note = |flight: &Flight| {
            self.track.note(flight);
            watch(flight);
        };
        self.recorder.fly(budget, |flight| ask(flight).inspect(|_| note(flight)));
        note(self.recorder.flight());
    }

    /// Goes back to `earlier`, which is this flight at an earlier tick.
    pub fn rewind_to(&mut self, earlier: Flight) {
        self.track.truncate(earlier.tick());
        self.recorder = Recorder::resume(earlier, self.inputs().clone());
    }

    /// Makes the replay, or returns `None` if the flight has no verdict yet.
    pub fn replay(&self, mission: Option<&str>, flown_by: FlownBy) -> Option<Replay> {
        let flight = self.flight();
        Some(Replay {
            verdict: flight.verdict()?,
            config: flight.config().for_replay(),
            seed: flight.world().seed(),
            mission: mission.map(str::to_owned),
            flown_by,
            inputs: self.inputs().clone(),
            stops: flight.stop_names(),
            rules: RULES_VERSION,
            track: self.track.clone(),
        })
    }
}
