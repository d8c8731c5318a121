//! The command line, tested by running the real program.

mod config;
mod support;
