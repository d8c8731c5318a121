//! What the game keeps on disk.

mod atomic_write;
mod bindings;
mod champion_file;
mod drafts;
mod file;
mod folders;
mod mission_file;
mod missions;
mod progress;
mod record_store;
mod records;
mod replay_file;
mod replay_store;
mod scenario;
mod settings;
mod settings_file;
mod shared;
mod source;
#[cfg(test)]
mod tests;
mod voyage_store;
mod watch;

pub(crate) use atomic_write::{create_new, real_path};
pub(crate) use bindings::{Action, Bindings};
pub(crate) use champion_file::{ChampionFile, read_champion};
pub(crate) use drafts::{Draft, DraftSlot, drafts};
pub(crate) use file::FileError;
pub(crate) use folders::Folders;
pub(crate) use mission_file::{add_mission, read_mission_text, watch_file, write_mission};
pub(crate) use missions::{
    Listing, find_mission, list_missions, list_own_missions, mission_path, watch_own_missions,
};
pub(crate) use progress::{Entry, Progress};
pub(crate) use record_store::{Earned, Filed, RecordStore};
pub(crate) use records::{Lesson, Record, Records};
pub(crate) use replay_file::{read_replay, read_unchecked_replay, write_replay};
pub(crate) use replay_store::{KeptReplay, delete_replay, find_ghost, kept_replays};
pub use scenario::Scenario;
pub(crate) use settings::{FULL_VOLUME, Quality, Settings, TextSize, Zoom};
pub(crate) use shared::{UNNAMED_MISSION, keep_mission, parse_shared, read_shared};
pub(crate) use source::{ConfigSource, Setup, today};
pub(crate) use voyage_store::{BEST_KEPT, PastVoyage, VoyageStore, Voyages};
pub(crate) use watch::Watch;
