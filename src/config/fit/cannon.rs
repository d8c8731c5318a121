//! `[cannon]` values with which some round could not be won.

use super::Misfit;
use crate::config::CannonConfig;

/// No boat comes nearer to the cannon than this, ft.
const NEAREST_FT: f64 = 220.0;
/// No boat sails farther from the cannon than this, ft.
const FARTHEST_FT: f64 = 1280.0;

pub(super) fn check(cannon: &CannonConfig) -> Result<(), Misfit> {
    let CannonConfig { gravity, drag, min_speed, max_speed, .. } = *cannon;
    if min_speed >= max_speed {
        return Err(Misfit::of(
            &["cannon.min_speed", "cannon.max_speed"],
            format!("cannon.min_speed ({min_speed} ft/s) must be below cannon.max_speed ({max_speed} ft/s)"),
        ));
    }
    let gentle_enough = (gravity * NEAREST_FT).sqrt().floor();
    if min_speed > gentle_enough {
        return Err(Misfit::of(
            &["cannon.min_speed", "cannon.gravity"],
            format!(
                "the slowest shot ({min_speed} ft/s) would fly over the nearest boat: \
                 with this gravity, cannon.min_speed must be at most {gentle_enough} ft/s"
            ),
        ));
    }
    let strong_enough = speed_to_carry(FARTHEST_FT, gravity, drag).ceil();
    if max_speed < strong_enough {
        return Err(Misfit::of(
            &["cannon.max_speed", "cannon.drag", "cannon.gravity"],
            format!(
                "the fastest shot ({max_speed} ft/s) would not reach the farthest boat: \
                 with this gravity and drag, cannon.max_speed must be at least {strong_enough} ft/s"
            ),
        ));
    }
    Ok(())
}

/// The least speed that carries a ball `distance` over level ground, found by trying each time of flight.
fn speed_to_carry(distance: f64, gravity: f64, drag: f64) -> f64 {
    let speed_for = |time: f64| {
        // Against drag, each ft/s at the muzzle moves the ball this many feet in that time.
        let carry = -libm::expm1(-drag * time) / drag;
        libm::hypot(distance, gravity * (time - carry) / drag) / carry
    };
    (1..=120).map(|quarters| speed_for(f64::from(quarters) / 4.0)).fold(f64::INFINITY, f64::min)
}
