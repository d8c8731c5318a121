//! Flies a command with keys that are only on or off.

use super::command::{EngineCommand, SteerCommand};
use crate::config::Constants;
use crate::flight::{PlayerInput, Rocket};
use crate::physics::wrap_degrees;

/// The error in tilt that is not worth a tap, as a fraction of `landing.max_tilt`.
const TILT_DEADBAND: f64 = 0.25;

/// Taps each key so that its mean is what was asked for: the error of one press is carried into the next.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::pilot) struct Keys {
    pub player_input: PlayerInput,
    thrust_owed: f64,
    steer_owed: f64,
}

impl Keys {
    /// Chooses the keys to hold for the next `hold` seconds.
    pub fn press(&mut self, command: &EngineCommand, rocket: &Rocket, config: &Constants, hold: f64) {
        let spec = &config.rocket;
        let cut = command.throttle == 0.0;
        let idles = rocket.ignitions_left.is_some();
        let released = if idles { spec.min_throttle } else { 0.0 };
        let wanted = command.throttle + self.thrust_owed;
        let lights = idles && rocket.throttle == 0.0;
        let held = !cut && (lights || command.throttle >= 1.0 || wanted > (1.0 + released) / 2.0);
        self.thrust_owed =
            if cut { 0.0 } else { (wanted - if held { 1.0 } else { released }).clamp(-0.5, 0.5) };

        let steer = match command.side {
            SteerCommand::Push(push) => {
                let wanted = push + self.steer_owed;
                let key = if wanted.abs() > 0.5 { wanted.signum() } else { 0.0 };
                self.steer_owed = (wanted - key).clamp(-0.5, 0.5);
                key
            }
            SteerCommand::Lean(lean) => {
                // Where it would come to rest if released now, and how much farther one more press takes it.
                let accel = spec.turn_accel.max(f64::MIN_POSITIVE);
                let error =
                    wrap_degrees(lean - rocket.tilt) - rocket.spin * rocket.spin.abs() / (2.0 * accel);
                let spin = (rocket.spin.abs() + accel * hold).min(spec.turn_rate);
                // Each tap burns fuel, so a small error is left alone.
                let deadband = if self.player_input.steer == 0.0 {
                    TILT_DEADBAND * config.landing.max_tilt
                } else {
                    0.0
                };
                if error.abs() > (spin * hold / 2.0).max(deadband) { error.signum() } else { 0.0 }
            }
        };
        self.player_input = PlayerInput { thrust: f64::from(u8::from(held)), steer, cut };
    }
}
