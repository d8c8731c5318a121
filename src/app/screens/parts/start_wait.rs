//! Holds the whole world still before a start, so that nobody reads a briefing or finds the keys on the clock.

use crate::app::input::{Button, Input};
use crate::files::Action;
use crate::flight::{Flight, PlayerInput};

/// A retry gives the player the controls after this many seconds, which is just enough to see the craft.
pub(crate) const RETRY_LEAD_S: f32 = 0.4;
/// A mission opens on its whole world for this many seconds, before the camera closes in.
const OVERVIEW_S: f32 = 2.5;
/// A control that is already held starts the flight after this many seconds. The gamepad button that chose the
/// mission is also its thrust, and has been let go by then.
const RELEASE_S: f32 = 0.35;

#[derive(Clone, Copy, Default)]
pub(crate) struct StartWait {
    /// The seconds waited so far, or `None` once the wait is over.
    waited_s: Option<f32>,
    /// The wait ends by itself after this many seconds, if it has a limit.
    limit_s: Option<f32>,
    has_overview: bool,
    /// Whether the engine has only so many starts, so that the key that begins the flight must not use one.
    saves_ignition: bool,
    /// Whether the thrust key has been pressed to begin such a flight, which then begins when the key is let go.
    is_armed: bool,
}

impl StartWait {
    /// Waits for the player, however long that takes.
    pub const FOR_A_KEY: Self = Self {
        waited_s: Some(0.0),
        limit_s: None,
        has_overview: false,
        saves_ignition: false,
        is_armed: false,
    };

    /// The wait before a first try. A start in mid-air with nothing to read has none, because whoever wrote the
    /// config knows what is coming.
    pub fn first(flight: &Flight, is_briefed: bool) -> Self {
        let waits = !flight.world().has_boost() && (is_briefed || flight.rocket().standing.is_some());
        let saves_ignition = flight.rocket().ignitions_left.is_some() && flight.rocket().standing.is_none();
        if waits {
            Self { has_overview: is_briefed, saves_ignition, ..Self::FOR_A_KEY }
        } else {
            Self::default()
        }
    }

    /// Cuts the wait short for a retry. In mid-air the best first move may be to do nothing, so that wait ends by itself.
    pub fn hurried(self, flight: &Flight) -> Self {
        Self {
            limit_s: flight.rocket().standing.is_none().then_some(RETRY_LEAD_S),
            has_overview: false,
            saves_ignition: false,
            ..self
        }
    }

    pub fn is_on(&self) -> bool {
        self.waited_s.is_some()
    }

    pub fn needs_a_key(&self) -> bool {
        self.is_on() && self.limit_s.is_none()
    }

    pub fn shows_whole_world(&self) -> bool {
        self.has_overview && self.waited_s.is_some_and(|waited_s| waited_s < OVERVIEW_S)
    }

    /// Waits for `dt` more seconds. Enter or any flight control ends the wait.
    pub fn update(&mut self, input: &Input, dt: f32) {
        let is_idle = |controls: PlayerInput| controls == PlayerInput::default();
        if self.saves_ignition && input.taps().thrust.max(input.player_input().thrust) > 0.0 {
            self.is_armed |= input.taps().thrust > 0.0 || self.waited_s >= Some(RELEASE_S);
            self.waited_s = self.waited_s.map(|waited_s| waited_s + dt);
            return;
        }
        self.waited_s = self.waited_s.map(|waited_s| waited_s + dt).filter(|&waited_s| {
            !self.is_armed
                && !input.pressed(Button::Confirm)
                && !input.pressed(Button::Bound(Action::HoldHeight))
                && is_idle(input.taps())
                && (waited_s < RELEASE_S || is_idle(input.player_input()))
                && self.limit_s.is_none_or(|limit_s| waited_s < limit_s)
        });
    }
}
