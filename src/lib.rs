//! Hoverslam: land a rocket on a boat that sails and rolls on the sea.
//!
//! The rules need no window. Build a [`config::Config`], start a [`flight::Flight`] and step it.

#![warn(missing_docs)]

// The game's own tests share a file with those of the library, which name it from outside.
#[cfg(test)]
extern crate self as hoverslam;

mod app;
mod cannon;
pub mod classic;
mod cli;
pub mod config;
pub mod flight;
mod forecast;
mod format;
mod mission;
mod physics;
pub mod pilot;
mod playability;
mod random;
mod replay;
mod store;

pub use cannon::trajectory;
pub use cli::run;
pub use flight::collision;
#[doc(hidden)]
pub use forecast::bench as coach_bench;
