//! What the player did in one frame, whatever they did it with.

use super::gamepad::{PadButton, PadFrame};
use super::paint::{Rect, Vec2};
use crate::flight::PlayerInput;
use crate::store::{Action, Bindings};

/// Something that can be pressed: by key, on a gamepad, or by clicking its hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Confirm,
    Back,
    /// A screen's second choice.
    Alternate,
    Up,
    Down,
    Left,
    Right,
    TakeOver,
    ShowSave,
    Watch,
    Race,
    SwitchAir,
    /// One whose keys the player chooses.
    Bound(Action),
}

impl Button {
    fn fixed_keys(self) -> &'static [&'static str] {
        match self {
            Self::Confirm => &["Enter", "KpEnter"],
            Self::Back => &["Escape"],
            Self::Alternate => &["Space"],
            Self::Up => &["Up"],
            Self::Down => &["Down"],
            Self::Left => &["Left"],
            Self::Right => &["Right"],
            Self::TakeOver => &["T"],
            Self::ShowSave => &["S"],
            Self::Watch => &["V"],
            Self::Race => &["G"],
            Self::SwitchAir => &["A"],
            Self::Bound(_) => &[],
        }
    }

    fn on_pad(self) -> Option<PadButton> {
        Some(match self {
            Self::Confirm => PadButton::South,
            Self::Back => PadButton::East,
            Self::Alternate | Self::TakeOver => PadButton::West,
            Self::ShowSave | Self::Race | Self::Bound(Action::Autopilot) => PadButton::North,
            Self::SwitchAir => PadButton::North,
            Self::Up => PadButton::Up,
            Self::Down => PadButton::Down,
            Self::Left => PadButton::Left,
            Self::Right => PadButton::Right,
            Self::Watch | Self::Bound(Action::StepTick) => PadButton::Select,
            Self::Bound(Action::Retry) => PadButton::LeftBumper,
            Self::Bound(Action::NewFlight) => PadButton::RightBumper,
            Self::Bound(Action::Pause) => PadButton::Start,
            Self::Bound(_) => return None,
        })
    }
}

/// What a place in the picture means to the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Button(Button),
    /// A menu's item.
    Item(usize),
    /// A bar to drag along.
    Slider,
}

/// Drawing leaves these behind, so that a screen's layout is written once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hotspot {
    pub area: Rect,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mouse {
    /// In points.
    pub at: Vec2,
    pub moved: bool,
    pub clicked: bool,
    pub is_down: bool,
    /// Positive is away from the player.
    pub wheel: f32,
    pub over: Option<Hotspot>,
    /// What it was over when the button went down, for as long as it stays down.
    pub grabbed: Option<Hotspot>,
}

/// Keys go by name, as in the settings.
#[derive(Clone, Debug, Default)]
pub(super) struct Input {
    pub bindings: Bindings,
    pub mouse: Mouse,
    pub pad: PadFrame,
    /// The focus went, or a gamepad did, in this frame.
    pub interrupted: bool,
    pub unfocused: bool,
    /// Whether a gamepad was used last, so that hints should name its buttons.
    pub on_pad: bool,
    held: Vec<String>,
    pressed: Vec<String>,
    repeated: Vec<String>,
    /// The key whose repeats count: the last one pressed, on this screen.
    repeating: Option<String>,
}

impl Input {
    /// Forgets the last frame's presses, and keeps what is held.
    pub fn next_frame(&mut self, pad: PadFrame) {
        self.pressed.clear();
        self.repeated.clear();
        self.mouse = Mouse { moved: false, clicked: false, wheel: 0.0, ..self.mouse };
        self.on_pad |= !pad.pressed.is_empty() || pad.throttle > 0.0;
        self.interrupted = pad.unplugged;
        self.pad = pad;
    }

    /// A key that is already held is repeating, whatever the system calls it.
    pub fn key_down(&mut self, key: &str) {
        (self.on_pad, self.unfocused) = (false, false);
        if self.held.iter().any(|held| held == key) {
            self.repeated.extend(self.repeating.clone().filter(|repeating| repeating == key));
        } else {
            self.repeating = Some(key.into());
            self.held.push(key.into());
            self.pressed.push(key.into());
        }
    }

    /// So that a key still held from a flight does not run through the menu that follows.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub fn key_up(&mut self, key: &str) {
        self.held.retain(|held| held != key);
    }

    /// The releases will go to another window, so everything is released now.
    pub fn lose_focus(&mut self) {
        self.held.clear();
        self.mouse.is_down = false;
        (self.interrupted, self.unfocused) = (true, true);
    }

    /// X11 takes the focus and gives it straight back when a window under the pointer is first focused.
    /// A loss that is over within its own frame interrupts nothing.
    pub fn regain_focus(&mut self) {
        (self.interrupted, self.unfocused) = (self.pad.unplugged, false);
    }

    /// Finds what the mouse is over. Later hotspots lie on top.
    pub fn aim(&mut self, hotspots: &[Hotspot]) {
        let mouse = &mut self.mouse;
        mouse.over = hotspots.iter().rfind(|hotspot| hotspot.area.contains(mouse.at)).copied();
        mouse.grabbed = if mouse.clicked { mouse.over } else { mouse.grabbed.filter(|_| mouse.is_down) };
    }

    pub fn pressed(&self, button: Button) -> bool {
        let clicked = self.mouse.clicked && self.is_over(Target::Button(button));
        let on_pad = button.on_pad().is_some_and(|wanted| self.pad.pressed.contains(&wanted));
        clicked || on_pad || self.is_among(button, &self.pressed)
    }

    /// Pressed, or held long enough to repeat.
    pub fn nudged(&self, button: Button) -> bool {
        self.pressed(button) || self.is_among(button, &self.repeated)
    }

    /// -1, 0 or 1.
    pub fn nudge(&self, less: Button, more: Button) -> isize {
        isize::from(self.nudged(more)) - isize::from(self.nudged(less))
    }

    pub fn held(&self, button: Button) -> bool {
        self.is_among(button, &self.held)
    }

    pub fn is_over(&self, target: Target) -> bool {
        self.mouse.over.is_some_and(|hotspot| hotspot.target == target)
    }

    /// How far along a slider the mouse is dragging, from 0 to 1.
    pub fn dragged(&self) -> Option<f32> {
        let area = self.mouse.grabbed.filter(|hotspot| hotspot.target == Target::Slider)?.area;
        Some(((self.mouse.at.x - area.x) / area.w).clamp(0.0, 1.0))
    }

    pub fn any_key(&self) -> Option<&str> {
        self.pressed.first().map(String::as_str)
    }

    pub fn is_idle(&self) -> bool {
        self.pressed.is_empty() && self.pad.pressed.is_empty() && !self.mouse.moved && !self.mouse.clicked
    }

    /// The flight controls as they are held now.
    pub fn player_input(&self) -> PlayerInput {
        let keys = self.player_input_of(&self.held);
        PlayerInput {
            thrust: keys.thrust.max(self.pad.throttle.into()),
            steer: keys.steer + f64::from(self.pad.stick[0]),
            cut: keys.cut || self.pad.cut,
        }
    }

    /// The flight keys that went down in this frame, even if they came up again.
    pub fn taps(&self) -> PlayerInput {
        self.player_input_of(&self.pressed)
    }

    /// What a hint shows for a button, or `None` if the device in use has no such button.
    pub fn label(&self, button: Button) -> Option<&str> {
        match (self.on_pad, button) {
            (true, Button::Bound(Action::Thrust)) => Some("RT"),
            (true, Button::Bound(Action::Cut)) => Some("LT"),
            (true, Button::Bound(Action::Left)) => Some(PadButton::Left.label()),
            (true, Button::Bound(Action::Right)) => Some(PadButton::Right.label()),
            (true, _) => button.on_pad().map(PadButton::label),
            (false, Button::Bound(action)) => self.bindings.of(action).first().map(|key| key_label(key)),
            (false, _) => button.fixed_keys().first().map(|key| key_label(key)),
        }
    }

    fn player_input_of(&self, keys: &[String]) -> PlayerInput {
        let down = |action| self.is_among(Button::Bound(action), keys);
        PlayerInput {
            thrust: down(Action::Thrust).into(),
            steer: f64::from(down(Action::Right)) - f64::from(down(Action::Left)),
            cut: down(Action::Cut),
        }
    }

    fn is_among(&self, button: Button, keys: &[String]) -> bool {
        keys.iter().any(|key| match button {
            Button::Bound(action) => self.bindings.action(key) == Some(action),
            _ => button.fixed_keys().contains(&key.as_str()),
        })
    }
}

/// A key's name as it is printed on the key.
pub(super) fn key_label(key: &str) -> &str {
    match key {
        "Escape" => "Esc",
        _ => key.strip_prefix("Key").unwrap_or(key),
    }
}
