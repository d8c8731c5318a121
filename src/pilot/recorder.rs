//! A flight together with the controls that brought it so far. Everything that records a flight steps it through this.

use std::convert::Infallible;

use super::{Pilot, Recording};
use crate::budget::Budget;
use crate::flight::{Controls, Events, Flight, Phase, Verdict};

#[derive(Clone, Debug)]
pub(crate) struct Recorder {
    flight: Flight,
    inputs: Recording,
}

impl Recorder {
    /// Records from now on, which is the whole flight if its landing phase has not been stepped yet.
    pub fn new(flight: Flight) -> Self {
        Self::resume(flight, Recording::default())
    }

    /// Goes on from `flight`, which the start of `inputs` has brought so far.
    pub fn resume(flight: Flight, mut inputs: Recording) -> Self {
        inputs.truncate(flight.landing_tick());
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

    /// As [`Flight::fly_within`], keeping the controls of the landing phase.
    pub fn fly_within(
        &mut self,
        budget: &Budget,
        mut ask: impl FnMut(&Flight) -> Option<Controls>,
    ) -> Option<Verdict> {
        self.flight.fly_within(budget, |flight| {
            let controls = ask(flight)?;
            if flight.phase() == Phase::Landing {
                self.inputs.push(controls);
            }
            Some(controls)
        })
    }

    /// Flies to the verdict, unless `ask` or `after_tick` stops it. `ask` is not called in the boost.
    pub fn try_fly<E>(
        &mut self,
        mut ask: impl FnMut(&Flight) -> Result<Controls, E>,
        mut after_tick: impl FnMut(&Flight) -> Result<(), E>,
    ) -> Result<Verdict, E> {
        loop {
            if let Some(verdict) = self.flight.verdict() {
                return Ok(verdict);
            }
            let controls = if self.needs_controls() { ask(&self.flight)? } else { Controls::NONE };
            self.step(controls);
            after_tick(&self.flight)?;
        }
    }

    /// [`Self::try_fly`] with nothing to stop it.
    pub fn fly(&mut self, pilot: &mut (impl Pilot + ?Sized), mut after_tick: impl FnMut(&Flight)) -> Verdict {
        let watch = |flight: &Flight| {
            after_tick(flight);
            Ok(())
        };
        let Ok(verdict) = self.try_fly::<Infallible>(|flight| Ok(pilot.controls(flight)), watch);
        verdict
    }
}
