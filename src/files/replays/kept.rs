//! The replays that the game keeps by itself: the last, each mission's best and ghost, and the best on recent seeds.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::config::Config;
use crate::files::disk::{FileError, Folders, Lock, files_in, numbered, versioned};
use crate::files::record_key::RecordKey;
use crate::modes::mission::{DAILY, Mission};
use crate::replay::{self, FlownBy, Replay};

/// How many seeds keep a ghost: a few megabytes of usual flights.
pub const MAX_GHOSTS: usize = 200;

pub const LAST: &str = "last.json";
pub const BEST: &str = "best";
pub const GHOSTS: &str = "ghosts";
const FREE_FLIGHT: &str = "free-flight.json";
const MISSION_GHOSTS: &str = "mission-ghosts";
const GHOST_PREFIX: &str = "flight-";

/// A kind of replay of which each record has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// The landing that set the best score.
    Best,
    /// The ghost of a mission's own seed, which may be a crash. Newer ghosts never push it out.
    MissionGhost,
}

impl Shelf {
    pub(in crate::files) fn path(self, folders: &Folders, key: &RecordKey) -> PathBuf {
        let folder = folders.replays().join(if self == Self::Best { BEST } else { MISSION_GHOSTS });
        match key {
            RecordKey::FreeFlight => folders.replays().join(FREE_FLIGHT),
            // An id in a records file may be any text, so it is kept to one part of a path.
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

/// When a new replay takes the place of the one in a file.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Rule {
    Always,
    /// If it scores more.
    Best,
    /// As `Best`, but a replay of an earlier version of the mission is moved to a name of its own.
    BestOfEachVersion,
    /// If it scores as much, or is of another flight.
    Ghost,
}

impl Rule {
    fn sets_aside(self, old: &Replay, new: &Replay) -> bool {
        self == Self::BestOfEachVersion
            && (old.seed != new.seed || !old.config.has_same_challenge(&new.config))
    }

    fn replaces(self, old: &Replay, new: &Replay) -> bool {
        let (old_score, score) = (old.verdict.score, new.verdict.score);
        match self {
            Self::Always => true,
            Self::Best | Self::BestOfEachVersion => score > old_score || self.sets_aside(old, new),
            Self::Ghost => {
                score >= old_score || old.seed != new.seed || !old.config.has_same_flight(&new.config)
            }
        }
    }
}

/// Writes the kept replays, and holds on to those that cannot be written yet.
#[derive(Debug)]
pub struct ReplayStore {
    folders: Folders,
    /// By the file that each is for.
    unsaved: BTreeMap<PathBuf, (Rule, Replay)>,
}

impl ReplayStore {
    pub fn new(folders: &Folders) -> Self {
        Self { folders: folders.clone(), unsaved: BTreeMap::new() }
    }

    /// Keeps it as the last, as its seed's ghost if the player flew it unaided, and on these shelves of a record.
    pub(in crate::files) fn keep(
        &mut self,
        replay: &Replay,
        key: &RecordKey,
        shelves: impl Iterator<Item = Shelf>,
        notices: &mut Vec<String>,
    ) {
        let last = (self.folders.replays().join(LAST), Rule::Always);
        for (path, rule) in
            shelves.map(|shelf| (shelf.path(&self.folders, key), shelf.rule(key))).chain([last])
        {
            if self.unsaved.get(&path).is_none_or(|(_, waiting)| rule.replaces(waiting, replay)) {
                self.unsaved.insert(path, (rule, replay.clone()));
            }
        }
        let mut failure = self.retry(notices);
        // The ghost of a passing seed is not worth holding on to, and there is no end to them.
        if replay.flown_by == FlownBy::PLAYER {
            let written =
                write(&ghost_path(&self.folders, &replay.config, replay.seed), Rule::Ghost, replay, notices);
            failure = failure.or(written.err().map(|error| not_saved(&error)));
            drop_oldest_ghosts(&self.folders.replays().join(GHOSTS));
        }
        notices.extend(failure);
    }

    /// Writes those that are waiting. A full disk fails them all, so it says only why the first still cannot be.
    pub fn retry(&mut self, notices: &mut Vec<String>) -> Option<String> {
        let mut failures = Vec::new();
        self.unsaved.retain(|path, (rule, replay)| {
            write(path, *rule, replay, notices).map_err(|error| failures.push(error)).is_err()
        });
        failures.first().map(not_saved)
    }

    /// Puts a replay on a shelf, and then removes the file that it came from. If it cannot, that file stays.
    pub(in crate::files) fn move_to(
        &self,
        shelf: Shelf,
        key: &RecordKey,
        replay: &Replay,
        from: Option<&Path>,
        notices: &mut Vec<String>,
    ) {
        if write(&shelf.path(&self.folders, key), shelf.rule(key), replay, notices).is_ok() {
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
    // Of equal scores the last wins, so the oldest files come first.
    old_style_ghosts(folders, seed)
        .chain([
            Shelf::MissionGhost.path(folders, &key),
            ghost_path(folders, config, seed),
            Shelf::Best.path(folders, &key),
        ])
        .filter_map(|path| versioned::read::<Replay>(&path).ok())
        .filter(|replay| replay.seed == seed && replay.config.has_same_flight(config))
        .max_by_key(|replay| replay.verdict.score)
}

/// Version 0.1 named a ghost `HASH-SEED.json` after its whole config, so only the seed can be matched by name.
fn old_style_ghosts(folders: &Folders, seed: u64) -> impl Iterator<Item = PathBuf> {
    let ending = format!("-{seed}.json");
    files_in(&folders.replays().join(GHOSTS), "json").unwrap_or_default().into_iter().filter(move |path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(&ending) && !name.starts_with(GHOST_PREFIX)
    })
}

/// One that cannot be read is left alone, and one that cannot be removed only takes room.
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
