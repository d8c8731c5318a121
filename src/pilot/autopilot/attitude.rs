//! Turning a rocket that steers by tilting.

use crate::config::RocketConfig;
use crate::flight::Rocket;
use crate::physics::wrap_degrees;

/// The time in which the last of an error in tilt dies away, s.
const EASE_S: f64 = 0.08;
/// The share of `turn_accel` that a turn plans to stop with.
const STOPPING_SHARE: f64 = 0.8;

/// The steering that turns to `lean` degrees as fast as it can without swinging past.
pub(super) fn steer_to(lean: f64, rocket: &Rocket, spec: &RocketConfig) -> f64 {
    let error = wrap_degrees(lean - rocket.tilt);
    if error == 0.0 || spec.turn_rate == 0.0 {
        return 0.0;
    }
    let stopping = STOPPING_SHARE * spec.turn_accel;
    let ease = stopping * EASE_S;
    let spin = (2.0 * stopping * error.abs() + ease * ease).sqrt() - ease;
    (spin / spec.turn_rate).min(1.0).copysign(error)
}

/// About how long it takes to turn through an angle, from rest to rest, s.
pub(super) fn turn_time(degrees: f64, spec: &RocketConfig) -> f64 {
    let (rate, accel) = (spec.turn_rate.max(1.0), spec.turn_accel.max(1.0));
    if degrees * accel < rate * rate { 2.0 * (degrees / accel).sqrt() } else { degrees / rate + rate / accel }
}

/// The angle that it can turn through in a time, from rest to rest, degrees.
pub(super) fn turn_within(time: f64, spec: &RocketConfig) -> f64 {
    let peak = spec.turn_rate.min(spec.turn_accel * time / 2.0);
    if peak > 0.0 { peak * (time - peak / spec.turn_accel) } else { 0.0 }
}
