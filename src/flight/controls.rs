//! What a pilot asks of the rocket for one tick.

use super::Flight;

/// A throttle and a steering command. Keys, pilots and replays all fly through this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Controls {
    throttle: u16,
    steer: i16,
}

impl Controls {
    /// Engine off, and no steering.
    pub const NONE: Self = Self { throttle: 0, steer: 0 };
    /// Steps from nothing to full. Controls are rounded to these, so that a replay stores them exactly.
    pub(crate) const STEPS: f64 = 1000.0;
    /// The least throttle that keeps the engine lit.
    pub(crate) const IDLE: f64 = 1.0 / Self::STEPS;

    /// Clamps `throttle` to 0..1 and `steer` to -1..1 (positive is right), and rounds both to thousandths.
    /// Any throttle above 0 stays above 0, and `NaN` is 0.
    #[inline]
    pub fn new(throttle: f64, steer: f64) -> Self {
        let rounded = (throttle.clamp(0.0, 1.0) * Self::STEPS + 0.5) as u16;
        let steer = steer.clamp(-1.0, 1.0) * Self::STEPS;
        Self {
            throttle: rounded.max(u16::from(throttle > 0.0)),
            steer: (steer + 0.5f64.copysign(steer)) as i16,
        }
    }

    pub(super) fn without_steering(self) -> Self {
        Self { steer: 0, ..self }
    }

    /// From 0 to 1.
    pub fn throttle(self) -> f64 {
        f64::from(self.throttle) / Self::STEPS
    }

    /// From -1 to 1.
    pub fn steer(self) -> f64 {
        f64::from(self.steer) / Self::STEPS
    }
}

/// What a player is pressing: keys give 0 or 1, a trigger or stick anything between.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PlayerInput {
    pub thrust: f64,
    pub steer: f64,
    pub cut: bool,
}

impl PlayerInput {
    /// Where ignitions are limited, letting go leaves the engine lit at its minimum, and only `cut` stops it.
    pub fn controls(self, flight: &Flight) -> Controls {
        let rocket = flight.rocket();
        let idles = rocket.ignitions_left.is_some() && rocket.throttle > 0.0 && !self.cut;
        let least = if idles { Controls::IDLE } else { 0.0 };
        Controls::new(self.thrust.max(least), self.steer)
    }
}
