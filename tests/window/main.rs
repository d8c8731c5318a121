//! The real window, on a display of its own, with real key presses: `cargo test --test window -- --ignored`.
#![cfg(target_os = "linux")]

mod desktop;
mod editor;
mod flights;
mod layouts;
mod soak;
mod support;
