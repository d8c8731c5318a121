//! A landing phase flown once, and kept so that any moment of it can be looked at or flown on from.

use super::fuel::FuelUse;
use crate::budget::Budget;
use crate::flight::{Controls, DeckId, Events, Flight, Outcome, Rocket, TICKS_PER_SECOND};
use crate::pilot::{Recorder, Recording};

/// A copy of the flight is kept this often: 6 MB for an hour.
const CHECKPOINT_TICKS: u32 = TICKS_PER_SECOND / 10;
/// A gap between two taps that is shorter than this is part of one burn.
pub(super) const TAP_GAP_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;

/// All its ticks are landing ticks.
#[derive(Clone, Debug)]
pub(super) struct History {
    /// From the hand-over on, short of the end.
    pub checkpoints: Vec<Flight>,
    pub inputs: Recording,
    pub end: Flight,
    pub fuel: FuelUse,
    /// The tick in which the engine first burnt.
    pub first_lit: Option<u32>,
    /// The tick in which it was last lit.
    pub last_lit: Option<u32>,
    /// The flight when the engine could first burn no more.
    pub spent: Option<Flight>,
    /// The flight when the engine, since it was last lit, first turned a fall into a climb.
    pub stopped: Option<Flight>,
    /// The last tick that ended with the rocket standing on a deck. The two above are only of the time since.
    pub last_stood: Option<u32>,
}

impl History {
    /// Flies the inputs of a replay, whose last tick is that of its verdict.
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
        // A flight that was given up shows as one with no verdict.
        recorder.fly(budget, |flight| {
            note(flight);
            ask(flight)
        });
        note(recorder.flight());
        (history.end, history.inputs) = recorder.into_parts();
        history
    }

    /// Notes the tick that took the rocket from `before` to where the flight has it now, and burnt `kg`.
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

    /// The deck that it ended on, or else its target.
    pub fn last_deck(&self) -> DeckId {
        self.end.ended_on().unwrap_or(self.end.target())
    }

    /// The checkpoints from the last lift-off, or else from the hand-over.
    pub fn leg(&self) -> &[Flight] {
        &self.checkpoints[self
            .last_stood
            .map_or(0, |tick| (tick / CHECKPOINT_TICKS) as usize)
            .min(self.checkpoints.len() - 1)..]
    }

    pub fn leg_start(&self) -> &Flight {
        &self.leg()[0]
    }

    pub fn has(&self, outcome: Outcome) -> bool {
        self.end.verdict().is_some_and(|verdict| verdict.outcome == outcome)
    }

    /// The flight before this tick, which is at most the last one.
    pub fn at(&self, tick: u32) -> Flight {
        let index = ((tick / CHECKPOINT_TICKS) as usize).min(self.checkpoints.len() - 1);
        // The caller may fly on with other controls, so no later tick is known to be clear.
        self.inputs.play(self.checkpoints[index].clone(), tick).known_clear_for(0)
    }

    /// The latest moment found at which `attempt` succeeds, and what it gave there.
    ///
    /// It looks back from the end in strides that grow, then halves the stride in which it first succeeded.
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

/// Whether there is only a fall onto a deck to fly, so that any hovering or climbing is waste.
pub(super) fn is_one_descent(flight: &Flight) -> bool {
    flight.config().rocks.is_empty() && flight.config().currents.is_empty() && !flight.world().has_stops()
}
