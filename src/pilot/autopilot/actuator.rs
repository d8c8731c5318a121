//! Holds a command until the next plan, and turns it into the controls of each tick.

use super::attitude::steer_to;
use super::command::{EngineCommand, SteerCommand};
use super::keys::Keys;
use crate::flight::{Controls, Flight, TICK_S, TICKS_PER_SECOND};

/// Ticks for which a key stays as it is: 50 ms.
const KEY_TICKS: u32 = TICKS_PER_SECOND / 20;

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct Actuator {
    held: Held,
    next_plan_tick: u32,
}

#[derive(Clone, Copy, Debug)]
enum Held {
    Steady(Controls),
    /// A throttle, and a tilt to turn to, degrees.
    Turning {
        throttle: Controls,
        lean: f64,
    },
    Keys(Keys),
}

impl Actuator {
    /// With any throttle and any steering.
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
