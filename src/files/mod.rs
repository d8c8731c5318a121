//! Everything that the game keeps on disk. There is a module for each kind of file, and they all build on `disk`.

mod champions;
mod config_source;
mod disk;
mod missions;
mod record_key;
mod records;
mod replays;
mod scenario;
mod settings;
pub(crate) mod share_code;
#[cfg(test)]
mod tests;
mod voyages;
#[cfg(feature = "window")]
mod window_place;

pub(crate) use champions::{ChampionFile, read_champion};
pub(crate) use config_source::{ConfigSource, MissionChoice, today};
pub(crate) use disk::{FileError, Folders, Watch, create_new, real_path};
pub(crate) use missions::{
    Draft, DraftSlot, Listing, UNNAMED_MISSION, add_mission, add_to_pack, drafts, export_pack, find_mission,
    find_mission_of, keep_mission, keep_pack, list_missions, list_own_missions, mission_path, next_in_pack,
    read_mission_text, read_shared, watch_file, watch_own_missions, write_mission, write_pack,
};
pub(crate) use records::{
    CampaignEntry, CampaignProgress, Earned, Lesson, Record, RecordStore, RecordUpdate, Records,
};
pub(crate) use replays::{
    KeptAs, KeptReplay, delete_replay, find_ghost, kept_replays, read_replay, read_unchecked_replay,
    write_replay,
};
pub use scenario::Scenario;
pub(crate) use settings::{
    Action, Bindings, FULL_SPEED, FULL_VOLUME, Level, PadBindings, PadButton, Quality, Settings,
    SettingsStore, TextSize, Zoom,
};
pub(crate) use voyages::{BEST_KEPT, PastVoyage, VoyageStore, Voyages};
#[cfg(feature = "window")]
pub(crate) use window_place::WindowPlace;
