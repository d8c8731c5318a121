//! The command line, tested by running the real program.

mod classic;
mod config;
mod support;
mod trajectory;
