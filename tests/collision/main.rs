//! The plain collision cases. They are a test program of their own, so that it builds in a moment after a change.

#[allow(dead_code, reason = "other test programs use the rest of the builder")]
#[path = "../common/case.rs"]
mod case;
mod collision_action;
mod collision_cases;
