//! Gamepads, read once a frame. Every pad that is plugged in works at the same time.

use std::collections::{BTreeMap, HashMap};

/// Shares of full travel.
const STICK_DEAD_ZONE: f32 = 0.15;
const TRIGGER_DEAD_ZONE: f32 = 0.04;
/// A control counts as pressed from the first share of its travel until it falls back below the second.
const PRESS: f32 = 0.6;
const RELEASE: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum PadButton {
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
    const ALL: [Self; 12] = {
        use PadButton::*;
        [South, East, West, North, Start, Select, LeftBumper, RightBumper, Up, Down, Left, Right]
    };

    pub(super) fn label(self) -> &'static str {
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
pub(super) struct PadFrame {
    /// The right trigger, from 0 to 1. Holding South gives 1.
    pub throttle: f32,
    /// The left stick or the d-pad, without the dead zone. Right and up are positive.
    pub stick: [f32; 2],
    /// The left trigger is held.
    pub cut: bool,
    /// Each press since the last frame, in order. The stick presses the four directions too.
    pub pressed: Vec<PadButton>,
    /// A pad that was in use has gone since the last frame.
    pub unplugged: bool,
}

pub(super) struct Gamepads {
    driver: driver::Driver,
    pads: Pads,
}

impl Gamepads {
    pub(super) fn new() -> Self {
        Self { driver: driver::Driver::open(), pads: Pads::new() }
    }

    pub(super) fn poll(&mut self) -> PadFrame {
        next_frame(&mut self.pads, self.driver.readings())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Control {
    Button(PadButton),
    StickX,
    StickY,
    LeftTrigger,
    RightTrigger,
    /// Reported once, when the pad goes.
    Unplugged,
}

/// A control of one pad has moved to a new value.
#[derive(Clone, Copy, Debug)]
struct Reading {
    pad: usize,
    control: Control,
    value: f32,
}

/// The pads that have been touched, by the driver's number.
type Pads = BTreeMap<usize, Pad>;

#[derive(Default)]
struct Pad {
    values: HashMap<Control, f32>,
    held: [bool; PadButton::ALL.len()],
    cut: bool,
}

impl Pad {
    fn value(&self, control: Control) -> f32 {
        self.values.get(&control).copied().unwrap_or(0.0)
    }

    fn button(&self, button: PadButton) -> f32 {
        self.value(Control::Button(button))
    }

    fn set(&mut self, control: Control, value: f32, pressed: &mut Vec<PadButton>) {
        self.values.insert(control, value);
        self.cut = is_held(self.cut, self.value(Control::LeftTrigger));
        for (index, button) in PadButton::ALL.into_iter().enumerate() {
            let lean = match button {
                PadButton::Up => self.value(Control::StickY),
                PadButton::Down => -self.value(Control::StickY),
                PadButton::Left => -self.value(Control::StickX),
                PadButton::Right => self.value(Control::StickX),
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
        past_dead_zone(self.value(Control::RightTrigger), TRIGGER_DEAD_ZONE)
            .max(self.button(PadButton::South))
    }

    fn stick(&self) -> [f32; 2] {
        // Each axis has its own dead zone, so that pushing up does not also steer a little.
        let axis = |stick, less, more| {
            past_dead_zone(self.value(stick), STICK_DEAD_ZONE) + self.button(more) - self.button(less)
        };
        [
            axis(Control::StickX, PadButton::Left, PadButton::Right),
            axis(Control::StickY, PadButton::Down, PadButton::Up),
        ]
    }
}

fn is_held(was_held: bool, travel: f32) -> bool {
    travel >= if was_held { RELEASE } else { PRESS }
}

fn past_dead_zone(travel: f32, dead_zone: f32) -> f32 {
    ((travel.abs() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0).copysign(travel)
}

fn next_frame(pads: &mut Pads, readings: impl IntoIterator<Item = Reading>) -> PadFrame {
    let mut frame = PadFrame::default();
    for Reading { pad, control, value } in readings {
        if control == Control::Unplugged {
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

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod driver {
    use gilrs::{Axis, Button, Event, EventType, Gilrs, GilrsBuilder};

    use super::{Control, PadButton, Reading};

    pub(super) struct Driver(Option<Gilrs>);

    impl Driver {
        pub(super) fn open() -> Self {
            Self(GilrsBuilder::new().with_force_feedback(false).build().ok())
        }

        pub(super) fn readings(&mut self) -> impl Iterator<Item = Reading> {
            std::iter::from_fn(|| self.0.as_mut()?.next_event()).filter_map(reading)
        }
    }

    fn reading(event: Event) -> Option<Reading> {
        let (control, value) = match event.event {
            // Sent for plain buttons too, after each press and release.
            EventType::ButtonChanged(button, value, _) => (control(button)?, value),
            EventType::AxisChanged(Axis::LeftStickX, value, _) => (Control::StickX, value),
            EventType::AxisChanged(Axis::LeftStickY, value, _) => (Control::StickY, value),
            EventType::Disconnected => (Control::Unplugged, 1.0),
            _ => return None,
        };
        Some(Reading { pad: event.id.into(), control, value })
    }

    fn control(button: Button) -> Option<Control> {
        Some(Control::Button(match button {
            Button::LeftTrigger2 => return Some(Control::LeftTrigger),
            Button::RightTrigger2 => return Some(Control::RightTrigger),
            Button::South => PadButton::South,
            Button::East => PadButton::East,
            Button::West => PadButton::West,
            Button::North => PadButton::North,
            Button::Start => PadButton::Start,
            Button::Select => PadButton::Select,
            Button::LeftTrigger => PadButton::LeftBumper,
            Button::RightTrigger => PadButton::RightBumper,
            Button::DPadUp => PadButton::Up,
            Button::DPadDown => PadButton::Down,
            Button::DPadLeft => PadButton::Left,
            Button::DPadRight => PadButton::Right,
            _ => return None,
        }))
    }
}

/// Linux without the `gamepad` feature sees no pads.
#[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
mod driver {
    pub(super) struct Driver;

    impl Driver {
        pub(super) fn open() -> Self {
            Self
        }

        pub(super) fn readings(&mut self) -> impl Iterator<Item = super::Reading> {
            std::iter::empty()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Control::*;
    use super::PadButton::*;
    use super::*;

    fn feed(pads: &mut Pads, pad: usize, moves: &[(Control, f32)]) -> PadFrame {
        next_frame(pads, moves.iter().map(|&(control, value)| Reading { pad, control, value }))
    }

    fn after(moves: &[(Control, f32)]) -> PadFrame {
        feed(&mut Pads::new(), 0, moves)
    }

    #[test]
    fn the_trigger_is_an_analogue_throttle_and_south_is_a_full_one() {
        assert!((after(&[(RightTrigger, 0.52)]).throttle - 0.5).abs() < 1e-6);
        assert_eq!(after(&[(RightTrigger, 1.0)]).throttle, 1.0);
        assert_eq!(after(&[(RightTrigger, 0.3), (Button(South), 1.0)]).throttle, 1.0);
    }

    #[test]
    fn a_worn_pad_at_rest_does_nothing() {
        let rest =
            [(StickX, 0.12), (StickY, -0.1), (RightTrigger, 0.03), (LeftTrigger, 0.2), (StickX, f32::NAN)];
        assert_eq!(after(&rest), PadFrame::default());
    }

    #[test]
    fn the_stick_grows_from_the_dead_zone_to_one() {
        assert!((0.001..0.02).contains(&after(&[(StickX, 0.16)]).stick[0]));
        assert_eq!(after(&[(StickX, -1.0), (StickY, 0.1)]).stick, [-1.0, 0.0]);
        assert_eq!(after(&[(Button(Left), 1.0), (Button(Up), 1.0), (StickY, 1.0)]).stick, [-1.0, 1.0]);
    }

    #[test]
    fn a_tap_within_a_frame_counts_once_and_a_hold_does_not_repeat() {
        for button in PadButton::ALL {
            let mut pads = Pads::new();
            assert_eq!(feed(&mut pads, 0, &[(Button(button), 1.0), (Button(button), 0.0)]).pressed, [button]);
            assert_eq!(feed(&mut pads, 0, &[(Button(button), 1.0)]).pressed, [button]);
            assert_eq!(feed(&mut pads, 0, &[(RightTrigger, 0.5)]).pressed, []);
        }
    }

    #[test]
    fn a_trembling_stick_presses_once_until_it_comes_back() {
        let path = [0.5, 0.65, 0.55, 0.7, 0.4, 0.9, 0.2, 0.8, -0.8].map(|lean| (StickY, lean));
        assert_eq!(after(&path).pressed, [Up, Up, Down]);
        assert_eq!(after(&[(StickX, -1.0), (StickX, 1.0)]).pressed, [Left, Right]);
    }

    #[test]
    fn unplugging_releases_everything_and_is_told_once() {
        let mut pads = Pads::new();
        feed(&mut pads, 0, &[(RightTrigger, 1.0), (LeftTrigger, 1.0), (StickX, 1.0)]);
        let held = PadFrame { throttle: 1.0, stick: [1.0, 0.0], cut: true, ..PadFrame::default() };
        assert_eq!(feed(&mut pads, 0, &[]), held);
        assert_eq!(
            feed(&mut pads, 0, &[(Unplugged, 1.0)]),
            PadFrame { unplugged: true, ..PadFrame::default() }
        );
        assert_eq!(feed(&mut pads, 0, &[]), PadFrame::default());
    }

    #[test]
    fn a_second_pad_does_not_disturb_the_first() {
        let mut pads = Pads::new();
        feed(&mut pads, 0, &[(RightTrigger, 1.0)]);
        assert!(!feed(&mut pads, 1, &[(Unplugged, 1.0)]).unplugged);
        assert_eq!(feed(&mut pads, 1, &[(RightTrigger, 0.0)]).throttle, 1.0);
    }
}
