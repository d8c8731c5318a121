//! The interface for working around what miniquad, the graphics library, omits or gets wrong on each system.

use std::path::PathBuf;
use std::time::Duration;

use crate::app::input::{Key, KeyboardLayout};
use crate::app::paint::Vec2;
use crate::files::WindowPlace;

pub(super) struct Monitor {
    pub pixels_per_point: f32,
    /// The largest size that the inside of a window can have, in pixels.
    pub room: Vec2,
}

impl Monitor {
    /// Converts a window size from points to pixels. The window shrinks if necessary to fit, and keeps its aspect
    /// ratio.
    pub fn fit(&self, points: Vec2) -> Vec2 {
        (points * self.pixels_per_point.max(1.0).min((self.room / points).min_element())).round()
    }
}

/// What the desktop says of the window.
#[derive(Clone, Copy)]
pub(super) struct WindowState {
    /// The window's position and size outside full screen, if they are known.
    pub place: Option<WindowPlace>,
    pub is_full_screen: bool,
}

/// A key that has gone down.
#[derive(Clone, Copy)]
pub(super) struct KeyDown {
    pub key: Key,
    /// Whether the event comes from key repeat.
    pub is_repeat: bool,
}

/// One system's workarounds. The default of each method suits a system on which miniquad needs no help.
pub(super) trait Desktop {
    /// Describes the monitor, before the window opens. Returns `None` on systems that size windows in points.
    fn monitor(&self) -> Option<Monitor> {
        None
    }

    /// Called once the window is open, with the place that it had last time.
    fn window_opened(&mut self, _place: Option<WindowPlace>) {}

    /// Handles the events that come by some other way than miniquad. It runs first in each frame.
    fn poll_events(&mut self) {}

    fn window_state(&self) -> Option<WindowState> {
        None
    }

    /// Waits for at most `time`, and returns false only if the window is known to have no event.
    fn wait_for_event(&self, time: Duration) -> bool {
        std::thread::sleep(time);
        true
    }

    /// Tells the system that the player is there, so that it does not blank the screen. It cannot see a gamepad itself.
    fn keep_awake(&self) {}

    fn set_full_screen(&mut self, full_screen: bool) {
        macroquad::window::set_fullscreen(full_screen);
    }

    /// Enables the input method, such as one for Chinese, only while a text field has the focus.
    fn set_typing(&mut self, is_typing: bool) {
        macroquad::miniquad::window::set_ime_enabled(is_typing);
    }

    /// Returns the keyboard's layout on the first call and after each change, and `None` otherwise.
    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        None
    }

    /// Corrects a press that the library reports. `typed` is the character that it reported just before.
    fn key_down(&mut self, reported: KeyDown, _typed: Option<char>, _shift: bool) -> KeyDown {
        reported
    }

    /// Combines a typed character with the accent of any dead key that was pressed before it.
    fn compose(&mut self, reported: char) -> char {
        reported
    }

    /// Returns the keys that were really released, when the library reports a release.
    fn keys_up(&mut self, reported: Key) -> Vec<Key> {
        vec![reported]
    }

    /// Whether the focus has really gone, when the library reports that it has.
    fn confirm_focus_lost(&mut self) -> bool {
        true
    }

    /// Whether the mouse's button is still down, in a drag that has left the window.
    fn is_dragging_outside(&self) -> bool {
        false
    }

    fn dropped_file(&mut self) -> Option<PathBuf> {
        macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path)
    }

    /// Runs after each frame's events have been handled. Returns the keys whose releases went to another program.
    fn end_frame(&mut self) -> Vec<Key> {
        Vec::new()
    }
}

/// A desktop with no workarounds.
#[cfg(any(test, not(any(windows, target_os = "macos"))))]
pub(super) struct BareDesktop;

#[cfg(any(test, not(any(windows, target_os = "macos"))))]
impl Desktop for BareDesktop {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::paint::vec2;

    #[test]
    fn a_window_grows_with_the_density_as_far_as_there_is_room() {
        for (pixels_per_point, room, expected) in [
            (1.0, [3840.0, 2160.0], [1280.0, 720.0]),
            (2.0, [3840.0, 2160.0], [2560.0, 1440.0]),
            (2.0, [1920.0, 990.0], [1760.0, 990.0]),
            (1.0, [1024.0, 768.0], [1024.0, 576.0]),
            (f32::NAN, [3840.0, 2160.0], [1280.0, 720.0]),
        ] {
            assert_eq!(
                Monitor { pixels_per_point, room: room.into() }.fit(vec2(1280.0, 720.0)),
                expected.into()
            );
        }
    }
}
