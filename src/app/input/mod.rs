//! One frame's input from the keyboard, the mouse and any gamepads.

mod button;
pub(super) mod gamepad;
mod key;
mod layout;
mod mouse;
mod shortcut;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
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

use crate::files::{Action, Bindings, PadButton};
use crate::flight::PlayerInput;
use gamepad::{PadFrame, PadSettings};

/// The most presses that may wait for later frames.
const MAX_WAITING: usize = 64;

/// The keys that move a text field's caret or change its text, other than by typing.
const EDITING_KEYS: [Key; 8] =
    [Key::Backspace, Key::Delete, Key::Left, Key::Right, Key::Home, Key::End, Key::Tab, Key::Enter];

#[derive(Clone, Copy, Debug)]
enum Stroke {
    Key(KeyPress),
    Character(char),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Input {
    pub bindings: Bindings,
    pub pad_settings: PadSettings,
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
    /// Whether Alt+Enter was pressed in this frame. That switches full screen, and is no press of Enter.
    pub has_alt_enter: bool,
    /// Whether a gamepad was used last, so that hints should name its buttons.
    pub on_pad: bool,
    /// Whether the player has taken to flying with the mouse, which lasts until a key or a gamepad is used.
    prefers_mouse: bool,
    /// Whether a flight is under way on the screen, so that the mouse and the gamepad fly it and work no menu.
    pub is_flying: bool,
    held: Vec<KeyPress>,
    pressed: Vec<KeyPress>,
    repeated: Vec<KeyPress>,
    /// A menu acts on a key once in a frame, and a text field takes the characters before the keys. So when a slow frame
    /// has two presses of one key, or a character after an editing key, the later one and all that follow it wait here.
    waiting: VecDeque<Stroke>,
    waiting_on_pad: VecDeque<PadButton>,
    /// The only key that may repeat, which is the last one pressed on the current screen.
    repeating: Option<Key>,
}

impl Input {
    /// Forgets the last frame's presses, and keeps what is held.
    pub fn next_frame(&mut self, pad: PadFrame) {
        // A gamepad reports to every program, whichever has the focus.
        let mut pad = if self.unfocused { PadFrame::default() } else { pad };
        self.waiting_on_pad
            .extend(pad.pressed.drain(..).take(MAX_WAITING.saturating_sub(self.waiting_on_pad.len())));
        while let Some(button) = self.waiting_on_pad.pop_front_if(|button| !pad.pressed.contains(button)) {
            pad.pressed.push(button);
        }
        self.typed.clear();
        self.pressed.clear();
        while self.pressed.is_empty()
            && let Some(stroke) = self.waiting.pop_front()
        {
            match stroke {
                Stroke::Key(press) => self.pressed.push(press),
                Stroke::Character(character) => self.typed.push(character),
            }
        }
        self.has_alt_enter = false;
        self.repeated.clear();
        self.mouse = Mouse { moved: false, clicked: false, right_clicked: false, wheel: 0.0, ..self.mouse };
        (self.mouse.pressed_at, self.mouse.released_at) = (None, None);
        self.on_pad |= !pad.pressed.is_empty() || pad.throttle > 0.0;
        self.prefers_mouse &= !self.on_pad;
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
        let must_wait = !self.waiting.is_empty() || self.pressed.iter().any(|press| press.key == key);
        let press = KeyPress { key, modifiers: self.modifiers };
        if !must_wait || self.is_flying {
            self.pressed.push(press);
        } else if self.waiting.len() < MAX_WAITING {
            self.waiting.push_back(Stroke::Key(press));
        }
    }

    pub fn type_character(&mut self, character: char) {
        let must_wait =
            !self.waiting.is_empty() || self.pressed.iter().any(|press| EDITING_KEYS.contains(&press.key));
        if must_wait && !self.is_flying {
            self.waiting.push_back(Stroke::Character(character));
        } else {
            self.typed.push(character);
        }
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
        (self.on_pad, self.prefers_mouse, self.unfocused) = (false, false, false);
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

    /// Lets the mouse fly, if the player has just clicked on the picture of a flight.
    pub fn notice_mouse(&mut self) {
        if self.is_flying && self.mouse.clicked && self.mouse.over.is_none() {
            (self.prefers_mouse, self.on_pad) = (true, false);
        }
    }

    pub fn flies_by_mouse(&self) -> bool {
        self.prefers_mouse && self.is_flying
    }

    pub fn pressed(&self, button: Button) -> bool {
        let by_mouse = match button {
            Button::Bound(Action::Pause) => self.is_flying && self.mouse.right_clicked,
            Button::Bound(Action::HoldHeight) => self.flies_by_mouse() && self.mouse.wheel > 0.0,
            _ => false,
        };
        let clicked = self.mouse.clicked && self.is_over(Target::Button(button));
        let on_pad = self.pad_button(button).is_some_and(|wanted| self.pad.pressed.contains(&wanted));
        by_mouse || clicked || on_pad || self.any_triggers(button, &self.pressed)
    }

    /// The gamepad button that presses `button` on the current screen. As with keys, a menu keeps the buttons that it
    /// needs, and anything else gives way to the player's bindings.
    fn pad_button(&self, button: Button) -> Option<PadButton> {
        let buttons = &self.pad_settings.buttons;
        if let Button::Bound(action) = button
            && let Some(bound) = buttons.of(action)
        {
            let is_the_menu_s =
                !self.reserved.is_empty() && matches!(bound, PadButton::South | PadButton::East);
            return (!is_the_menu_s).then_some(bound);
        }
        let gives_way = |action| match button {
            Button::Back => self.is_flying,
            Button::Bound(_) => true,
            _ => button.can_be_overridden() && matches!(action, Action::Retry | Action::NewFlight),
        };
        button.fixed_on_pad().filter(|&fixed| !buttons.action(fixed).is_some_and(gives_way))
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
        keys == 0 && !self.has_alt_enter && !moved && !clicked && !right_clicked && wheel == 0.0
    }

    /// The flight controls as they are held now.
    pub fn player_input(&self) -> PlayerInput {
        let keys = self.player_input_of(&self.held);
        let by_mouse = self.flies_by_mouse() && self.mouse.is_down && self.mouse.grabbed.is_none();
        PlayerInput {
            thrust: keys.thrust.max(self.pad.throttle.into()).max(by_mouse.into()),
            steer: keys.steer + f64::from(self.pad.stick[0]),
            cut: keys.cut || self.pad.cut,
        }
    }

    /// The flight controls that went down in this frame, even if they came up again.
    pub fn taps(&self) -> PlayerInput {
        let keys = self.player_input_of(&self.pressed);
        let is_clicked = self.flies_by_mouse() && self.mouse.clicked && self.mouse.over.is_none();
        PlayerInput {
            thrust: keys.thrust.max(is_clicked.into()),
            cut: keys.cut || (self.flies_by_mouse() && self.mouse.wheel < 0.0),
            ..keys
        }
    }

    /// What a hint shows for a button, or `None` if the device in use has no such button.
    pub fn label(&self, button: Button) -> Option<&str> {
        match (self.on_pad, button) {
            _ if self.flies_by_mouse() && button.on_mouse().is_some() => button.on_mouse(),
            (true, _) => self.pad_button(button).map(PadButton::label),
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
