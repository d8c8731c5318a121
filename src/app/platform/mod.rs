//! Everything that talks to the operating system: the window, its events, the keyboard's layout and the clipboard.

pub(super) mod clipboard;
pub(super) mod display;
pub(super) mod icon;
pub(super) mod system;
pub(super) mod window;

use super::audio::Audio;
use super::input::Input;
use super::input::gamepad::Gamepads;
use super::paint::{Canvas, Vec2};
use display::Display;
use system::{Connection, System};

/// The devices that the game loop reads from and writes to, once the window is open.
pub(super) struct Platform {
    pub audio: Audio,
    pub display: Display,
    pub canvas: Canvas,
    system: System,
    gamepads: Gamepads,
}

impl Platform {
    /// Starts the devices, and gives `input` the keyboard's layout.
    pub fn start(desktop: Connection, input: &mut Input) -> anyhow::Result<Self> {
        let (audio, mut system, gamepads) = (Audio::start(), desktop.window_opened(), Gamepads::new());
        // Closing must go through the game, so that it saves and stops an outside pilot.
        macroquad::input::prevent_quit();
        system.read_layout(input);
        Ok(Self { audio, system, gamepads, display: Display::new()?, canvas: Canvas::with_installed_fonts() })
    }

    /// The size of the window, in pixels.
    pub fn pixels() -> Vec2 {
        macroquad::miniquad::window::screen_size().into()
    }

    /// Replaces the last frame's input with what has happened in the `dt` seconds since.
    pub fn read_input(&mut self, input: &mut Input, dt: f32) {
        input.next_frame(self.gamepads.poll(&input.pad_settings));
        self.system.read_events(input, &self.canvas, dt);
    }

    pub fn set_window(&mut self, is_full_screen: bool, is_typing: bool) {
        self.system.set_full_screen(is_full_screen);
        self.system.set_typing(is_typing);
    }
}
