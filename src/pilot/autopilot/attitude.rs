//! Turning a rocket that steers by tilting.

use crate::config::{Constants, RocketConfig, Steering};
use crate::flight::Rocket;
use crate::physics::wrap_degrees;

/// The time constant with which a small tilt error decays, in seconds.
const EASE_S: f64 = 0.08;
/// The fraction of `turn_accel` that is counted on for stopping a turn.
const STOPPING_FRACTION: f64 = 0.8;
/// The leans that a crossing may be planned with, steepest first.
const CRUISE_LEANS_DEG: [f64; 8] = [60.0, 55.0, 50.0, 45.0, 40.0, 35.0, 30.0, 25.0];
const MIN_CRUISE_LEAN_DEG: f64 = 20.0;

/// The steering that turns the rocket to `lean` degrees as fast as possible without overshooting.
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

/// How much farther the rocket turns if it stops its spin as fast as it can, in degrees.
pub(super) fn stopping_angle(rocket: &Rocket, spec: &RocketConfig) -> f64 {
    rocket.spin * rocket.spin.abs() / (2.0 * spec.turn_accel.max(1.0))
}

/// Roughly how long the rocket takes to turn through an angle, from rest to rest, in seconds.
pub(super) fn turn_time(degrees: f64, spec: &RocketConfig) -> f64 {
    let (rate, accel) = (spec.turn_rate.max(1.0), spec.turn_accel.max(1.0));
    if degrees * accel < rate * rate { 2.0 * (degrees / accel).sqrt() } else { degrees / rate + rate / accel }
}

/// The angle that the rocket can turn through in `time` seconds, from rest to rest, in degrees.
pub(super) fn turn_within(time: f64, spec: &RocketConfig) -> f64 {
    let peak = spec.turn_rate.min(spec.turn_accel * time / 2.0);
    if peak > 0.0 { peak * (time - peak / spec.turn_accel) } else { 0.0 }
}

/// How far a rocket may lean in order to move sideways. Every field is zero for a rocket with side thrusters.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LeanLimits {
    /// The tangent of the lean that a crossing is planned with.
    pub cruise: f64,
    /// The tangent of the greatest lean.
    pub most: f64,
    /// The time needed to come upright from the cruising lean, in seconds.
    pub righting_time: f64,
}

impl LeanLimits {
    /// Picks the steepest cruising lean for which the speed gained while coming upright is about the drift that a
    /// landing allows. A rocket that turns quickly, or flies in weak gravity, therefore leans farther.
    pub fn of(config: &Constants) -> Self {
        if config.rocket.steering == Steering::Thrusters {
            return Self::default();
        }
        let tan = |degrees: f64| libm::tan(degrees.to_radians());
        let gained = |lean: f64| config.world.gravity * tan(lean) * turn_time(lean, &config.rocket);
        let cruise = CRUISE_LEANS_DEG
            .into_iter()
            .find(|&lean| gained(lean) <= 1.25 * config.landing.max_drift)
            .unwrap_or(MIN_CRUISE_LEAN_DEG);
        let most = cruise + (90.0 - cruise) * 0.4;
        Self { cruise: tan(cruise), most: tan(most), righting_time: turn_time(cruise, &config.rocket) }
    }
}
