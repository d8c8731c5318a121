//! The path that the rocket takes with no key pressed.

use super::prediction::DOT_TICKS;
use super::probe::{FallState, Probe};
use crate::budget::Budget;
use crate::flight::{Controls, Flight, PlayerInput, TICKS_PER_SECOND, World};

/// How many ticks ahead a free path or a trial burn is simulated.
pub(super) const HORIZON_TICKS: u32 = 60 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub(super) struct FreePath {
    pub start: Probe,
    controls: Controls,
    /// The rocket as far as the path has been simulated.
    head: Probe,
    dots: Vec<Probe>,
    /// The tick in which the fall ends, and how.
    pub end_of_fall: Option<(u32, FallState)>,
    /// The first tick in which the flight would be over.
    pub arrival: Option<Probe>,
}

impl FreePath {
    pub fn new(flight: &Flight) -> Self {
        let (start, controls) = (Probe::of(flight), PlayerInput::default().controls(flight));
        Self { start, controls, head: start, dots: Vec::new(), end_of_fall: None, arrival: None }
    }

    /// Whether both the end of the fall and the end of the flight have been found.
    pub fn is_complete(&self) -> bool {
        self.end_of_fall.is_some() && self.arrival.is_some()
    }

    pub fn is_done(&self) -> bool {
        self.is_complete() || self.head.tick - self.start.tick >= HORIZON_TICKS
    }

    /// The remainder of the path, for a flight that [is still on it](Self::is_followed_by).
    pub fn remainder(&self, flight: &Flight) -> Self {
        let dots = self.dots[self.dots.partition_point(|dot| dot.tick <= flight.tick())..].to_vec();
        Self { start: Probe::of(flight), dots, ..*self }
    }

    /// Extends the path until it is done, or until the budget is spent.
    pub fn follow(&mut self, world: &World, budget: &Budget) {
        // Stepping a local copy is faster, because the compiler can keep it in registers.
        let (mut head, controls) = (self.head, self.controls);
        while !self.is_complete() && head.tick - self.start.tick < HORIZON_TICKS && !budget.is_spent() {
            let was_falling = head.rocket.vy < 0.0;
            let result = head.step_and_check(world, controls, budget);
            let has_ended = match result.fall {
                FallState::Continues => false,
                FallState::Stopped => was_falling,
                FallState::Floor(_) => true,
            };
            if has_ended && self.end_of_fall.is_none() {
                self.end_of_fall = Some((head.tick, result.fall));
            }
            if result.is_over && self.arrival.is_none() {
                self.arrival = Some(head);
            }
            if head.tick.is_multiple_of(DOT_TICKS) {
                self.dots.push(head);
            }
        }
        self.head = head;
    }

    /// The rocket at `tick`, which must not be before the start of the path.
    pub fn at(&self, tick: u32, world: &World, budget: &Budget) -> Probe {
        let passed = &self.dots[..self.dots.partition_point(|dot| dot.tick <= tick)];
        let mut probe = *passed.last().unwrap_or(&self.start);
        while probe.tick < tick {
            probe.step(world, self.controls, budget);
        }
        probe
    }

    /// Whether `flight` is exactly on this path and has not reached the end of its fall. It must be in the same world.
    pub fn is_followed_by(&self, flight: &Flight) -> bool {
        let end = self.end_of_fall.map_or(self.head.tick, |(tick, _)| tick);
        (self.start.tick..end).contains(&flight.tick())
            && self.at(flight.tick(), flight.world(), &Budget::unlimited()) == Probe::of(flight)
    }

    /// The dots after `tick`, up to the arrival.
    pub fn dots_after(&self, tick: u32) -> impl Iterator<Item = &Probe> {
        let end = self.arrival.map_or(u32::MAX, |arrival| arrival.tick);
        self.dots.iter().filter(move |dot| tick < dot.tick && dot.tick < end)
    }
}
