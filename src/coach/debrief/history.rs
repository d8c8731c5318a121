//! A record of a flight's landing phase, from which any moment can be inspected or flown on with other controls.

use super::fuel::FuelUse;
use crate::budget::Budget;
use crate::flight::{Controls, DeckId, Events, Flight, Outcome, Rocket, TICKS_PER_SECOND};
use crate::pilot::{Recorder, Recording};

/// The ticks between two stored copies of the flight. An hour of flight takes 6 MB.
const CHECKPOINT_TICKS: u32 = TICKS_PER_SECOND / 10;
/// Two taps of the thrust key count as one burn if fewer than this many ticks lie between them.
pub(super) const TAP_GAP_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;

/// Every tick in a history is a landing tick: it counts from the hand-over.
#[derive(Clone, Debug)]
pub(super) struct History {
    /// Copies of the flight at regular intervals from the hand-over. The ended flight is not among them.
    pub checkpoints: Vec<Flight>,
    pub inputs: Recording,
    pub end: Flight,
    pub fuel: FuelUse,
    /// The tick in which the engine first burnt.
    pub first_lit: Option<u32>,
    /// The tick in which the engine was last lit.
    pub last_lit: Option<u32>,
    /// The flight at the moment when the engine ran out of fuel or ignitions.
    pub spent: Option<Flight>,
    /// The flight when the engine, since it was last lit, first turned a fall into a climb.
    pub stopped: Option<Flight>,
    /// The last tick that ended with the rocket standing on a deck. Standing on a deck clears `spent` and `stopped`.
    pub last_stood: Option<u32>,
}

impl History {
    /// Flies the inputs of a replay, which must end in the tick of its verdict.
    pub fn replay(start: &Flight, inputs: &Recording, budget: &Budget) -> Self {
        let start = start.clone().known_clear_for(inputs.ticks().saturating_sub(1));
        Self::fly(&start, budget, |flight| Some(inputs.at(flight.landing_tick())))
    }

    /// Flies from the hand-over to the verdict, or until `ask` gives no controls or the budget is spent.
    pub fn fly(start: &Flight, budget: &Budget, mut ask: impl FnMut(&Flight) -> Option<Controls>) -> Self {
        let mut history = Self {
            checkpoints: vec![start.clone()],
            inputs: Recording::default(),
            end: start.clone(),
            fuel: FuelUse::default(),
            first_lit: None,
            last_lit: None,
            spent: None,
            stopped: None,
            last_stood: None,
        };
        let (mut before, mut used, mut in_use_until) = (*start.rocket(), start.fuel_used(), 0);
        let mut noted_tick = start.tick();
        let mut note = |flight: &Flight| {
            if std::mem::replace(&mut noted_tick, flight.tick()) == flight.tick() {
                return;
            }
            if flight.rocket().throttle > 0.0 {
                in_use_until = flight.landing_tick() + TAP_GAP_TICKS;
            }
            history.note(&before, flight, flight.fuel_used() - used, flight.landing_tick() < in_use_until);
            (before, used) = (*flight.rocket(), flight.fuel_used());
        };
        let mut recorder = Recorder::new(start.clone());
        // If the flight is abandoned, `end` is left with no verdict.
        recorder.fly(budget, |flight| {
            note(flight);
            ask(flight)
        });
        note(recorder.flight());
        (history.end, history.inputs) = recorder.into_parts();
        history
    }

    /// Records one tick, in which the rocket went from `before` to its state in `flight` and burnt `kg` of fuel.
    fn note(&mut self, before: &Rocket, flight: &Flight, kg: f64, is_engine_in_use: bool) {
        let (tick, rocket) = (flight.landing_tick() - 1, flight.rocket());
        if flight.landing_tick().is_multiple_of(CHECKPOINT_TICKS) && flight.verdict().is_none() {
            self.checkpoints.push(flight.clone());
        }
        if Events::of_engine(before, rocket).ignited {
            self.first_lit.get_or_insert(tick);
            (self.last_lit, self.stopped) = (Some(tick), None);
        }
        self.fuel.add(flight, kg, is_engine_in_use && before.can_burn());
        if before.can_burn() && !rocket.can_burn() {
            self.spent = Some(flight.clone());
        }
        if before.vy < 0.0 && rocket.vy >= 0.0 && rocket.throttle > 0.0 {
            self.stopped.get_or_insert_with(|| flight.clone());
        }
        if rocket.standing.is_some() {
            (self.last_stood, self.spent, self.stopped) = (Some(tick), None, None);
        }
    }

    /// The deck that the flight ended on, or else its target.
    pub fn last_deck(&self) -> DeckId {
        self.end.ended_on().unwrap_or(self.end.target())
    }

    /// The checkpoints of the last leg, which begins at the last lift-off, or else at the hand-over.
    pub fn leg(&self) -> &[Flight] {
        &self.checkpoints[self.checkpoint_index(self.last_stood.unwrap_or(0))..]
    }

    /// The index of the last checkpoint at or before `tick`.
    fn checkpoint_index(&self, tick: u32) -> usize {
        ((tick / CHECKPOINT_TICKS) as usize).min(self.checkpoints.len() - 1)
    }

    pub fn leg_start(&self) -> &Flight {
        &self.leg()[0]
    }

    pub fn ended_as(&self, outcome: Outcome) -> bool {
        self.end.verdict().is_some_and(|verdict| verdict.outcome == outcome)
    }

    /// The flight just before `tick` is flown. `tick` must not be past the end.
    pub fn at(&self, tick: u32) -> Flight {
        // The caller may fly on with other controls, so later ticks must be checked for contacts again.
        self.inputs.play(self.checkpoints[self.checkpoint_index(tick)].clone(), tick).known_clear_for(0)
    }

    /// Searches for the latest tick at which `attempt` succeeds, and returns that tick with the attempt's result.
    ///
    /// The search steps back from the end in growing strides, then bisects the stride in which it first succeeded.
    pub fn latest<T>(&self, mut attempt: impl FnMut(Flight) -> Option<T>) -> Option<(u32, T)> {
        let end = self.end.landing_tick();
        let mut failed = end;
        let (mut tick, mut found) = loop {
            let stride = (TICKS_PER_SECOND / 5).max((end - failed) / 4);
            let tick = failed.saturating_sub(stride);
            match attempt(self.at(tick)) {
                Some(found) => break (tick, found),
                None if tick == 0 => return None,
                None => failed = tick,
            }
        };
        while failed - tick > 1 {
            let middle = tick.midpoint(failed);
            match attempt(self.at(middle)) {
                Some(later) => (tick, found) = (middle, later),
                None => failed = middle,
            }
        }
        Some((tick, found))
    }
}
