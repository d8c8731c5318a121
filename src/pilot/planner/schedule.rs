//! A flight as a few segments of steady controls, and the variables that the solver adjusts to change them.

use crate::config::{RocketConfig, Steering};
use crate::flight::{Controls, Flight};

/// The variables of a segment, in order: its duration, its throttle, and its aim. With thrusters the aim is the
/// steering; with tilt it is the lean to reach by the segment's end, in radians.
pub(super) const PER_SEGMENT: usize = 3;
const THROTTLE: usize = 1;
const AIM: usize = 2;
/// The bounds on a segment's duration, as multiples of the first guess.
const STRETCH: [f64; 2] = [0.03, 6.0];
const MAX_LEAN_RAD: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    /// The length of the segment, in seconds.
    pub duration: f64,
    pub throttle: f64,
    /// The steering, which may lie outside -1 to 1 while the solver is still working.
    pub steer: f64,
}

impl Segment {
    /// The tilt and spin of a tilting rocket after `time` seconds of this segment.
    #[inline]
    pub fn turned(&self, [tilt, spin]: [f64; 2], time: f64, spec: &RocketConfig) -> [f64; 2] {
        let most = spec.turn_accel * time;
        let gain = (self.steer * spec.turn_rate - spin).clamp(-most, most);
        let ramp = if gain == 0.0 { 0.0 } else { gain.abs() / spec.turn_accel };
        [tilt + spin * time + gain * (time - ramp / 2.0), spin + gain]
    }
}

#[derive(Clone)]
pub(super) struct Schedule {
    pub variables: Vec<f64>,
    /// The lower and upper bound of each variable.
    pub bounds: Vec<[f64; 2]>,
    /// The number of seconds that a duration variable of 1 stands for.
    unit: f64,
}

impl Schedule {
    /// Creates equal segments that hover and come upright. Their durations stay fixed until [`Self::free_durations`].
    pub fn hovering(flight: &Flight, segments: usize, duration: f64) -> Self {
        let (config, rocket, unit) = (flight.config(), flight.rocket(), duration / segments as f64);
        let spec = &config.rocket;
        let hover = (rocket.mass(config) * config.world.gravity / spec.thrust.max(1e-9)).clamp(0.05, 1.0);
        let (mut variables, mut bounds, mut lean) = (Vec::new(), Vec::new(), rocket.tilt.to_radians());
        for _ in 0..segments {
            let turn = spec.turn_rate.to_radians() * unit;
            lean -= lean.clamp(-turn, turn);
            let (aim, range) = match spec.steering {
                Steering::Thrusters => (0.0, [-1.0, 1.0]),
                Steering::Tilt if spec.turn_rate == 0.0 => (lean, [lean, lean]),
                Steering::Tilt => (lean, [-MAX_LEAN_RAD, MAX_LEAN_RAD]),
            };
            variables.extend([1.0, hover, aim]);
            bounds.extend([[1.0, 1.0], [0.0, 1.0], range]);
        }
        Self { variables, bounds, unit }
    }

    pub fn free_durations(&mut self) {
        self.bounds.iter_mut().step_by(PER_SEGMENT).for_each(|range| *range = STRETCH);
    }

    /// If ignitions are limited, fixes which segments burn. Those with a throttle above `threshold` do, and then the
    /// shortest gaps between burns are filled until there are enough ignitions.
    pub fn fit_ignitions(&mut self, flight: &Flight, threshold: f64) {
        let Some(ignitions) = flight.rocket().ignitions_left else { return };
        let segments = self.segments(&self.variables, flight);
        let mut lit: Vec<_> = segments.iter().map(|segment| segment.throttle > threshold).collect();
        let is_burning = flight.rocket().throttle > 0.0;
        loop {
            let is_lit_before = |index: usize| if index == 0 { is_burning } else { lit[index - 1] };
            let lightings: Vec<_> =
                (0..lit.len()).filter(|&index| lit[index] && !is_lit_before(index)).collect();
            let gaps = lightings.iter().filter_map(|&end| {
                let after_burn = lit[..end].iter().rposition(|&lit| lit).map(|last| last + 1);
                Some(after_burn.or(is_burning.then_some(0))?..end)
            });
            let length =
                |gap: &std::ops::Range<usize>| segments[gap.clone()].iter().map(|s| s.duration).sum::<f64>();
            match gaps.min_by(|a, b| length(a).total_cmp(&length(b))) {
                Some(gap) if lightings.len() > ignitions as usize => lit[gap].fill(true),
                _ => break,
            }
        }
        let least = flight.config().rocket.min_throttle.max(Controls::IDLE);
        for (index, lit) in lit.into_iter().enumerate() {
            let (at, [low, high]) =
                (index * PER_SEGMENT + THROTTLE, if lit { [least, 1.0] } else { [0.0; 2] });
            (self.bounds[at], self.variables[at]) = ([low, high], self.variables[at].clamp(low, high));
        }
    }

    /// Converts values of the variables into segments.
    pub fn segments(&self, variables: &[f64], flight: &Flight) -> Vec<Segment> {
        let (spec, mut lean) = (&flight.config().rocket, flight.rocket().tilt.to_radians());
        let segment = |values: &[f64]| {
            let (duration, aim) = (values[0] * self.unit, values[AIM]);
            let steer = match spec.steering {
                Steering::Thrusters => aim,
                Steering::Tilt if spec.turn_rate == 0.0 => 0.0,
                Steering::Tilt => {
                    (aim - std::mem::replace(&mut lean, aim)).to_degrees() / (spec.turn_rate * duration)
                }
            };
            Segment { duration, throttle: values[THROTTLE], steer }
        };
        variables.chunks(PER_SEGMENT).map(segment).collect()
    }
}
