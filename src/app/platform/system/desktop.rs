//! What the graphics library leaves out, or gets wrong, on one system or another.

use std::path::PathBuf;

use crate::app::input::{Key, KeyboardLayout};
use crate::app::paint::Vec2;

pub(super) struct Monitor {
    pub pixels_per_point: f32,
    /// The pixels that the inside of a window can have.
    pub room: Vec2,
}

impl Monitor {
    /// The pixels for a window of so many points, or as near as there is room for, in the same shape.
    pub fn fit(&self, points: Vec2) -> Vec2 {
        (points * self.pixels_per_point.max(1.0).min((self.room / points).min_element())).round()
    }
}

/// A key that has gone down.
#[derive(Clone, Copy)]
pub(super) struct KeyDown {
    pub key: Key,
    /// The keyboard is repeating it.
    pub is_repeat: bool,
}

/// Each method's default is right for a system on which the library needs no help with it.
pub(super) trait Desktop {
    /// Before the window opens. `None` where windows are sized in points.
    fn monitor(&self) -> Option<Monitor> {
        None
    }

    fn window_opened(&mut self) {}

    fn set_full_screen(&mut self, full_screen: bool) {
        macroquad::window::set_fullscreen(full_screen);
    }

    /// An input method, as for Chinese, may show itself only over a text field.
    fn set_typing(&mut self, is_typing: bool) {
        macroquad::miniquad::window::set_ime_enabled(is_typing);
    }

    /// The keyboard's layout, at first and whenever it changes.
    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        None
    }

    /// Corrects a press that the library reports. `typed` is the character that it reported just before.
    fn key_down(&mut self, reported: KeyDown, _typed: Option<char>, _shift: bool) -> KeyDown {
        reported
    }

    /// What a character that the library reports becomes, after a key that adds an accent.
    fn compose(&mut self, reported: char) -> char {
        reported
    }

    /// The keys that have come up, when the library reports one.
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

    /// Follows each frame's events.
    fn end_frame(&mut self) {}
}

/// The library alone.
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
