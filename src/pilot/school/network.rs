//! A small neural network from the features to the controls.

use std::array;

use crate::flight::{Controls, Flight};
use crate::pilot::Pilot;
use crate::pilot::learning::{self, FEATURES, STEP_TICKS};

const HIDDEN: usize = 6;
/// The outputs are the throttle and the steering.
const OUTPUTS: usize = 2;
/// Each feature, and a constant 1, feeds each hidden unit and also each output directly.
const FAN_OUT: usize = HIDDEN + OUTPUTS;
const INPUT_WEIGHTS: usize = (FEATURES + 1) * FAN_OUT;
pub(super) const WEIGHTS: usize = INPUT_WEIGHTS + HIDDEN * OUTPUTS;

/// The factor on each feature. Positions and speeds are small near a landing, where they matter most, so they are
/// scaled up until a mutation of any weight has about the same effect.
const GAINS: [f64; FEATURES] =
    [3.0, 3.0, 6.0, 6.0, 6.0, 1.0, 0.5, 0.5, 0.5, 0.3, 0.5, 0.5, 2.0, 2.0, 0.5, 0.5, 0.5, 0.5, 0.5];
/// The indices of the features that change sign when the scene is mirrored.
const SIDEWAYS: [usize; 6] = [0, 2, 4, 5, 12, 13];
/// The indices of the two features that swap when the scene is mirrored.
const ROOM_LEFT_AND_RIGHT: [usize; 2] = [16, 17];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network(pub(super) [f64; WEIGHTS]);

impl Network {
    /// Averages the network's outputs for the scene and its mirror image, so that what is learnt on one side holds on
    /// both.
    pub fn controls(&self, features: &[f64; FEATURES]) -> Controls {
        let seen: [f64; FEATURES] = array::from_fn(|index| features[index] * GAINS[index]);
        let mut mirrored = seen;
        SIDEWAYS.into_iter().for_each(|index| mirrored[index] = -seen[index]);
        mirrored.swap(ROOM_LEFT_AND_RIGHT[0], ROOM_LEFT_AND_RIGHT[1]);
        let ([throttle, steer], [other_throttle, other_steer]) =
            (self.outputs(&seen), self.outputs(&mirrored));
        Controls::new((throttle + other_throttle) / 2.0, (steer - other_steer) / 2.0)
    }

    fn outputs(&self, inputs: &[f64; FEATURES]) -> [f64; OUTPUTS] {
        let (first, second) = self.0.split_at(INPUT_WEIGHTS);
        let rows = first.as_chunks::<FAN_OUT>().0;
        let mut sums = rows[FEATURES];
        for (input, weights) in inputs.iter().zip(rows) {
            sums = array::from_fn(|unit| sums[unit] + input * weights[unit]);
        }
        let mut outputs: [f64; OUTPUTS] = array::from_fn(|output| sums[HIDDEN + output]);
        for (sum, weights) in sums.iter().zip(second.as_chunks::<OUTPUTS>().0) {
            let active = sum / (1.0 + sum.abs());
            outputs = array::from_fn(|output| outputs[output] + active * weights[output]);
        }
        outputs
    }

    /// A pilot that flies exactly as the network does in an episode: it observes once a step, and holds its controls in
    /// between.
    pub fn pilot(&self) -> Box<dyn Pilot + Send> {
        let (network, mut held) = (self.clone(), Controls::NONE);
        Box::new(move |flight: &Flight| {
            if flight.landing_tick().is_multiple_of(STEP_TICKS) {
                held = network.controls(&learning::features_of(flight));
            }
            held
        })
    }
}
