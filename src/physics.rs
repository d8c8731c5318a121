//! The arithmetic of motion that the rocket, the classic lander and the cannon share.
//!
//! Each function works on one axis, in whatever units its caller uses throughout.

/// `f64::min` for numbers that are never `NaN`. It takes one instruction instead of six, which matters in a tick.
pub(crate) fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// `f64::max` for numbers that are never `NaN`.
pub(crate) fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// The fuel that a burn takes: what it asks for, or what is left.
pub(crate) fn burn(wanted: f64, fuel_left: f64) -> f64 {
    lesser(wanted, fuel_left)
}

/// The velocity that a craft of `mass` gains by throwing `burnt` fuel out at `exhaust_speed`.
pub(crate) fn thrust_gain(burnt: f64, exhaust_speed: f64, mass: f64) -> f64 {
    burnt * exhaust_speed / mass
}

/// The velocity that drag takes away in one step, given the velocity through the air.
pub(crate) fn drag_loss(airspeed: f64, drag: f64, dt: f64) -> f64 {
    drag * airspeed * dt
}

/// The upward velocity after a step of gravity and drag.
pub(crate) fn fall(velocity: f64, gravity: f64, drag: f64, dt: f64) -> f64 {
    velocity - (gravity + drag * velocity) * dt
}

/// The position after a step at a steady velocity.
pub(crate) fn advance(position: f64, velocity: f64, dt: f64) -> f64 {
    position + velocity * dt
}

/// The value a `fraction` of the way from `from` to `to`.
pub(crate) fn lerp(from: f64, to: f64, fraction: f64) -> f64 {
    from + (to - from) * fraction
}

/// Eases from 0 to 1 as `fraction` goes from 0 to 1, with zero slope at both ends.
pub(crate) fn smoothstep(fraction: f64) -> f64 {
    let fraction = fraction.clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// Wraps an angle into the range from -180 to 180 degrees.
#[inline]
pub(crate) fn wrap_degrees(angle: f64) -> f64 {
    if angle.abs() <= 180.0 {
        return angle;
    }
    std::hint::cold_path();
    libm::remainder(angle, 360.0)
}
