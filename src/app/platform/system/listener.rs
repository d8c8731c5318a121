//! Turns a frame's events into [`Input`]. Events, unlike macroquad's key queries, miss no tap and no loss of focus.

use macroquad::miniquad::{EventHandler, KeyMods, MouseButton};

use super::desktop::{Desktop, KeyDown};
use super::wheel::Wheel;
use crate::app::input::{Input, Key, Modifiers};
use crate::app::paint::{Rect, Vec2, vec2};

pub(super) struct Listener<'a> {
    input: &'a mut Input,
    desktop: &'a mut dyn Desktop,
    wheel: &'a mut Wheel,
    /// The window's area, in points.
    window: Rect,
    pixels_per_point: f32,
    /// The character of the event just before this one.
    typed: Option<char>,
    /// Where the left button was reported to be released. The report may turn out to be false: see [`Self::finish`].
    released_at: Option<Vec2>,
}

impl<'a> Listener<'a> {
    pub fn new(
        input: &'a mut Input,
        desktop: &'a mut dyn Desktop,
        wheel: &'a mut Wheel,
        window: Rect,
        pixels_per_point: f32,
    ) -> Self {
        Self { input, desktop, wheel, window, pixels_per_point, typed: None, released_at: None }
    }

    /// Settles the left button's state at the end of the frame. `is_down_inside` is macroquad's view of the button. On
    /// X11 only macroquad learns that the pointer has left the window, and a false release is reported when the pointer
    /// comes back.
    pub fn finish(mut self, is_down_inside: bool) {
        if is_down_inside {
            return;
        }
        self.release();
        if self.input.mouse.is_down && !self.desktop.is_dragging_outside() {
            self.input.mouse.is_down = false;
        }
    }

    fn release(&mut self) {
        let mouse = &mut self.input.mouse;
        if let Some(at) = self.released_at.take().filter(|_| mouse.is_down) {
            (mouse.is_down, mouse.released_at) = (false, self.window.contains(at).then_some(at));
        }
    }
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: Key, held: KeyMods, is_repeat: bool) {
        self.input.modifiers = modifiers(held);
        let press = self.desktop.key_down(KeyDown { key, is_repeat }, self.typed.take(), held.shift);
        if held.alt && !held.ctrl && matches!(press.key, Key::Enter | Key::KpEnter) {
            self.input.has_alt_enter |= !press.is_repeat;
            return;
        }
        if !is_repeat {
            // Release the key first, in case its last release was missed.
            self.input.key_up(press.key);
        }
        if press.is_repeat { self.input.key_repeats(press.key) } else { self.input.key_down(press.key) }
    }

    fn char_event(&mut self, character: char, held: KeyMods, _is_repeat: bool) {
        self.typed = Some(character);
        let character = self.desktop.compose(character);
        // macOS gives the arrows and the function keys characters of its own.
        let is_function_key = ('\u{f700}'..='\u{f8ff}').contains(&character);
        if !(character.is_control() || is_function_key || modifiers(held).command) {
            self.input.type_character(character);
        }
    }

    fn key_up_event(&mut self, key: Key, held: KeyMods) {
        self.input.modifiers = modifiers(held);
        self.desktop.keys_up(key).into_iter().for_each(|key| self.input.key_up(key));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let (mouse, at) = (&mut self.input.mouse, vec2(x, y) / self.pixels_per_point);
        mouse.moved |= at != mouse.at;
        mouse.at = at;
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        match button {
            MouseButton::Left => {
                self.release();
                let mouse = &mut self.input.mouse;
                (mouse.clicked, mouse.is_down, mouse.pressed_at) = (true, true, Some(mouse.at))
            }
            MouseButton::Right => self.input.mouse.right_clicked = true,
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        if button == MouseButton::Left {
            self.released_at = Some(self.input.mouse.at);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.input.mouse.wheel += self.wheel.turn(y);
    }

    fn window_minimized_event(&mut self) {
        if self.desktop.confirm_focus_lost() {
            self.release();
            self.input.lose_focus();
        }
    }

    fn window_restored_event(&mut self) {
        self.input.regain_focus();
    }
}

fn modifiers(held: KeyMods) -> Modifiers {
    // Windows reports AltGr as Ctrl and Alt together, and AltGr types characters rather than commands.
    let command = if cfg!(target_os = "macos") { held.logo } else { held.ctrl && !held.alt };
    Modifiers { shift: held.shift, command }
}

#[cfg(test)]
mod tests {
    use super::super::desktop::BareDesktop;
    use super::*;

    fn hear(input: &mut Input, desktop: &mut dyn Desktop, is_down_inside: bool, events: fn(&mut Listener)) {
        input.next_frame(Default::default());
        let mut wheel = Wheel::new(1.0);
        let mut listener = Listener::new(input, desktop, &mut wheel, Rect::new(0.0, 0.0, 100.0, 100.0), 1.0);
        events(&mut listener);
        listener.finish(is_down_inside);
    }

    fn dragging() -> Input {
        let mut input = Input::default();
        hear(&mut input, &mut BareDesktop, true, |it| {
            it.mouse_button_down_event(MouseButton::Left, 50.0, 50.0)
        });
        input
    }

    fn let_go(listener: &mut Listener) {
        listener.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
    }

    #[test]
    fn only_a_release_inside_the_window_has_a_place() {
        let after = |is_down_inside, events| {
            let mut input = dragging();
            hear(&mut input, &mut BareDesktop, is_down_inside, events);
            (input.mouse.is_down, input.mouse.released_at)
        };
        assert_eq!(after(false, let_go), (false, Some(vec2(50.0, 50.0))));
        assert_eq!(after(true, let_go), (true, None), "X11 reports a pointer that comes back in this way");
        assert_eq!(after(false, |_| {}), (false, None), "X11 does not report a release outside");
        let outside = |listener: &mut Listener| {
            listener.mouse_motion_event(150.0, 50.0);
            let_go(listener);
        };
        assert_eq!(after(false, outside), (false, None));
    }

    #[test]
    fn a_window_that_is_only_moved_keeps_the_focus() {
        struct Moving;
        impl Desktop for Moving {
            fn confirm_focus_lost(&mut self) -> bool {
                false
            }
        }
        let mut input = Input::default();
        hear(&mut input, &mut Moving, false, |listener| listener.window_minimized_event());
        assert!(!input.unfocused);
        hear(&mut input, &mut BareDesktop, false, |listener| listener.window_minimized_event());
        assert!(input.unfocused);
    }

    #[test]
    fn alt_and_enter_is_no_press_of_enter() {
        let mut input = Input::default();
        hear(&mut input, &mut BareDesktop, false, |it| {
            it.key_down_event(Key::Enter, KeyMods { alt: true, ..KeyMods::default() }, false)
        });
        assert!(input.has_alt_enter && input.any_key().is_none());
    }

    #[test]
    fn alt_gr_types_and_is_no_chord_and_an_arrow_types_nothing() {
        let mut input = Input::default();
        hear(&mut input, &mut BareDesktop, false, |listener| {
            let alt_gr = KeyMods { ctrl: true, alt: true, ..KeyMods::default() };
            listener.key_down_event(Key::A, alt_gr, false);
            listener.char_event('ą', alt_gr, false);
            listener.char_event('\u{f702}', KeyMods::default(), false);
        });
        assert_eq!((input.typed.as_str(), input.modifiers.command), ("ą", false));
    }
}
