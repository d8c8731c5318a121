//! Holds a command until the next plan, and turns it into the controls of each tick.

use super::command::Command;
use super::keys::Keys;
use crate::flight::{Controls, Flight, TICK_S, TICKS_PER_SECOND};

/// Ticks for which a key stays as it is: 50 ms.
const KEY_TICKS: u32 = TICKS_PER_SECOND / 20;

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct Actuator {
    command: Command,
    next_plan_tick: u32,
    keys: Option<Keys>,
}

impl Actuator {
    /// With any throttle and any steering.
    pub const ANALOGUE: Self = Self { command: Command::NONE, next_plan_tick: 0, keys: None };

    pub fn on_keys() -> Self {
        Self { keys: Some(Keys::default()), ..Self::ANALOGUE }
    }

    /// Whether it is time for another plan.
    #[inline]
    pub fn is_due(&self, flight: &Flight) -> bool {
        flight.tick() >= self.next_plan_tick
    }

    #[inline]
    pub fn take(&mut self, command: Command, flight: &Flight) {
        self.command = command;
        let ticks = match &mut self.keys {
            Some(keys) => {
                keys.press(&command, flight.rocket(), flight.config(), f64::from(KEY_TICKS) * TICK_S);
                KEY_TICKS
            }
            None => command.ticks,
        };
        self.next_plan_tick = flight.tick() + ticks;
    }

    #[inline]
    pub fn controls(&self, flight: &Flight) -> Controls {
        match &self.keys {
            Some(keys) => keys.player_input.controls(flight),
            None => self.command.controls(flight.rocket(), flight.config()),
        }
    }
}
