//! Measurements of rendered samples.

use std::f64::consts::TAU;

use crate::app::audio::signal::{Frame, RATE};

pub(super) fn frames_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

pub(super) fn decibels(amplitude: f32) -> f32 {
    20.0 * amplitude.log10()
}

pub(super) fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f64;
    (values.map(f64::from).sum::<f64>() / count) as f32
}

pub(super) fn rms(frames: &[Frame]) -> f32 {
    mean(frames.as_flattened().iter().map(|sample| sample * sample)).sqrt()
}

/// The largest step from one sample to the next.
pub(super) fn steepest(frames: &[Frame]) -> f32 {
    frames.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f32::max)
}

/// The fraction of the left channel's energy that a second-order Butterworth low-pass at `hertz` lets by.
pub(super) fn fraction_below(frames: &[Frame], hertz: f32) -> f32 {
    let k = (TAU / 2.0 * f64::from(hertz / RATE)).tan();
    let damping = std::f64::consts::SQRT_2 * k;
    let (mut inputs, mut outputs, mut passed, mut total) = ([0.0; 2], [0.0; 2], 0.0, 0.0);
    for input in frames.iter().map(|frame| f64::from(frame[0])) {
        let fed_back = 2.0 * (k * k - 1.0) * outputs[0] + (1.0 - damping + k * k) * outputs[1];
        let output = (k * k * (input + 2.0 * inputs[0] + inputs[1]) - fed_back) / (1.0 + damping + k * k);
        (inputs, outputs) = ([input, inputs[0]], [output, outputs[0]]);
        passed += output * output;
        total += input * input;
    }
    (passed / total) as f32
}

/// The differences between the left channel's successive samples, which emphasise the treble.
pub(super) fn slopes(frames: &[Frame]) -> Vec<f32> {
    frames.windows(2).map(|pair| pair[1][0] - pair[0][0]).collect()
}

/// Kurtosis is 3 for smooth noise, and far higher for noise that crackles.
pub(super) fn kurtosis(values: &[f32]) -> f32 {
    let moment = |power| mean(values.iter().map(|value| value.powi(power)));
    moment(4) / moment(2).powi(2)
}
