//! How far the hints ask a rocket to lean.

/// The greatest lean that is asked for gives this push in a steady fall, m/s², within this range of degrees.
const MOST_PUSH_M_S2: f64 = 4.5;
const MOST_LEAN_DEG: [f64; 2] = [25.0, 40.0];
/// The fraction of that lean's push that a crossing is planned on.
const PLANNED_FRACTION: f64 = 0.5;

/// m/s².
pub(super) fn planned_push(gravity: f64) -> f64 {
    PLANNED_FRACTION * gravity * libm::tan(most_lean(gravity).to_radians())
}

/// Degrees. Weak gravity needs little thrust, so a lean does less there.
pub(super) fn most_lean(gravity: f64) -> f64 {
    libm::atan2(MOST_PUSH_M_S2, gravity).to_degrees().clamp(MOST_LEAN_DEG[0], MOST_LEAN_DEG[1])
}
