//! Hoverslam: land a rocket on a boat that sails and rolls on the sea.
//!
//! The rules need no window. Build a [`config::Config`], start a [`flight::Flight`] and step it.

#![warn(missing_docs)]
// Some of the crate's own helpers have callers only in the command line or the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

// The unit tests share helpers with the programs in `tests/`, which call this crate by its name.
#[cfg(test)]
extern crate self as hoverslam;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;

mod budget;
pub mod config;
pub mod flight;
mod geometry;
mod modes;
mod physics;
pub mod pilot;
mod random;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod coach;
#[cfg(feature = "cli")]
mod command_words;
#[cfg(feature = "cli")]
mod file_format;
#[cfg(feature = "cli")]
mod files;
#[cfg(all(feature = "cli", any(fuzzing, test)))]
pub mod fuzzing;
#[cfg(feature = "cli")]
mod replay;

#[cfg(feature = "window")]
mod app;
#[cfg(feature = "window")]
mod editor;

#[cfg(feature = "cli")]
pub use cli::run;
#[cfg(feature = "cli")]
pub use files::Scenario;
pub use flight::collision;
pub use modes::cannon::trajectory;
pub use modes::classic;
pub use pilot::learning;
