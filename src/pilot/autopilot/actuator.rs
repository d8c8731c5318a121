//! Holds a command until the next plan, and turns it into each tick's controls, either analogue or as key presses.

use super::attitude::steer_to;
use crate::config::Constants;
use crate::flight::{Controls, Flight, PlayerInput, Rocket, TICK_S, TICKS_PER_SECOND};
use crate::physics::wrap_degrees;

/// The shortest time between two changes of the keys: 50 ms.
const KEY_TICKS: u32 = TICKS_PER_SECOND / 20;
/// A tilt error below this fraction of `landing.max_tilt` is not worth a key press.
const TILT_DEADBAND: f64 = 0.25;

/// What guidance asks of the rocket until it next plans.
#[derive(Clone, Copy, Debug)]
pub(super) struct EngineCommand {
    /// The fraction of full thrust. At 0 the engine is off.
    pub throttle: f64,
    pub side: SteerCommand,
    /// The number of ticks until the next plan.
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum SteerCommand {
    /// A fraction of the side thrusters' force.
    Push(f64),
    /// The tilt to turn to, in degrees.
    Lean(f64),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Actuator {
    held: Held,
    next_plan_tick: u32,
}

#[derive(Clone, Copy, Debug)]
enum Held {
    Steady(Controls),
    /// A steady throttle while the rocket turns to `lean` degrees.
    Turning {
        throttle: Controls,
        lean: f64,
    },
    Keys(Keys),
}

impl Actuator {
    /// An actuator that can set the throttle and the steering to any value.
    pub const ANALOGUE: Self = Self { held: Held::Steady(Controls::NONE), next_plan_tick: 0 };

    pub fn on_keys() -> Self {
        Self { held: Held::Keys(Keys::default()), next_plan_tick: 0 }
    }

    /// Whether it is time for another plan.
    #[inline]
    pub fn is_due(&self, flight: &Flight) -> bool {
        flight.tick() >= self.next_plan_tick
    }

    #[inline]
    pub fn take(&mut self, command: EngineCommand, flight: &Flight) {
        if let Held::Keys(keys) = &mut self.held {
            keys.press(&command, flight.rocket(), flight.config(), f64::from(KEY_TICKS) * TICK_S);
            self.next_plan_tick = flight.tick() + KEY_TICKS;
            return;
        }
        self.held = match command.side {
            SteerCommand::Push(push) => Held::Steady(Controls::new(command.throttle, push)),
            SteerCommand::Lean(lean) => {
                Held::Turning { throttle: Controls::new(command.throttle, 0.0), lean }
            }
        };
        self.next_plan_tick = flight.tick() + command.ticks;
    }

    #[inline]
    pub fn controls(&self, flight: &Flight) -> Controls {
        match &self.held {
            Held::Steady(controls) => *controls,
            Held::Turning { throttle, lean } => {
                throttle.with_steer(steer_to(*lean, flight.rocket(), &flight.config().rocket))
            }
            Held::Keys(keys) => keys.player_input.controls(flight),
        }
    }
}

/// Flies a command with keys that are only on or off. Each key is pulsed so that its average matches the command: the
/// rounding error of one press is carried into the next.
#[derive(Clone, Copy, Debug, Default)]
struct Keys {
    player_input: PlayerInput,
    thrust_owed: f64,
    steer_owed: f64,
}

impl Keys {
    /// Chooses the keys to hold for the next `hold` seconds.
    fn press(&mut self, command: &EngineCommand, rocket: &Rocket, config: &Constants, hold: f64) {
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
                // Measure the error from where the turn would stop if the key were released now, and compare it with
                // how much farther one more press would turn the rocket.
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
