//! The path that the rocket takes with no key pressed.

use super::probe::{Probe, Reading};
use crate::flight::collision::is_simulation_over;
use crate::flight::{Controls, Flight, PlayerInput, TICKS_PER_SECOND, World};

/// How far ahead a coast, or a burn, is followed.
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
    pub end_of_fall: Option<(u32, Reading)>,
    /// The first tick in which the flight would be over.
    pub arrival: Option<Probe>,
    has_reached_floor: bool,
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
            has_reached_floor: false,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.end_of_fall.is_some() && self.arrival.is_some()
    }

    pub fn is_done(&self) -> bool {
        self.is_whole() || self.head.tick - self.start.tick >= HORIZON_TICKS
    }

    /// Follows it for one more tick.
    pub fn extend(&mut self, world: &World, work: &mut u32) {
        let was_falling = self.head.rocket.vy < 0.0;
        let reading = self.head.sound(world, self.controls, work);
        let is_floor = matches!(reading, Reading::Floor(_));
        self.has_reached_floor |= is_floor;
        if self.end_of_fall.is_none() && (is_floor || (reading == Reading::Stopped && was_falling)) {
            self.end_of_fall = Some((self.head.tick, reading));
        }
        if self.head.tick.is_multiple_of(DOT_TICKS) {
            self.dots.push(self.head);
        }
        if self.arrival.is_none() && self.is_over(world, work) {
            self.arrival = Some(self.head);
        }
    }

    fn is_over(&self, world: &World, work: &mut u32) -> bool {
        if self.has_reached_floor {
            *work += self.head.contact_work(world);
            return is_simulation_over(&self.head.scene(world));
        }
        let reach = self.head.reach(world);
        let is_near_an_edge = reach.left < 0.0 || reach.right > world.span().right;
        *work += 2 * u32::from(is_near_an_edge);
        is_near_an_edge && self.head.scene(world).is_past_an_edge()
    }

    /// The rocket at a tick that is not before the start.
    pub fn at(&self, tick: u32, world: &World, work: &mut u32) -> Probe {
        let passed = &self.dots[..self.dots.partition_point(|dot| dot.tick <= tick)];
        let mut probe = *passed.last().unwrap_or(&self.start);
        while probe.tick < tick {
            probe.step(world, self.controls, work);
        }
        probe
    }

    /// Whether a flight in the same world is on it, and short of its end.
    pub fn holds(&self, flight: &Flight) -> bool {
        (self.start.tick..self.head.tick).contains(&flight.tick())
            && self.at(flight.tick(), flight.world(), &mut 0) == Probe::of(flight)
    }

    /// The dots after `tick`, up to the arrival.
    pub fn dots_after(&self, tick: u32) -> impl Iterator<Item = &Probe> {
        let end = self.arrival.map_or(u32::MAX, |arrival| arrival.tick);
        self.dots.iter().filter(move |dot| tick < dot.tick && dot.tick < end)
    }
}
