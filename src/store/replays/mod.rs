//! Replays as files: those that a user names, and those that the game keeps by itself.

mod file;
pub(super) mod kept;

pub(crate) use file::{read_replay, read_unchecked_replay, write_replay};
pub(crate) use kept::{KeptReplay, delete_replay, find_ghost, kept_replays};
