//! Turns segments into the controls of each tick.
//!
//! The rounding error of one tick is carried into the next, so the flight is a nearly smooth function of the segments.
//! The same carry pulses an engine that cannot throttle low enough.

use super::schedule::Segment;
use crate::config::{RocketConfig, Steering};
use crate::flight::{Controls, Flight, Rocket, TICK_S};
use crate::physics::wrap_degrees;

/// The time constant with which a tilt error decays, in seconds.
const EASE_S: f64 = 0.2;

pub(super) struct SchedulePlayer<'a> {
    spec: &'a RocketConfig,
    /// The segments that are left, starting with the current one.
    segments: &'a [Segment],
    /// How much of the current segment has been played, in seconds.
    played: f64,
    /// The ideal tilt and spin, which the rocket would have if a segment could end in the middle of a tick.
    attitude: [f64; 2],
    owed_throttle: f64,
    owed_steer: f64,
}

impl<'a> SchedulePlayer<'a> {
    pub fn new(segments: &'a [Segment], flight: &'a Flight) -> Self {
        let (spec, attitude) = (&flight.config().rocket, [flight.rocket().tilt, flight.rocket().spin]);
        Self { spec, segments, played: 0.0, attitude, owed_throttle: 0.0, owed_steer: 0.0 }
    }

    /// Whether every segment has been played. From then on, the last segment's controls are held.
    pub fn is_finished(&self) -> bool {
        matches!(self.segments, [last] if self.played >= last.duration)
    }

    pub fn next_tick(&mut self, rocket: &Rocket) -> Controls {
        let lag = wrap_degrees(self.attitude[0] - rocket.tilt);
        let mean = self.advance();
        let steer = if self.spec.steering == Steering::Tilt {
            self.steer_after(lag, mean.steer, rocket)
        } else {
            mean.steer
        };
        self.owed_steer = (self.owed_steer + steer).clamp(-1.0, 1.0);
        self.owed_throttle += mean.throttle;

        let least = self.spec.min_throttle.max(Controls::IDLE);
        let may_pulse = self.spec.ignitions.is_none();
        let is_lit = if may_pulse { self.owed_throttle > least / 2.0 } else { mean.throttle > 0.0 };
        let controls =
            Controls::new(if is_lit { self.owed_throttle.max(least) } else { 0.0 }, self.owed_steer);
        self.owed_throttle -= controls.throttle();
        self.owed_steer -= controls.steer();
        controls
    }

    /// Plays one tick, and gives its mean controls.
    fn advance(&mut self) -> Segment {
        let (mut left, mut mean) = (TICK_S, Segment { duration: TICK_S, throttle: 0.0, steer: 0.0 });
        while left > 0.0 {
            let segment = Segment { steer: self.segments[0].steer.clamp(-1.0, 1.0), ..self.segments[0] };
            let time = if self.segments.len() == 1 {
                left
            } else {
                (segment.duration - self.played).clamp(0.0, left)
            };
            mean.throttle += segment.throttle * time / TICK_S;
            mean.steer += segment.steer * time / TICK_S;
            self.attitude = segment.turned(self.attitude, time, self.spec);
            (self.played, left) = (self.played + time, left - time);
            if left > 0.0 {
                (self.segments, self.played) = (&self.segments[1..], 0.0);
            }
        }
        mean
    }

    /// The steering that tracks the ideal attitude. Without this feedback, a turn that began a tick late would leave a
    /// tilt error for the rest of the flight.
    fn steer_after(&self, lag: f64, planned: f64, rocket: &Rocket) -> f64 {
        let (rate, most) = (self.spec.turn_rate, self.spec.turn_accel * TICK_S);
        let wanted = self.attitude[1] + lag / EASE_S;
        let spin_after = |spin: f64| spin.clamp(rocket.spin - most, rocket.spin + most);
        // While the spin is still building up, the planned steering has the same effect and burns the planned fuel.
        if rate == 0.0 || (spin_after(planned * rate) - spin_after(wanted)).abs() < 1e-9 {
            planned
        } else {
            wanted / rate
        }
    }
}
