//! The command line, tested by running the real program.

mod action;
mod check;
mod classic;
mod coach;
mod codes;
mod config;
mod evolve;
mod files;
mod install;
mod missions;
mod outside;
mod replay;
mod simulate;
mod support;
mod trace;
mod trajectory;
mod tuning;
mod voyage;
#[cfg(feature = "window")]
mod window;
mod worlds;
