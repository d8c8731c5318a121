//! What a pilot asks of the rocket for one tick.

use super::Flight;

/// A throttle and a steering command. The keyboard, pilots and replays all control the rocket through this type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Controls {
    throttle: u16,
    steer: i16,
}

impl Controls {
    /// Engine off, and no steering.
    pub const NONE: Self = Self { throttle: 0, steer: 0 };
    /// The number of steps from zero to full. Controls are rounded to a step, so that a replay stores them exactly.
    pub(crate) const STEPS: f64 = 1000.0;
    /// The least throttle that keeps the engine lit.
    pub(crate) const IDLE: f64 = 1.0 / Self::STEPS;

    /// Clamps `throttle` to 0..1 and `steer` to -1..1 (positive is right), and rounds both to thousandths.
    /// Any throttle above 0 stays above 0, and `NaN` is 0.
    #[inline]
    pub fn new(throttle: f64, steer: f64) -> Self {
        let rounded = (throttle.clamp(0.0, 1.0) * Self::STEPS + 0.5) as u16;
        Self { throttle: rounded.max(u16::from(throttle > 0.0)), steer: 0 }.with_steer(steer)
    }

    #[inline]
    pub(crate) fn with_steer(self, steer: f64) -> Self {
        let steps = steer.clamp(-1.0, 1.0) * Self::STEPS;
        Self { steer: (steps + 0.5f64.copysign(steps)) as i16, ..self }
    }

    /// The throttle, from 0 (off) to 1 (full).
    #[inline]
    pub fn throttle(self) -> f64 {
        fraction(self.throttle.cast_signed())
    }

    /// The steering, from -1 (full left) to 1 (full right).
    #[inline]
    pub fn steer(self) -> f64 {
        fraction(self.steer)
    }
}

/// Converts steps to a fraction of full. It uses a lookup table, because a division would hold up the rest of the tick.
#[inline]
fn fraction(steps: i16) -> f64 {
    const FULL: usize = Controls::STEPS as usize;
    static FRACTIONS: [f64; 2 * FULL + 1] = {
        let (mut fractions, mut index) = ([0.0; _], 0);
        while index < fractions.len() {
            fractions[index] = (index as f64 - Controls::STEPS) / Controls::STEPS;
            index += 1;
        }
        fractions
    };
    FRACTIONS[FULL.wrapping_add_signed(steps.into())]
}

/// What a player is pressing: keys give 0 or 1, a trigger or stick anything between.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PlayerInput {
    pub thrust: f64,
    pub steer: f64,
    pub cut: bool,
}

impl PlayerInput {
    /// Turns the input into controls. If ignitions are limited, letting go of thrust leaves the engine lit at its
    /// minimum, and only `cut` stops it.
    pub fn controls(self, flight: &Flight) -> Controls {
        let rocket = flight.rocket();
        let idles = rocket.ignitions_left.is_some() && rocket.throttle > 0.0 && !self.cut;
        let least = if idles { Controls::IDLE } else { 0.0 };
        Controls::new(self.thrust.max(least), self.steer)
    }
}
