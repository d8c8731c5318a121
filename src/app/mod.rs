//! The window: the only part of the program that names macroquad.
//!
//! `window` and `system` talk to the system. Everything else is plain data that tests can drive with no display:
//! a [`game::Game`] takes an [`input::Input`] and draws on a [`paint::Canvas`].

mod audio;
mod context;
mod game;
mod input;
mod job;
mod pacing;
mod paint;
mod platform;
mod screens;
pub(crate) mod studio;
mod ui;
mod view;

pub(crate) use context::LaunchOptions;
pub(crate) use game::StartScreen;
pub(crate) use platform::window::play;
pub(crate) use screens::{FlightPlan, SchoolPlan};
