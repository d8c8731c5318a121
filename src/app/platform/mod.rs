//! Everything that talks to the operating system: the window, the keyboard's layout, gamepads and the clipboard.

pub(super) mod clipboard;
pub(super) mod display;
pub(super) mod gamepad;
pub(super) mod icon;
pub(super) mod system;
pub(super) mod window;
