//! The window.

mod audio;
mod gamepad;
