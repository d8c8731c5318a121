//! The path that the rocket takes with no key pressed.

use super::probe::{FallState, Probe};
use crate::budget::Budget;
use crate::flight::{Controls, Flight, PlayerInput, TICKS_PER_SECOND, World};

/// How far ahead a free path, or a burn, is followed.
pub(super) const HORIZON_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// The path has a dot on every multiple of this.
const DOT_TICKS: u32 = TICKS_PER_SECOND / 4;

#[derive(Clone, Debug)]
pub(super) struct FreePath {
    pub start: Probe,
    controls: Controls,
    head: Probe,
    dots: Vec<Probe>,
    /// The tick in which the fall ends, and how.
    pub end_of_fall: Option<(u32, FallState)>,
    /// The first tick in which the flight would be over.
    pub arrival: Option<Probe>,
}

impl FreePath {
    pub fn new(flight: &Flight) -> Self {
        let start = Probe::of(flight);
        Self {
            start,
            controls: PlayerInput::default().controls(flight),
            head: start,
            dots: Vec::new(),
            end_of_fall: None,
            arrival: None,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.end_of_fall.is_some() && self.arrival.is_some()
    }

    pub fn is_done(&self) -> bool {
        self.is_whole() || self.head.tick - self.start.tick >= HORIZON_TICKS
    }

    /// The rest of it, for a flight that it [holds](Self::holds).
    pub fn rest(&self, flight: &Flight) -> Self {
        let dots = self.dots[self.dots.partition_point(|dot| dot.tick <= flight.tick())..].to_vec();
        Self { start: Probe::of(flight), dots, ..*self }
    }

    /// Follows it until it is done, or until the budget is spent.
    pub fn follow(&mut self, world: &World, budget: &Budget) {
        // A local copy stays in registers.
        let (mut head, controls) = (self.head, self.controls);
        while !self.is_whole() && head.tick - self.start.tick < HORIZON_TICKS && !budget.is_spent() {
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

    /// The rocket at a tick that is not before the start.
    pub fn at(&self, tick: u32, world: &World, budget: &Budget) -> Probe {
        let passed = &self.dots[..self.dots.partition_point(|dot| dot.tick <= tick)];
        let mut probe = *passed.last().unwrap_or(&self.start);
        while probe.tick < tick {
            probe.step(world, self.controls, budget);
        }
        probe
    }

    /// Whether a flight in the same world is on it, and short of the end of its fall.
    pub fn holds(&self, flight: &Flight) -> bool {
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
