//! The air at one place: the wind, and the currents that reach it.

use crate::config::{Constants, CurrentConfig};
use crate::geometry::Point;
use crate::physics::lerp;

/// What drag pulls the rocket towards, and how hard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Airflow {
    /// m/s.
    pub vx: f64,
    /// Positive is up, m/s.
    pub vy: f64,
    /// 1/s.
    pub drag: f64,
}

impl Airflow {
    /// Away from every current.
    #[inline(always)]
    pub fn of_wind(config: &Constants, wind: f64) -> Self {
        Self { vx: wind, vy: 0.0, drag: config.rocket.drag }
    }

    /// Where currents overlap, their velocities add up and the hardest grip holds.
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
