//! One frame's input from the keyboard, the mouse and any gamepads.

mod button;
pub(super) mod gamepad;
mod key;
mod layout;
mod mouse;
mod shortcut;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub(super) use button::Button;
#[cfg(unix)]
pub(super) use key::us_key;
pub(super) use key::{Key, key_name, key_named, unknown_keys};
pub(super) use layout::KeyboardLayout;
#[cfg(not(target_os = "macos"))]
pub(super) use layout::scan_codes;
pub(super) use mouse::{Hotspot, Mouse, Target};
use shortcut::KeyPress;
pub(super) use shortcut::{Modifiers, Shortcut};

use crate::files::{Action, Bindings};
use crate::flight::PlayerInput;
use gamepad::{PadButton, PadFrame};

#[derive(Clone, Debug, Default)]
pub(super) struct Input {
    pub bindings: Bindings,
    pub layout: KeyboardLayout,
    /// The buttons that the current screen uses itself. Their keys trigger no bound action, except for flight controls.
    pub reserved: &'static [Button],
    /// The characters that were typed, for a text field.
    pub typed: String,
    /// The modifier keys, as they were at the last key event.
    pub modifiers: Modifiers,
    /// A file dropped onto the window. It waits here until a menu takes it.
    pub dropped: Option<PathBuf>,
    pub mouse: Mouse,
    pub pad: PadFrame,
    /// Whether the window lost the focus, or a gamepad was unplugged, in this frame.
    pub interrupted: bool,
    pub unfocused: bool,
    /// Whether a gamepad was used last, so that hints should name its buttons.
    pub on_pad: bool,
    held: Vec<KeyPress>,
    pressed: Vec<KeyPress>,
    repeated: Vec<KeyPress>,
    /// The only key that may repeat, which is the last one pressed on the current screen.
    repeating: Option<Key>,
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

    /// Records a key press. If the key is already held, the press counts as a repeat, whatever the system reports.
    pub fn key_down(&mut self, key: Key) {
        if self.held.iter().any(|held| held.key == key) {
            return self.key_repeats(key);
        }
        self.hold(key);
        self.repeating = Some(key);
        self.pressed.push(KeyPress { key, modifiers: self.modifiers });
    }

    /// Records a key repeat. A repeat never counts as a new press, even for a key that went down while the window was
    /// unfocused.
    pub fn key_repeats(&mut self, key: Key) {
        self.hold(key);
        if self.repeating == Some(key) {
            self.repeated.push(KeyPress { key, modifiers: self.modifiers });
        }
    }

    fn hold(&mut self, key: Key) {
        (self.on_pad, self.unfocused) = (false, false);
        self.key_up(key);
        self.held.push(KeyPress::plain(key));
    }

    /// Ignores repeats until the next press, so that a key still held from a flight does not scroll the menu that
    /// follows.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub fn key_up(&mut self, key: Key) {
        self.held.retain(|held| held.key != key);
    }

    /// Releases every key and button now, because the real releases will go to another window.
    pub fn lose_focus(&mut self) {
        self.held.clear();
        (self.mouse.is_down, self.modifiers) = (false, Modifiers::default());
        (self.interrupted, self.unfocused) = (true, true);
    }

    /// Records that the focus is back. A loss within the same frame does not count as an interruption, because X11
    /// briefly takes the focus away when a window under the pointer is first focused.
    pub fn regain_focus(&mut self) {
        (self.interrupted, self.unfocused) = (self.pad.unplugged, false);
    }

    /// Finds what the mouse is over. Later hotspots lie on top.
    pub fn hit_test(&mut self, hotspots: &[Hotspot]) {
        let mouse = &mut self.mouse;
        let at = mouse.pressed_at.unwrap_or(mouse.at);
        mouse.over = hotspots.iter().rfind(|hotspot| hotspot.area.contains(at)).copied();
        mouse.grabbed = if mouse.clicked { mouse.over } else { mouse.grabbed.filter(|_| mouse.is_down) };
    }

    pub fn pressed(&self, button: Button) -> bool {
        let clicked = self.mouse.clicked && self.is_over(Target::Button(button));
        let on_pad = button.on_pad().is_some_and(|wanted| self.pad.pressed.contains(&wanted));
        clicked || on_pad || self.any_triggers(button, &self.pressed)
    }

    /// Whether the button was pressed, or has been held long enough to repeat.
    pub fn pressed_or_repeated(&self, button: Button) -> bool {
        self.pressed(button) || self.any_triggers(button, &self.repeated)
    }

    /// Returns -1 if `less` was pressed or repeated, 1 if `more` was, and 0 for both or neither.
    pub fn step_direction(&self, less: Button, more: Button) -> isize {
        isize::from(self.pressed_or_repeated(more)) - isize::from(self.pressed_or_repeated(less))
    }

    pub fn held(&self, button: Button) -> bool {
        self.any_triggers(button, &self.held)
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
    pub fn key_pressed_or_repeated(&self, shortcut: Shortcut) -> bool {
        self.pressed.iter().chain(&self.repeated).any(|&press| shortcut.matches(press, &self.layout))
    }

    pub fn any_key(&self) -> Option<Key> {
        self.pressed.first().map(|press| press.key)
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
            (false, Button::Bound(action)) if button.fixed_keys().is_empty() => {
                let mut keys = self.bindings.of(action).iter().filter_map(|name| key_named(name));
                keys.find(|&key| self.triggers(KeyPress::plain(key), button))
                    .map(|key| self.layout.label(key))
            }
            (false, _) => {
                let works = |key: &&Shortcut| !self.is_overridden(button, key.place(&self.layout));
                button.fixed_keys().iter().find(works).map(|key| key.label(&self.layout))
            }
        }
    }

    fn player_input_of(&self, keys: &[KeyPress]) -> PlayerInput {
        let down = |action| self.any_triggers(Button::Bound(action), keys);
        PlayerInput {
            thrust: down(Action::Thrust).into(),
            steer: f64::from(down(Action::Right)) - f64::from(down(Action::Left)),
            cut: down(Action::Cut),
        }
    }

    fn any_triggers(&self, button: Button, keys: &[KeyPress]) -> bool {
        keys.iter().any(|&press| self.triggers(press, button))
    }

    /// Whether a key press triggers `button` on the current screen. The rules ensure that one key never triggers two
    /// buttons that are in use together.
    fn triggers(&self, press: KeyPress, button: Button) -> bool {
        let presses =
            |button: &Button| button.fixed_keys().iter().any(|key| key.matches(press, &self.layout));
        match button {
            _ if presses(&button) => !self.is_overridden(button, press.key),
            Button::Bound(action) if self.bound_to(press.key) != Some(action) => false,
            Button::Bound(action) if action.is_for_flying() => true,
            Button::Bound(action) if presses(&Button::Back) => action == Action::Pause,
            Button::Bound(_) => !self.reserved.iter().any(presses),
            _ => false,
        }
    }

    /// Whether the player has bound `key` to an action that overrides this button's shortcut.
    fn is_overridden(&self, button: Button, key: Key) -> bool {
        button.can_be_overridden() && self.bound_to(key).is_some_and(|action| !action.is_for_flying())
    }

    pub fn bound_to(&self, key: Key) -> Option<Action> {
        self.bindings.action(key_name(key))
    }
}
