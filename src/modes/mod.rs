//! The rules of each way to play. None of them needs a window or reads a file.

pub(crate) mod cannon;
pub mod classic;
#[cfg(feature = "cli")]
pub(crate) mod mission;
#[cfg(feature = "cli")]
pub(crate) mod voyage;
