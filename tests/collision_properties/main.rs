//! Property tests that hold the collision code to a plain reference, in seeded random worlds.

#[path = "../common/mod.rs"]
mod common;
mod solids;
mod surface;
