//! The window: the only part of the program that names macroquad.
//!
//! `window` and `system` talk to the system. Everything else is plain data that tests can drive with no display:
//! a [`game::Game`] takes an [`input::Input`] and draws on a [`paint::Canvas`].

mod audio;
mod clipboard;
mod context;
mod display;
mod game;
mod gamepad;
mod icon;
mod input;
mod job;
mod pacing;
mod paint;
mod screens;
pub(crate) mod studio;
mod system;
mod view;
mod widgets;
mod window;

pub(crate) use context::LaunchOptions;
pub(crate) use game::Opening;
pub(crate) use screens::{FlightPlan, SchoolPlan};
pub(crate) use window::play;
