//! The air at one place: the wind, and the currents that reach it.

use crate::config::{Constants, CurrentConfig};
use crate::geometry::Point;
use crate::physics::lerp;

/// The motion of the air at one place. Drag pulls the rocket's velocity towards the air's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Airflow {
    /// The air's velocity to the right, in m/s.
    pub vx: f64,
    /// The air's upward velocity, in m/s.
    pub vy: f64,
    /// The drag rate, in 1/s: how quickly the rocket takes on the air's velocity.
    pub drag: f64,
}

impl Airflow {
    /// The air outside every current, where only the wind blows.
    #[inline(always)]
    pub fn of_wind(config: &Constants, wind: f64) -> Self {
        Self { vx: wind, vy: 0.0, drag: config.rocket.drag }
    }

    /// Adds the currents that reach `at`. Where currents overlap, their velocities add up and the highest drag applies.
    #[inline(always)]
    pub(super) fn with_currents(self, currents: &[CurrentConfig], at: Point, time: f64) -> Self {
        let mut air = self;
        for current in currents {
            let fraction = current.fraction_at(at);
            if fraction > 0.0 {
                let fraction = fraction * current.strength(time);
                air.vx += fraction * current.vx;
                air.vy += fraction * current.vy;
                air.drag = air.drag.max(lerp(self.drag, current.drag, fraction));
            }
        }
        air
    }
}
