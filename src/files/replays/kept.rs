//! The replays that the game keeps automatically: the last flight, each mission's best flight and ghost, and the ghosts
//! of recent seeds.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::config::Config;
use crate::files::disk::{FileError, Folders, Lock, files_in, numbered, versioned};
use crate::files::record_key::RecordKey;
use crate::modes::mission::{DAILY, Mission};
use crate::replay::{self, FlownBy, Replay};

/// The number of seeds whose ghosts are kept. With typical flights they take a few megabytes.
pub const MAX_GHOSTS: usize = 200;

pub const LAST: &str = "last.json";
pub const BEST: &str = "best";
pub const GHOSTS: &str = "ghosts";
const FREE_FLIGHT: &str = "free-flight.json";
const MISSION_GHOSTS: &str = "mission-ghosts";
const GHOST_PREFIX: &str = "flight-";

/// The two replays that can be kept for each record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// The landing that set the best score.
    Best,
    /// The ghost for a mission's own seed, which may be a crash. It does not count towards [`MAX_GHOSTS`].
    MissionGhost,
}

impl Slot {
    pub(in crate::files) fn path(self, folders: &Folders, key: &RecordKey) -> PathBuf {
        let folder = folders.replays().join(if self == Self::Best { BEST } else { MISSION_GHOSTS });
        match key {
            RecordKey::FreeFlight => folders.replays().join(FREE_FLIGHT),
            // An id from a records file may be any text, so replace separators to keep the path inside the folder.
            RecordKey::BuiltIn(id) => {
                folder.join(format!("{}.json", id.replace(std::path::is_separator, "_")))
            }
            RecordKey::Own(challenge) => folder.join(format!("own.{challenge}.json")),
        }
    }

    fn rule(self, key: &RecordKey) -> Rule {
        match (self, key) {
            (Self::MissionGhost, _) => Rule::Ghost,
            (Self::Best, RecordKey::BuiltIn(id)) if id != DAILY => Rule::BestOfEachVersion,
            (Self::Best, _) => Rule::Best,
        }
    }
}

/// Decides when a new replay replaces the one that is already in a file.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Rule {
    Always,
    /// Replace the old replay if the new one is better.
    Best,
    /// Like `Best`, but a replay from an earlier version of the mission is renamed and kept.
    BestOfEachVersion,
    /// Replace the old replay if the new one is at least as good, or has a different seed or flight config.
    Ghost,
}

impl Rule {
    fn sets_aside(self, old: &Replay, new: &Replay) -> bool {
        self == Self::BestOfEachVersion
            && (old.seed != new.seed || !old.config.has_same_challenge(&new.config))
    }

    fn replaces(self, old: &Replay, new: &Replay) -> bool {
        let [old_merit, merit] = [old, new].map(|replay| replay.merit(new.config.ranked_by()));
        match self {
            Self::Always => true,
            Self::Best | Self::BestOfEachVersion => merit > old_merit || self.sets_aside(old, new),
            Self::Ghost => {
                merit >= old_merit || old.seed != new.seed || !old.config.has_same_flight(&new.config)
            }
        }
    }
}

/// Writes the kept replays, and holds on to those that cannot be written yet.
#[derive(Debug)]
pub struct ReplayStore {
    folders: Folders,
    /// The replays that are waiting to be written, by destination path.
    unsaved: BTreeMap<PathBuf, (Rule, Replay)>,
}

impl ReplayStore {
    pub fn new(folders: &Folders) -> Self {
        Self { folders: folders.clone(), unsaved: BTreeMap::new() }
    }

    /// Keeps a replay as the last flight and in the given slots of the record `key`. If the player flew it unaided, it
    /// may also become the ghost for its seed.
    pub(in crate::files) fn keep(
        &mut self,
        replay: &Replay,
        key: &RecordKey,
        slots: impl Iterator<Item = Slot>,
        notices: &mut Vec<String>,
    ) {
        let last = (self.folders.replays().join(LAST), Rule::Always);
        for (path, rule) in slots.map(|slot| (slot.path(&self.folders, key), slot.rule(key))).chain([last]) {
            if self.unsaved.get(&path).is_none_or(|(_, waiting)| rule.replaces(waiting, replay)) {
                self.unsaved.insert(path, (rule, replay.clone()));
            }
        }
        let mut failure = self.retry(notices);
        // A seed's ghost is not queued for a retry, because it matters little and the queue could grow without limit.
        if replay.flown_by == FlownBy::PLAYER {
            let written =
                write(&ghost_path(&self.folders, &replay.config, replay.seed), Rule::Ghost, replay, notices);
            failure = failure.or(written.err().map(|error| not_saved(&error)));
            drop_oldest_ghosts(&self.folders.replays().join(GHOSTS));
        }
        notices.extend(failure);
    }

    /// Writes the waiting replays. Only the first failure is reported, since a full disk would fail them all.
    pub fn retry(&mut self, notices: &mut Vec<String>) -> Option<String> {
        let mut failures = Vec::new();
        self.unsaved.retain(|path, (rule, replay)| {
            write(path, *rule, replay, notices).map_err(|error| failures.push(error)).is_err()
        });
        failures.first().map(not_saved)
    }

    /// Writes a replay to a slot and then deletes the file `from`. If the write fails, `from` is kept.
    pub(in crate::files) fn move_to(
        &self,
        slot: Slot,
        key: &RecordKey,
        replay: &Replay,
        from: Option<&Path>,
        notices: &mut Vec<String>,
    ) {
        if write(&slot.path(&self.folders, key), slot.rule(key), replay, notices).is_ok() {
            _ = from.map(fs::remove_file);
        }
    }
}

fn write(path: &Path, rule: Rule, replay: &Replay, notices: &mut Vec<String>) -> Result<(), FileError> {
    let lock = Lock::folder_of(path)?;
    if let Some(old) = lock.read_or_set_aside(path, notices)? {
        if rule.sets_aside(&old, replay) {
            let stem = path.with_extension("earlier");
            lock.rename_to_first_free(path, numbered(&stem, "json")).map_err(FileError::write(path))?;
        } else if !rule.replaces(&old, replay) {
            return Ok(());
        }
    }
    versioned::write(path, replay)
}

fn not_saved(error: &FileError) -> String {
    format!("The replay is not saved: {error}")
}

/// The player's best unaided run on this config and seed: their best landing, or else their latest crash.
pub(crate) fn find_ghost(
    folders: &Folders,
    config: &Config,
    seed: u64,
    mission: Option<&Mission>,
) -> Option<Replay> {
    let key = RecordKey::of(mission);
    // `max_by_key` picks the last of equal scores, so the old-style files are listed first.
    old_style_ghosts(folders, seed)
        .chain([
            Slot::MissionGhost.path(folders, &key),
            ghost_path(folders, config, seed),
            Slot::Best.path(folders, &key),
        ])
        .filter_map(|path| versioned::read::<Replay>(&path).ok())
        .filter(|replay| replay.seed == seed && replay.config.has_same_flight(config))
        .max_by_key(|replay| replay.merit(config.ranked_by()))
}

/// Version 0.1 named a ghost `HASH-SEED.json` after its whole config, so only the seed can be matched by name.
fn old_style_ghosts(folders: &Folders, seed: u64) -> impl Iterator<Item = PathBuf> {
    let ending = format!("-{seed}.json");
    files_in(&folders.replays().join(GHOSTS), "json").unwrap_or_default().into_iter().filter(move |path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(&ending) && !name.starts_with(GHOST_PREFIX)
    })
}

/// Deletes the oldest ghosts beyond [`MAX_GHOSTS`]. Files that cannot be read or deleted are left alone.
fn drop_oldest_ghosts(folder: &Path) {
    let mut paths = files_in(folder, "json").unwrap_or_default();
    paths.sort_by_cached_key(|path| path.metadata().and_then(|facts| facts.modified()).ok());
    paths.truncate(paths.len().saturating_sub(MAX_GHOSTS));
    for path in paths.iter().filter(|path| versioned::read::<Replay>(path).is_ok()) {
        let _ = fs::remove_file(path);
    }
}

fn ghost_path(folders: &Folders, config: &Config, seed: u64) -> PathBuf {
    folders
        .replays()
        .join(GHOSTS)
        .join(format!("{GHOST_PREFIX}{:08x}-{seed}.json", replay::flight_hash(config)))
}
