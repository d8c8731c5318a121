//! The gamepad buttons, and how the readings of all pads combine into one frame's input.

use std::collections::{BTreeMap, HashMap};

/// The dead zones, as fractions of full travel.
const STICK_DEAD_ZONE: f32 = 0.15;
const TRIGGER_DEAD_ZONE: f32 = 0.04;
/// A control counts as pressed once its travel reaches the fraction `PRESS`, and until it falls below `RELEASE`.
const PRESS: f32 = 0.6;
const RELEASE: f32 = 0.35;

/// A gamepad's buttons. The four face buttons are named by their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PadButton {
    South,
    East,
    West,
    North,
    Start,
    Select,
    LeftBumper,
    RightBumper,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    pub(super) const ALL: [Self; 12] = {
        use PadButton::*;
        [South, East, West, North, Start, Select, LeftBumper, RightBumper, Up, Down, Left, Right]
    };

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::South => "A",
            Self::East => "B",
            Self::West => "X",
            Self::North => "Y",
            Self::Start => "Start",
            Self::Select => "Select",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PadFrame {
    /// The right trigger, from 0 to 1. Holding South gives 1.
    pub throttle: f32,
    /// The left stick or the d-pad, without the dead zone. Right and up are positive.
    pub stick: [f32; 2],
    /// The left trigger is held.
    pub cut: bool,
    /// Each press since the last frame, in order. The stick presses the four directions too.
    pub pressed: Vec<PadButton>,
    /// Whether a pad that was in use has been unplugged since the last frame.
    pub unplugged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum PadControl {
    Button(PadButton),
    StickX,
    StickY,
    LeftTrigger,
    RightTrigger,
    /// Reported once, when the pad is unplugged.
    Unplugged,
}

/// A control of one pad has moved to a new value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub pad: usize,
    pub control: PadControl,
    pub value: f32,
}

/// The pads that have been used, by the driver's id for each.
pub(super) type Pads = BTreeMap<usize, GamepadState>;

#[derive(Default)]
pub(super) struct GamepadState {
    values: HashMap<PadControl, f32>,
    held: [bool; PadButton::ALL.len()],
    cut: bool,
}

impl GamepadState {
    fn value(&self, control: PadControl) -> f32 {
        self.values.get(&control).copied().unwrap_or(0.0)
    }

    fn button(&self, button: PadButton) -> f32 {
        self.value(PadControl::Button(button))
    }

    fn set(&mut self, control: PadControl, value: f32, pressed: &mut Vec<PadButton>) {
        self.values.insert(control, value);
        self.cut = is_held(self.cut, self.value(PadControl::LeftTrigger));
        for (index, button) in PadButton::ALL.into_iter().enumerate() {
            let lean = match button {
                PadButton::Up => self.value(PadControl::StickY),
                PadButton::Down => -self.value(PadControl::StickY),
                PadButton::Left => -self.value(PadControl::StickX),
                PadButton::Right => self.value(PadControl::StickX),
                _ => 0.0,
            };
            let held = is_held(self.held[index], self.button(button).max(lean));
            if held && !self.held[index] {
                pressed.push(button);
            }
            self.held[index] = held;
        }
    }

    fn throttle(&self) -> f32 {
        past_dead_zone(self.value(PadControl::RightTrigger), TRIGGER_DEAD_ZONE)
            .max(self.button(PadButton::South))
    }

    fn stick(&self) -> [f32; 2] {
        // Each axis has its own dead zone, so that pushing up does not also steer a little.
        let axis = |stick, less, more| {
            past_dead_zone(self.value(stick), STICK_DEAD_ZONE) + self.button(more) - self.button(less)
        };
        [
            axis(PadControl::StickX, PadButton::Left, PadButton::Right),
            axis(PadControl::StickY, PadButton::Down, PadButton::Up),
        ]
    }
}

fn is_held(was_held: bool, travel: f32) -> bool {
    travel >= if was_held { RELEASE } else { PRESS }
}

fn past_dead_zone(travel: f32, dead_zone: f32) -> f32 {
    ((travel.abs() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0).copysign(travel)
}

pub(super) fn next_frame(pads: &mut Pads, readings: impl IntoIterator<Item = Reading>) -> PadFrame {
    let mut frame = PadFrame::default();
    for Reading { pad, control, value } in readings {
        if control == PadControl::Unplugged {
            frame.unplugged |= pads.remove(&pad).is_some();
        } else if value.is_finite() {
            pads.entry(pad).or_default().set(control, value, &mut frame.pressed);
        }
    }
    for pad in pads.values() {
        frame.throttle = frame.throttle.max(pad.throttle());
        frame.cut |= pad.cut;
        for (sum, lean) in frame.stick.iter_mut().zip(pad.stick()) {
            *sum = (*sum + lean).clamp(-1.0, 1.0);
        }
    }
    frame
}
