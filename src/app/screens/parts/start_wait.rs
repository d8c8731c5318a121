//! The wait before a mission that starts in mid-air, so that the player can read its briefing and find the keys.

use crate::app::input::{Button, Input};
use crate::flight::{Flight, PlayerInput};

/// The wait is `MIN_S` seconds, plus the time to read the briefing at `LETTERS_PER_S`, up to `MAX_S` seconds.
const MIN_S: f32 = 3.0;
const LETTERS_PER_S: f32 = 20.0;
const MAX_S: f32 = 9.0;

#[derive(Default)]
pub(crate) struct StartWait {
    /// The time left to wait, in seconds.
    left: f32,
}

impl StartWait {
    /// Works out the wait for a flight. A plain config gets none, because whoever wrote it knows what is coming.
    pub fn new(flight: &Flight, is_mission: bool) -> Self {
        let mission = &flight.config().mission;
        let is_briefed = is_mission || mission.title().is_some() || mission.briefing.is_some();
        if !is_briefed || flight.world().has_boost() || flight.rocket().standing.is_some() {
            return Self::default();
        }
        let letters = mission.briefing.as_ref().map_or(0, |briefing| briefing.chars().count());
        Self { left: (MIN_S + letters as f32 / LETTERS_PER_S).min(MAX_S) }
    }

    pub fn shorten_to(&mut self, seconds: f32) {
        self.left = self.left.min(seconds);
    }

    /// Whether there is still time to show the whole world, before the camera must close in.
    pub fn is_early(&self) -> bool {
        self.left > MIN_S
    }

    /// The whole seconds left, or `None` once the wait is over.
    pub fn count(&self) -> Option<u32> {
        (self.left > 0.0).then(|| self.left.ceil() as u32)
    }

    /// Counts down by `dt` seconds. Enter or any flight key ends the wait at once.
    pub fn update(&mut self, input: &Input, dt: f32) {
        let is_ready = input.pressed(Button::Confirm) || input.taps() != PlayerInput::default();
        self.left = if is_ready { 0.0 } else { self.left - dt };
    }
}
