//! Turns the window's events into [`Input`]. Events, unlike macroquad's key queries, miss no tap and no loss of focus.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::input::{DroppedFile, Input, Modifiers};
use super::paint::vec2;

pub(super) struct Events {
    subscriber: usize,
}

impl Events {
    pub fn subscribe() -> Self {
        Self { subscriber: register_input_subscriber() }
    }

    /// `scale` is the pixels in a point.
    pub fn pour_into(&self, input: &mut Input, scale: f32) {
        repeat_all_miniquad_input(&mut Listener { input, scale }, self.subscriber);
        let dropped = macroquad::input::get_dropped_files()
            .into_iter()
            .find_map(|file| Some(DroppedFile { path: file.path?, bytes: file.bytes? }));
        input.dropped = dropped.or(input.dropped.take());
        // macroquad keeps every typed character until someone takes them.
        macroquad::input::clear_input_queue();
    }
}

struct Listener<'a> {
    input: &'a mut Input,
    scale: f32,
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, _repeat: bool) {
        self.input.modifiers = modifiers(held);
        self.input.key_down(&format!("{key:?}"));
    }

    fn char_event(&mut self, character: char, held: KeyMods, _repeat: bool) {
        // Windows reports AltGr, which types, as Ctrl and Alt together.
        if !character.is_control() && (!modifiers(held).command || held.alt) {
            self.input.typed.push(character);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, held: KeyMods) {
        self.input.modifiers = modifiers(held);
        self.input.key_up(&format!("{key:?}"));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let (mouse, at) = (&mut self.input.mouse, vec2(x, y) / self.scale);
        mouse.moved |= at != mouse.at;
        mouse.at = at;
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        let mouse = &mut self.input.mouse;
        match button {
            MouseButton::Left => {
                (mouse.clicked, mouse.is_down, mouse.pressed_at) = (true, true, Some(mouse.at))
            }
            MouseButton::Right => mouse.right_clicked = true,
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        let mouse = &mut self.input.mouse;
        if button == MouseButton::Left {
            (mouse.is_down, mouse.released_at) = (false, Some(mouse.at));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Systems disagree on the size of a notch, so only its direction counts.
        self.input.mouse.wheel += if y == 0.0 { 0.0 } else { y.signum() };
    }

    fn window_minimized_event(&mut self) {
        self.input.lose_focus();
    }

    fn window_restored_event(&mut self) {
        self.input.regain_focus();
    }
}

fn modifiers(held: KeyMods) -> Modifiers {
    Modifiers { shift: held.shift, command: if cfg!(target_os = "macos") { held.logo } else { held.ctrl } }
}
