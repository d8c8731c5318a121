//! Everything that talks to the operating system: the window, its events, the keyboard's layout and the clipboard.

pub(super) mod clipboard;
pub(super) mod display;
pub(super) mod icon;
pub(super) mod system;
pub(super) mod window;

use super::audio::Audio;
use super::input::Input;
use super::input::gamepad::Gamepads;
use super::pacing::FrameRate;
use super::paint::{Canvas, Vec2};
use crate::files::Folders;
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

    /// Makes the window as the game wants it. If the player has used the desktop's own way to enter or leave full
    /// screen, it is `full_screen` that changes.
    pub fn set_window(&mut self, full_screen: &mut bool, is_typing: bool) {
        self.system.follow_full_screen(full_screen);
        self.system.set_typing(is_typing);
    }

    /// Waits for the next frame, and shows this one's picture if it has one.
    pub async fn end_frame(&mut self, frame_rate: FrameRate, had_input: bool) -> Closing {
        if !self.display.end_frame(frame_rate, had_input, |time| self.system.wait_for_event(time)) {
            return Closing::NotAsked;
        }
        macroquad::window::next_frame().await;
        if macroquad::input::is_quit_requested() { Closing::Asked } else { Closing::NotAsked }
    }

    pub fn remember_window(&mut self, folders: &Folders) {
        // A place that cannot be saved costs the player so little that it is not worth a message.
        _ = self.system.last_place().map(|place| place.save(folders));
    }
}

/// Whether the player has asked to close the window.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Closing {
    Asked,
    NotAsked,
}
