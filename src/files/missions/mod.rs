//! The player's own missions: listing them, their files, the editor's drafts, and those that were shared.

mod drafts;
mod file;
pub(super) mod listing;
mod packs;
mod shared;

pub(crate) use drafts::{Draft, DraftSlot, drafts};
pub(crate) use file::{add_mission, read_mission_text, watch_file, write_mission};
pub(crate) use listing::{
    Listing, find_mission, find_mission_of, list_missions, list_own_missions, mission_path, next_in_pack,
    watch_own_missions,
};
pub(crate) use packs::{add_to_pack, export_pack, keep_pack, write_pack};
pub(crate) use shared::{UNNAMED_MISSION, keep_mission, read_shared};
