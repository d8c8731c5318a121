//! Turns the player's keys, gamepad and mouse into each tick's controls, with any assists that they have asked for.

use crate::app::input::{Button, Input};
use crate::config::Steering;
use crate::files::{Action, FULL_SPEED, Settings};
use crate::flight::{Controls, Flight, PlayerInput};
use crate::pilot::assist::{HeightHold, steer_to_lean};

/// The pointer steers fully at this distance to the side of the craft, and not at all within `POINTER_SLACK`, in points.
pub(crate) const POINTER_REACH: f32 = 170.0;
const POINTER_SLACK: f32 = 12.0;
/// The lean that the pointer asks for at full reach, in degrees.
const POINTER_LEAN: f64 = 80.0;

/// The assists that are switched on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Assists {
    /// The flight's seconds in each real second.
    pub speed: f32,
    pub strong_hull: bool,
    pub self_levelling: bool,
    pub hold_height: bool,
}

impl Assists {
    pub const NONE: Self = Self { speed: 1.0, strong_hull: false, self_levelling: false, hold_height: false };

    pub fn of(settings: &Settings) -> Self {
        let &Settings { game_speed, strong_hull, self_levelling, hold_height, .. } = settings;
        Self {
            speed: f32::from(game_speed) / f32::from(FULL_SPEED),
            strong_hull,
            self_levelling,
            hold_height,
        }
    }
}

#[derive(Default)]
pub(super) struct Hands {
    held: PlayerInput,
    /// Presses that no tick has used yet. They are kept so that a tap between two ticks is not lost.
    taps: PlayerInput,
    /// How far the pointer asks to steer, from -1 to 1, while the mouse flies.
    pointer: Option<f64>,
    levels_itself: bool,
    hold: Option<HeightHold>,
    /// Whether an assist worked the controls in the last tick.
    pub was_assisted: bool,
}

impl Hands {
    /// Reads a frame's input.
    pub fn read(&mut self, input: &Input, flight: &Flight, assists: Assists, craft_x: f32) {
        (self.held, self.taps) = (input.player_input(), either(input.taps(), self.taps));
        self.pointer = input.flies_by_mouse().then(|| {
            let offset = input.mouse.at.x - craft_x;
            let push = (offset.abs() - POINTER_SLACK) / (POINTER_REACH - POINTER_SLACK);
            input.pad_settings.response(push.clamp(0.0, 1.0).copysign(offset)).into()
        });
        self.levels_itself = assists.self_levelling;
        let holds =
            assists.hold_height && self.holds_height() != input.pressed(Button::Bound(Action::HoldHeight));
        self.hold = holds.then(|| self.hold.unwrap_or(HeightHold::new(flight)));
    }

    pub fn holds_height(&self) -> bool {
        self.hold.is_some()
    }

    pub fn controls(&mut self, flight: &Flight) -> Controls {
        let keys = either(self.held, std::mem::take(&mut self.taps));
        let tilts = flight.config().rocket.steering == Steering::Tilt;
        let levelling = (self.levels_itself && tilts && keys.steer == 0.0 && self.pointer.is_none())
            .then(|| steer_to_lean(flight, 0.0))
            .filter(|&steer| steer != 0.0);
        let pointed =
            self.pointer.map(|push| if tilts { steer_to_lean(flight, POINTER_LEAN * push) } else { push });
        let steer = pointed.or(levelling).unwrap_or(keys.steer);
        let holding = self.hold.as_mut().and_then(|hold| hold.throttle(flight, keys));
        self.was_assisted = levelling.is_some() || holding.is_some();
        holding.map_or_else(
            || PlayerInput { steer, ..keys }.controls(flight),
            |throttle| Controls::new(throttle, steer),
        )
    }
}

/// Takes each control from `first`, or from `second` if `first` does not use it.
fn either(first: PlayerInput, second: PlayerInput) -> PlayerInput {
    let steer = if first.steer == 0.0 { second.steer } else { first.steer };
    PlayerInput { thrust: first.thrust.max(second.thrust), steer, cut: first.cut || second.cut }
}
