//! The rounding that keeps a file's numbers short.

use crate::config::MAX_SIDE;

/// The limit on the start velocity and on a current's velocity along each axis, in m/s.
const MAX_SPEED: f64 = 1000.0;

/// Rounds to six decimals to remove floating-point noise, and clamps to the range of a coordinate.
pub(super) fn tidy(metres: f64) -> f64 {
    let most = MAX_SIDE;
    ((metres * 1e6).round() / 1e6).clamp(-most, most) + 0.0
}

/// Rounds to a tenth of a metre, for a value that was worked out and not given.
pub(super) fn tenths(metres: f64) -> f64 {
    tidy((metres * 10.0).round() / 10.0)
}

/// Adds an offset and rounds the result. A coordinate that does not move is not rounded.
pub(super) fn shifted(value: f64, by: f64) -> f64 {
    if by == 0.0 { value } else { tidy(value + by) }
}

/// Rounds to the given number of significant digits.
pub(super) fn significant(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// Rounds to the nearest 0.5 m/s, and clamps to the range of a speed.
pub(super) fn round_speed(value: f64) -> f64 {
    tidy((2.0 * value).round() / 2.0).clamp(-MAX_SPEED, MAX_SPEED)
}
