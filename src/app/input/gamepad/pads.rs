//! How the readings of all gamepads combine into one frame's input.

use std::collections::{BTreeMap, HashMap};

use crate::files::{Action, PadBindings, PadButton, Settings};

/// A trigger's dead zone, as a fraction of full travel.
const TRIGGER_DEAD_ZONE: f32 = 0.04;
/// A control counts as pressed once its travel reaches the fraction `PRESS`, and until it falls below `RELEASE`.
const PRESS: f32 = 0.6;
const RELEASE: f32 = 0.35;

/// The settings that decide what a gamepad's readings mean.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PadSettings {
    pub buttons: PadBindings,
    /// The stick's dead zone, as a fraction of full travel.
    dead_zone: f32,
    /// The stick's travel is raised to this power, so that a small push does more or less and a full push the same.
    curve: f32,
}

impl PadSettings {
    pub fn of(settings: &Settings) -> Self {
        Self {
            buttons: settings.buttons.clone(),
            dead_zone: f32::from(settings.stick_dead_zone) / 100.0,
            curve: 100.0 / f32::from(settings.sensitivity),
        }
    }

    /// How much a push of the stick or the pointer steers. Both are from -1 to 1.
    pub fn response(&self, push: f32) -> f32 {
        push.abs().powf(self.curve).copysign(push)
    }
}

impl Default for PadSettings {
    fn default() -> Self {
        Self::of(&Settings::default())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PadFrame {
    /// How far the thrust button is pressed, from 0 to 1. South gives thrust too, unless an action has it.
    pub throttle: f32,
    /// The left stick or the d-pad, without the dead zone. Right and up are positive.
    pub stick: [f32; 2],
    /// Whether the cut button is held.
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
}

/// Whether Steam has asked games to ignore a device, because it offers a virtual pad in its place. `ignored` and
/// `only` are the lists that it sets for SDL, such as `0x054c/0x05c4,0x045e/0x02d1`.
#[cfg(any(feature = "gamepad", not(target_os = "linux"), test))]
pub(super) fn is_ignored([vendor, product]: [u16; 2], ignored: &str, only: &str) -> bool {
    let is_in = |list: &str| list.to_lowercase().contains(&format!("{vendor:#06x}/{product:#06x}"));
    if only.is_empty() { is_in(ignored) } else { !is_in(only) }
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

    fn throttle(&self, buttons: &PadBindings) -> f32 {
        let spare = Some(PadButton::South).filter(|&south| buttons.action(south).is_none());
        let travel = buttons.of(Action::Thrust).into_iter().chain(spare).map(|button| self.button(button));
        past_dead_zone(travel.fold(0.0, f32::max), TRIGGER_DEAD_ZONE)
    }

    fn stick(&self, settings: &PadSettings) -> [f32; 2] {
        // Each axis has its own dead zone, so that pushing up does not also steer a little.
        let axis = |stick, less, more| {
            settings.response(past_dead_zone(self.value(stick), settings.dead_zone)) + self.button(more)
                - self.button(less)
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

pub(super) fn next_frame(
    pads: &mut Pads,
    readings: impl IntoIterator<Item = Reading>,
    settings: &PadSettings,
) -> PadFrame {
    let mut frame = PadFrame::default();
    for Reading { pad, control, value } in readings {
        if control == PadControl::Unplugged {
            frame.unplugged |= pads.remove(&pad).is_some();
        } else if value.is_finite() {
            pads.entry(pad).or_default().set(control, value, &mut frame.pressed);
        }
    }
    for pad in pads.values() {
        frame.throttle = frame.throttle.max(pad.throttle(&settings.buttons));
        frame.cut |= settings.buttons.of(Action::Cut).is_some_and(|button| pad.held[button as usize]);
        // The stick that is pushed furthest counts, since one pad can show up as two devices.
        for (most, lean) in frame.stick.iter_mut().zip(pad.stick(settings)) {
            *most = if lean.abs() > most.abs() { lean.clamp(-1.0, 1.0) } else { *most };
        }
    }
    frame
}
