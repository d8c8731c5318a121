//! Property tests that compare the collision code with a simple reference implementation, in seeded random worlds.

mod collision_action;
mod collision_solids;
mod collision_surface;
#[path = "../common/mod.rs"]
mod common;
