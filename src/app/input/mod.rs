//! What the player did in one frame, whatever they did it with.

mod button;
mod mouse;

use button::PASTE_KEYS;
pub(super) use button::{Button, chord, key_label};
pub(super) use mouse::{Hotspot, Mouse, Target};

use super::gamepad::{PadButton, PadFrame};
use crate::flight::PlayerInput;
use crate::store::{Action, Bindings};

/// The name of every key that the graphics library has no name for.
pub(super) const UNNAMED_KEY: &str = "Unknown";

/// A file that was dropped on the window. The graphics library has read it.
#[derive(Clone, Debug)]
pub(crate) struct DroppedFile {
    pub path: std::path::PathBuf,
    pub bytes: Vec<u8>,
}

/// As they were at the last key event.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
}

impl Modifiers {
    /// The key's own name, and that of its chord, since the modifiers may be up again by the end of the frame.
    fn names_of(self, key: &str) -> impl Iterator<Item = String> + use<> {
        let start = if self.shift { chord!("Shift+") } else { chord!("") };
        [key.to_owned()].into_iter().chain(self.command.then(|| format!("{start}{key}")))
    }
}

/// Keys go by name, as in the settings.
#[derive(Clone, Debug, Default)]
pub(super) struct Input {
    pub bindings: Bindings,
    /// The buttons whose keys the screen on show needs for itself.
    pub reserved: &'static [Button],
    /// The characters that were typed, for a text field.
    pub typed: String,
    pub modifiers: Modifiers,
    /// Onto the window. It waits here until a menu takes it.
    pub dropped: Option<DroppedFile>,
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
        self.typed.clear();
        self.pressed.clear();
        self.repeated.clear();
        self.mouse = Mouse { moved: false, clicked: false, right_clicked: false, wheel: 0.0, ..self.mouse };
        (self.mouse.pressed_at, self.mouse.released_at) = (None, None);
        self.on_pad |= !pad.pressed.is_empty() || pad.throttle > 0.0;
        self.interrupted = pad.unplugged;
        self.pad = pad;
    }

    /// A key that is already held is repeating, whatever the system calls it.
    pub fn key_down(&mut self, key: &str) {
        (self.on_pad, self.unfocused) = (false, false);
        if self.held.iter().any(|held| held == key) {
            if self.repeating.as_deref() == Some(key) {
                self.repeated.extend(self.modifiers.names_of(key));
            }
        } else {
            self.repeating = Some(key.into());
            self.held.push(key.into());
            self.pressed.extend(self.modifiers.names_of(key));
            if self.modifiers.shift && key == "Insert" {
                self.pressed.push(PASTE_KEYS.into());
            }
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
        (self.mouse.is_down, self.modifiers) = (false, Modifiers::default());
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
        let at = mouse.pressed_at.unwrap_or(mouse.at);
        mouse.over = hotspots.iter().rfind(|hotspot| hotspot.area.contains(at)).copied();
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
    pub fn dragged(&self, slider: usize) -> Option<f32> {
        let area = self.mouse.grabbed.filter(|hotspot| hotspot.target == Target::Slider(slider))?.area;
        let at = self.mouse.released_at.filter(|_| !self.mouse.is_down).unwrap_or(self.mouse.at);
        Some(((at.x - area.x) / area.w).clamp(0.0, 1.0))
    }

    /// Whether a key was pressed or has repeated, whatever it is bound to.
    pub fn key_nudged(&self, key: &str) -> bool {
        self.pressed.iter().chain(&self.repeated).any(|nudged| nudged == key)
    }

    pub fn any_key(&self) -> Option<&str> {
        self.pressed.first().map(String::as_str)
    }

    pub fn is_idle(&self) -> bool {
        let Mouse { moved, clicked, right_clicked, wheel, .. } = self.mouse;
        let keys = self.pressed.len() + self.repeated.len() + self.typed.len() + self.pad.pressed.len();
        keys == 0 && !moved && !clicked && !right_clicked && wheel == 0.0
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
            (false, Button::Bound(action)) => {
                self.bindings.of(action).iter().find(|key| self.means(key, button)).map(|key| key_label(key))
            }
            (false, _) => {
                button.fixed_keys().iter().find(|key| self.means(key, button)).map(|key| key_label(key))
            }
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
        keys.iter().any(|key| self.means(key, button))
    }

    /// Whether a key presses a button on the screen that is on show. No key presses two that are in use together.
    fn means(&self, key: &str, button: Button) -> bool {
        let presses =
            |button: &Button| button.fixed_keys().iter().any(|fixed| fixed.eq_ignore_ascii_case(key));
        let bound = self.bindings.action(key);
        match button {
            Button::Bound(action) if bound != Some(action) => false,
            Button::Bound(action) if action.is_for_flying() => true,
            Button::Bound(action) if presses(&Button::Back) => action == Action::Pause,
            Button::Bound(_) => !self.reserved.iter().any(presses),
            _ if Button::SHORTCUTS.iter().any(|&(shortcut, _)| shortcut == button) => {
                presses(&button) && bound.is_none_or(Action::is_for_flying)
            }
            _ => presses(&button),
        }
    }
}
