//! The gravity and the air that go with each sky.

use crate::config::Sky;

/// m/s².
pub(super) fn gravity(sky: Sky) -> f64 {
    match sky {
        Sky::Moon => 1.62,
        Sky::Mars => 3.71,
        Sky::Europa => 1.31,
        Sky::Titan => 1.35,
        _ => 9.81,
    }
}

/// 1/s.
pub(super) fn drag(sky: Sky) -> f64 {
    match sky {
        Sky::Moon | Sky::Europa => 0.0,
        Sky::Mars => 0.03,
        Sky::Titan => 0.1,
        _ => 0.06,
    }
}
