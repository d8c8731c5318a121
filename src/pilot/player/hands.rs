//! The hands of the model of a player: they turn what it wants into presses of keys that are only on or off.

use crate::config::Constants;
use crate::flight::{PlayerInput, Rocket, TICK_S, TICKS_PER_SECOND};
use crate::physics::wrap_degrees;
use crate::pilot::racing_line::{Handling, Intent};

/// The shortest time between two changes of the keys: 100 ms.
const KEY_TICKS: u32 = TICKS_PER_SECOND / 10;
/// A key is left as it is until that has cost this fraction of the landing's limit on speed.
const SPEED_SLACK: f64 = 0.14;
/// The least and the most that a key's pulses may stray from what is wanted, in seconds of its full push.
const PULSE_SLACK_S: [f64; 2] = [0.03, 0.14];
/// A lean that is wrong by less than this fraction of `landing.max_tilt`, and by less than `MOST_SLACK_DEG`, is not
/// worth a tap.
const TILT_SLACK: f64 = 0.38;
const MOST_SLACK_DEG: f64 = 4.0;
/// Nor is one that is wrong by less than this fraction of the lean that is wanted.
const LEAN_SLACK: f64 = 0.16;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hands {
    keys: PlayerInput,
    /// The ticks for which the keys must still stay as they are.
    held_for: u32,
    /// How much of each key's push is overdue, in seconds of its full push.
    thrust_owed: f64,
    steer_owed: f64,
    /// The tilt that the turn now under way is meant to end at, in degrees.
    turning_to: f64,
}

impl Hands {
    /// The keys for the next tick. `tilt_error` is how many degrees the player's idea of the tilt is out.
    pub fn press(
        &mut self,
        intent: Intent,
        rocket: &Rocket,
        tilt_error: f64,
        config: &Constants,
        handling: &Handling,
    ) -> PlayerInput {
        let slack_s =
            |limit: f64, push: f64| (SPEED_SLACK * limit / push).clamp(PULSE_SLACK_S[0], PULSE_SLACK_S[1]);
        // An engine with few ignitions idles when its key is let go, and must be cut to go out.
        let idles = rocket.ignitions_left.is_some();
        let released = if idles && rocket.throttle > 0.0 { config.rocket.min_throttle } else { 0.0 };
        let slack = slack_s(config.landing.max_descent, handling.engine * (1.0 - released).max(0.1));
        let duty = (intent.throttle - released) / (1.0 - released).max(0.1);
        let pulsed = pulse(duty.max(0.0), self.keys.thrust, &mut self.thrust_owed, slack).max(0.0);
        let lights = idles && rocket.throttle == 0.0 && intent.throttle > 0.0;
        let steer = if handling.tilts {
            self.turn(intent.side - tilt_error, rocket, config)
        } else {
            pulse(
                intent.side,
                self.keys.steer,
                &mut self.steer_owed,
                slack_s(config.landing.max_drift, handling.side),
            )
        };

        let keys = PlayerInput {
            thrust: if lights { 1.0 } else { pulsed },
            steer,
            cut: idles && intent.throttle == 0.0,
        };
        self.held_for = self.held_for.saturating_sub(1);
        if self.held_for == 0 && keys != self.keys {
            (self.keys, self.held_for) = (keys, KEY_TICKS);
        }
        self.keys
    }

    /// The steering key that turns the rocket to `lean` degrees. A practised hand lets go in time for the turn to stop
    /// there, however quickly the craft turns.
    fn turn(&mut self, lean: f64, rocket: &Rocket, config: &Constants) -> f64 {
        let (spec, tap_s) = (&config.rocket, f64::from(KEY_TICKS) * TICK_S);
        let stops_at = rocket.tilt + rocket.spin * rocket.spin.abs() / (2.0 * spec.turn_accel.max(1e-9));
        let (error, tap) =
            (wrap_degrees(lean - stops_at), spec.turn_rate.min(spec.turn_accel * tap_s) * tap_s);
        if self.keys.steer != 0.0 {
            let is_short =
                wrap_degrees(self.turning_to - stops_at) * self.keys.steer > 0.0 && error.abs() < 1.5 * tap;
            return if error * self.keys.steer > 0.0 || is_short { self.keys.steer } else { 0.0 };
        }
        let too_fine = 0.6 * tap.min(config.landing.max_tilt);
        let slack = (TILT_SLACK * config.landing.max_tilt).min(MOST_SLACK_DEG).max(LEAN_SLACK * lean.abs());
        if error.abs() <= slack.max(too_fine) {
            return 0.0;
        }
        // If even one tap would turn too far, the hand goes a tap past the mark, and then taps back.
        self.turning_to = if error.abs() < 0.4 * tap { lean + tap.copysign(error) } else { stops_at };
        error.signum()
    }
}

/// Pulses a key so that its mean push follows `wanted`, from -1 to 1. `owed` keeps count of the difference.
fn pulse(wanted: f64, held: f64, owed: &mut f64, slack_s: f64) -> f64 {
    *owed = (*owed + (wanted - held) * TICK_S).clamp(-2.0 * slack_s, 2.0 * slack_s);
    if wanted.abs() > 0.9 {
        *owed = owed.clamp(-slack_s, slack_s);
        wanted.signum()
    } else if held != 0.0 {
        if *owed * held < -slack_s || wanted * held <= 0.0 { 0.0 } else { held }
    } else if *owed * wanted.signum() > slack_s * (1.0 - wanted.abs()) && wanted != 0.0 {
        wanted.signum()
    } else {
        0.0
    }
}
