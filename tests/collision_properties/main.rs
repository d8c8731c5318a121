//! Property tests that compare the collision code with a simple reference implementation, in seeded random worlds.

#[path = "../common/mod.rs"]
mod common;
mod solids;
mod surface;
