//! The world as the planner sees it: distances to what can be hit, and the way round it to a deck.

mod distance_field;
mod grid;
mod line;
mod obstacles;
mod path_lengths;

pub(super) use line::Line;
pub(super) use obstacles::{Obstacles, distance_afloat};
pub(super) use path_lengths::PathLengths;
