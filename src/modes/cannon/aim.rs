//! The cannon's angle and muzzle speed, and their limits.

use crate::config::CannonConfig;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Aim {
    /// The angle above the horizontal, in degrees.
    pub angle: f64,
    /// The muzzle speed, in ft/s.
    pub speed: f64,
}

impl Aim {
    pub const MIN_ANGLE: f64 = -10.0;
    pub const MAX_ANGLE: f64 = 80.0;

    /// The aim that a game starts with: a reasonable arc that falls short of the first boat, whatever the gravity.
    pub(super) fn initial(cannon: &CannonConfig) -> Self {
        const LEVEL_RANGE_FT: f64 = 300.0;
        Self { angle: 35.0, speed: (cannon.gravity * LEVEL_RANGE_FT).sqrt() }.nudged(0, 0, cannon)
    }

    pub fn clamped(self, cannon: &CannonConfig) -> Self {
        // Unlike `clamp`, `max` and `min` turn a NaN into one of the limits.
        let within = |value: f64, low: f64, high: f64| value.max(low).min(high);
        Self {
            angle: within(self.angle, Self::MIN_ANGLE, Self::MAX_ANGLE),
            speed: within(self.speed, cannon.min_speed, cannon.max_speed),
        }
    }

    /// The aim after some key presses. The angle and the speed snap to whole multiples of their steps.
    pub(super) fn nudged(self, angle_steps: i32, speed_steps: i32, cannon: &CannonConfig) -> Self {
        let moved = |value: f64, steps: i32, step: f64| ((value / step).round() + f64::from(steps)) * step;
        Self {
            angle: moved(self.angle, angle_steps, cannon.angle_step),
            speed: moved(self.speed, speed_steps, cannon.speed_step),
        }
        .clamped(cannon)
    }
}
