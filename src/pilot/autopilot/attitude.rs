//! Turning a rocket that steers by tilting.

use crate::config::{Constants, RocketConfig, Steering};
use crate::flight::Rocket;
use crate::physics::wrap_degrees;

/// The time in which the last of an error in tilt dies away, s.
const EASE_S: f64 = 0.08;
/// The fraction of `turn_accel` that a turn plans to stop with.
const STOPPING_FRACTION: f64 = 0.8;
/// The leans that a crossing may be planned with, steepest first.
const CRUISE_LEANS_DEG: [f64; 8] = [60.0, 55.0, 50.0, 45.0, 40.0, 35.0, 30.0, 25.0];
const LEAST_CRUISE_LEAN_DEG: f64 = 20.0;

/// The steering that turns to `lean` degrees as fast as it can without swinging past.
#[inline]
pub(super) fn steer_to(lean: f64, rocket: &Rocket, spec: &RocketConfig) -> f64 {
    let error = wrap_degrees(lean - rocket.tilt);
    if error == 0.0 || spec.turn_rate == 0.0 {
        return 0.0;
    }
    let stopping = STOPPING_FRACTION * spec.turn_accel;
    let ease = stopping * EASE_S;
    let spin = (2.0 * stopping * error.abs() + ease * ease).sqrt() - ease;
    (spin / spec.turn_rate).min(1.0).copysign(error)
}

/// How much farther it turns if it stops its spin as fast as it can, degrees.
pub(super) fn stopping_angle(rocket: &Rocket, spec: &RocketConfig) -> f64 {
    rocket.spin * rocket.spin.abs() / (2.0 * spec.turn_accel.max(1.0))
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

/// How far a rocket leans to travel. With thrusters all of it is zero.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Leaning {
    /// The tangent of the lean that a crossing is planned with.
    pub cruise: f64,
    /// The tangent of the greatest lean.
    pub most: f64,
    /// How long it takes to come upright from the cruising lean, s.
    pub lag: f64,
}

impl Leaning {
    /// The cruising lean is the greatest at which the speed gained while coming upright is about the drift
    /// that a landing allows. So a nimble rocket, or one in weak gravity, leans farther.
    pub fn of(config: &Constants) -> Self {
        if config.rocket.steering == Steering::Thrusters {
            return Self::default();
        }
        let tan = |degrees: f64| libm::tan(degrees.to_radians());
        let gained = |lean: f64| config.world.gravity * tan(lean) * turn_time(lean, &config.rocket);
        let cruise = CRUISE_LEANS_DEG
            .into_iter()
            .find(|&lean| gained(lean) <= 1.25 * config.landing.max_drift)
            .unwrap_or(LEAST_CRUISE_LEAN_DEG);
        let most = cruise + (90.0 - cruise) * 0.4;
        Self { cruise: tan(cruise), most: tan(most), lag: turn_time(cruise, &config.rocket) }
    }
}
