//! Compresses a flight's controls. For each tick it stores whether each control changed and, if so, its new value.
//!
//! The probabilities adapt to the flight: how long keys are held, the frame rate, and which keys change together.

use super::arithmetic::{Coder, Reader, Writer};
use super::odds::Odds;
use crate::flight::Controls;
use crate::pilot::Recording;

/// The value of a control at full. Controls are stored as whole thousandths.
const FULL: i32 = 1000;
/// The values that a keyboard produces. A throttle of 1 (one thousandth) is an idling engine.
const THROTTLE_KEYS: [i32; 3] = [0, FULL, 1];
const STEER_KEYS: [i32; 3] = [0, FULL, -FULL];
/// A value's kind is its index in one of the lists above, or this number if a keyboard cannot produce it.
const ANALOGUE: u32 = 3;
/// The most binary digits in the difference between two values of a control.
const STEP_DIGITS: u32 = 11;

pub(super) fn pack(recording: &Recording) -> Vec<u8> {
    let (mut model, mut writer) = (Model::new(), Writer::new());
    for (controls, ticks) in recording.runs() {
        (0..ticks).for_each(|_| _ = model.code(&mut writer, controls));
    }
    writer.finish()
}

pub(super) fn unpack(bytes: &[u8], ticks: u32) -> Recording {
    let (mut model, mut reader, mut recording) = (Model::new(), Reader::new(bytes), Recording::default());
    (0..ticks).for_each(|_| recording.push(model.code(&mut reader, Controls::NONE)));
    recording
}

struct Model {
    throttle: ControlModel,
    steer: ControlModel,
    /// Predicts whether a control changes in this tick.
    changes: Odds<7>,
    /// The number of ticks since either control changed.
    quiet: u32,
}

/// The state and predictors for one control, either the throttle or the steering.
struct ControlModel {
    keys: [i32; 3],
    value: i32,
    /// The number of ticks since this control changed.
    age: u32,
    /// The kind of the most recent non-zero value before the current one.
    last_pressed: u32,
    last_step: i32,
    is_key: Odds<2>,
    goes_up: Odds<1>,
    is_longer: Odds<2>,
    digit: Odds<1>,
}

impl Model {
    fn new() -> Self {
        let (throttle, steer) = (ControlModel::new(THROTTLE_KEYS), ControlModel::new(STEER_KEYS));
        Self { throttle, steer, changes: Odds::new(0.03), quiet: 0 }
    }

    /// Encodes or decodes one tick. When decoding, `controls` is ignored.
    fn code(&mut self, coder: &mut impl Coder, controls: Controls) -> Controls {
        let thousandths = |fraction: f64| libm::round(fraction * f64::from(FULL)) as i32;
        let wanted = [controls.throttle(), controls.steer()].map(thousandths);
        self.quiet += 1;
        let mut has_changed = false;
        for ((number, control), wanted) in (0..).zip([&mut self.throttle, &mut self.steer]).zip(wanted) {
            control.age += 1;
            let state = 2 * number + u32::from(control.value != 0);
            let contexts = [
                4 * (number + u32::from(has_changed)) + control.kind(),
                64 * state + log_bucket(control.age, 0),
                64 * state + log_bucket(control.age, 1),
                log_bucket(self.quiet, 1),
                // Keys change only between frames, which are often a steady number of ticks apart.
                if has_changed { 2 } else { self.quiet % 2 },
                if has_changed { 4 } else { self.quiet % 4 },
                if has_changed { 12 } else { self.quiet % 12 },
            ];
            if self.changes.code(coder, wanted != control.value, contexts) {
                control.change(coder, wanted);
                has_changed = true;
            }
        }
        self.quiet *= u32::from(!has_changed);
        let fraction = |control: &ControlModel| f64::from(control.value) / f64::from(FULL);
        Controls::new(fraction(&self.throttle), fraction(&self.steer))
    }
}

impl ControlModel {
    fn new(keys: [i32; 3]) -> Self {
        Self {
            keys,
            value: 0,
            age: 0,
            last_pressed: 0,
            last_step: 0,
            is_key: Odds::new(3.0),
            goes_up: Odds::new(1.0),
            is_longer: Odds::new(1.0),
            digit: Odds::new(1.0),
        }
    }

    fn kind(&self) -> u32 {
        self.keys.iter().position(|&key| key == self.value).map_or(ANALOGUE, |place| place as u32)
    }

    /// Encodes or decodes a new value, either as one of the keyboard values or as a step from the current value.
    fn change(&mut self, coder: &mut impl Coder, wanted: i32) {
        let kind = self.kind();
        let key = (0..).zip(self.keys).find(|&(place, key)| {
            let case = 4 * kind + place;
            place != kind && self.is_key.code(coder, key == wanted, [case, 4 * case + self.last_pressed])
        });
        self.value = match key {
            Some((_, key)) => key,
            None => (self.value + self.step(coder, wanted - self.value)).clamp(-FULL, FULL),
        };
        self.last_pressed = if kind == 0 { self.last_pressed } else { kind };
        self.age = 0;
    }

    /// Encodes or decodes a step: its sign, its number of binary digits, and then the digits after the leading 1.
    fn step(&mut self, coder: &mut impl Coder, wanted: i32) -> i32 {
        let (size, last_digits) = (wanted.unsigned_abs(), digits(self.last_step.unsigned_abs()));
        let goes_up = self.goes_up.code(coder, wanted > 0, [u32::from(self.last_step > 0)]);
        let length = (1..STEP_DIGITS)
            .find(|&length| {
                !self.is_longer.code(coder, digits(size) > length, [length, 16 * last_digits + length])
            })
            .unwrap_or(STEP_DIGITS);
        let size = (0..length - 1).rev().fold(1, |found, place| {
            2 * found + i32::from(self.digit.code(coder, size >> place & 1 == 1, [16 * length + place]))
        });
        self.last_step = if goes_up { size } else { -size };
        self.last_step
    }
}

fn digits(number: u32) -> u32 {
    u32::BITS - number.leading_zeros()
}

/// Puts a count into a logarithmic bucket numbered below 64. Each doubling of the count spans `2^detail` buckets.
fn log_bucket(count: u32, detail: u32) -> u32 {
    let dropped = digits(count).saturating_sub(detail + 1);
    (dropped << detail) + (count >> dropped)
}
