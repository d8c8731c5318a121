//! Hoverslam: land a rocket on a boat that sails and rolls on the sea.
//!
//! The rules need no window. Build a [`config::Config`], start a [`flight::Flight`] and step it.

#![warn(missing_docs)]
// Some of the crate's own helpers have callers only in the command line or the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

// The game's own tests share a file with those of the library, which name it from outside.
#[cfg(test)]
extern crate self as hoverslam;
#[cfg(all(test, feature = "cli"))]
#[path = "../tests/rules/any.rs"]
mod any;

mod budget;
mod cannon;
pub mod classic;
pub mod config;
pub mod flight;
mod geometry;
pub mod learning;
mod physics;
pub mod pilot;
mod random;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod code;
#[cfg(feature = "cli")]
mod command_words;
#[cfg(feature = "cli")]
mod forecast;
#[cfg(feature = "cli")]
mod format;
#[cfg(all(feature = "cli", any(fuzzing, test)))]
pub mod fuzzing;
#[cfg(feature = "cli")]
mod mission;
#[cfg(feature = "cli")]
mod playability;
#[cfg(feature = "cli")]
mod replay;
#[cfg(feature = "cli")]
mod school;
#[cfg(feature = "cli")]
mod store;
#[cfg(feature = "cli")]
mod voyage;

#[cfg(feature = "window")]
mod app;
#[cfg(feature = "window")]
mod editor;

pub use cannon::trajectory;
#[cfg(feature = "cli")]
pub use cli::run;
pub use flight::collision;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use forecast::bench as coach_bench;
#[cfg(feature = "cli")]
pub use store::Scenario;
