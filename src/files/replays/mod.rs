//! Replay files: those that the user names, and those that the game keeps automatically.

mod file;
pub(super) mod kept;
mod listing;

pub(crate) use file::{read_replay, read_unchecked_replay, write_replay};
pub(crate) use kept::find_ghost;
pub(crate) use listing::{KeptAs, KeptReplay, delete_replay, kept_replays};
