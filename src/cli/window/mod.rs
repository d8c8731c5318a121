//! The commands that need the window.

pub mod cannon;
pub mod edit;
pub mod play;
pub mod studio;
pub mod voyage;
