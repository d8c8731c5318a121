//! A flight together with the controls used so far. Everything that records a flight steps it through a `Recorder`.

use super::{Pilot, Recording};
use crate::budget::Budget;
use crate::flight::{Controls, Events, Flight, Phase, Verdict};

#[derive(Clone, Debug)]
pub(crate) struct Recorder {
    flight: Flight,
    inputs: Recording,
}

impl Recorder {
    /// Starts recording. The recording covers the whole flight if its landing phase has not been stepped yet.
    pub fn new(flight: Flight) -> Self {
        Self::resume(flight, Recording::default())
    }

    /// Continues a recording. `inputs` must begin with the controls that led to `flight`; any later ones are dropped.
    pub fn resume(flight: Flight, mut inputs: Recording) -> Self {
        inputs.truncate(flight.landing_tick());
        Self { flight, inputs }
    }

    /// Starts recording at a flight's next tick of the landing phase. The ticks before it are recorded as idle.
    pub fn taking_over(flight: &Flight) -> Self {
        let (mut flight, mut inputs) = (flight.clone(), Recording::default());
        flight.skip_boost();
        inputs.hold(Controls::NONE, flight.landing_tick());
        Self { flight, inputs }
    }

    pub fn flight(&self) -> &Flight {
        &self.flight
    }

    pub fn inputs(&self) -> &Recording {
        &self.inputs
    }

    pub fn into_parts(self) -> (Flight, Recording) {
        (self.flight, self.inputs)
    }

    /// Whether the next tick takes controls: the boost is over, and there is no verdict yet.
    pub fn needs_controls(&self) -> bool {
        self.flight.phase() == Phase::Landing && self.flight.verdict().is_none()
    }

    pub fn step(&mut self, controls: Controls) -> Events {
        if self.needs_controls() {
            self.inputs.push(controls);
        }
        self.flight.step(controls)
    }

    /// As [`Flight::fly`], keeping the controls of the landing phase.
    pub fn fly(
        &mut self,
        budget: &Budget,
        mut ask: impl FnMut(&Flight) -> Option<Controls>,
    ) -> Option<Verdict> {
        self.flight.fly(budget, |flight| {
            let controls = ask(flight)?;
            if flight.phase() == Phase::Landing {
                self.inputs.push(controls);
            }
            Some(controls)
        })
    }

    /// As [`pilot::fly`](super::fly), keeping the controls.
    pub fn fly_with(&mut self, pilot: &mut (impl Pilot + ?Sized)) -> Verdict {
        self.flight.skip_boost();
        self.fly(&Budget::unlimited(), |flight| Some(pilot.controls(flight)))
            .expect("a flight with no limit on its work ends")
    }

    /// Flies to the verdict with a pilot that can fail. `ask` is called before every tick, including those of the
    /// boost.
    pub fn try_fly<E>(&mut self, mut ask: impl FnMut(&Flight) -> Result<Controls, E>) -> Result<Verdict, E> {
        let mut failure = None;
        let verdict =
            self.fly(&Budget::unlimited(), |flight| ask(flight).map_err(|error| failure = Some(error)).ok());
        verdict.ok_or_else(|| failure.expect("only a failure stops a flight that has no limit on its work"))
    }
}
