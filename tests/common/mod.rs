//! Helpers that several test programs share. The library's own unit tests use them too.

// Each program uses only some of them.
#![allow(dead_code)]

pub mod any;
pub mod any_case;
pub mod case;
