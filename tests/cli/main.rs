//! The command line, tested by running the real program.

mod classic;
mod config;
mod missions;
mod replay;
mod support;
mod trajectory;
