//! The replays that the game keeps by itself: the last, each mission's best and ghost, and the best on recent seeds.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::config::Config;
use crate::mission::Mission;
use crate::replay::{self, FlownBy, Replay};
use crate::store::files::{FileError, Folders, Lock, files_in, versioned};

/// How many seeds keep a ghost: a few megabytes of usual flights.
pub const MAX_GHOSTS: usize = 200;

const LAST: &str = "last.json";
const FREE_FLIGHT: &str = "free-flight.json";
const BEST: &str = "best";
const GHOSTS: &str = "ghosts";
const MISSION_GHOSTS: &str = "mission-ghosts";
const GHOST_PREFIX: &str = "flight-";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptReplay {
    pub path: PathBuf,
    /// Otherwise it is the best of its mission, or of free flight.
    pub is_last: bool,
    pub replay: Result<Replay, String>,
}

/// Where a replay may be kept, besides as the last and as its seed's ghost.
#[derive(Clone, Copy)]
pub struct Places {
    pub best: bool,
    /// That of a mission's fixed flight, which newer ghosts never push out.
    pub mission_ghost: bool,
}

/// The last flight, then the best of each mission in their order, then the best free flight.
pub(crate) fn kept_replays(folders: &Folders) -> Vec<KeptReplay> {
    let folder = folders.replays();
    let mut bests = files_in(&folder.join(BEST), "json").unwrap_or_default();
    bests.sort_by_key(|path| {
        Mission::built_in_ids().take_while(|id| *path != best_path(folders, Some(id))).count()
    });
    let paths = [folder.join(LAST)].into_iter().chain(bests).chain([folder.join(FREE_FLIGHT)]);
    let kept = |(place, path): (usize, PathBuf)| {
        Some(KeptReplay { is_last: place == 0, replay: read_kept(&path)?, path })
    };
    paths.enumerate().filter_map(kept).collect()
}

/// A file that has come to hold another flight since it was listed is left alone.
pub(crate) fn delete_replay(kept: &KeptReplay) -> Result<(), FileError> {
    let _lock = Lock::folder_of(&kept.path)?;
    let removed = match read_kept(&kept.path) {
        None => Ok(()),
        Some(now) if now == kept.replay => fs::remove_file(&kept.path),
        Some(_) => Err(io::Error::other("a newer flight has taken its place")),
    };
    removed.map_err(FileError::write(&kept.path))
}

fn read_kept(path: &Path) -> Option<Result<Replay, String>> {
    versioned::read_if_there(path).map_err(|error| error.to_string()).transpose()
}

/// The player's best unaided run on this config and seed: their best landing, or else their latest crash.
pub(crate) fn find_ghost(
    folders: &Folders,
    config: &Config,
    seed: u64,
    mission: Option<&str>,
) -> Option<Replay> {
    // Of equal scores the last wins, so the oldest files come first.
    let current = [ghost_path(folders, config, seed), best_path(folders, mission)];
    old_style_ghosts(folders, seed)
        .chain(mission.map(|id| mission_path(folders, MISSION_GHOSTS, id)))
        .chain(current)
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

pub fn keep(folders: &Folders, replay: &Replay, places: Places, notices: &mut Vec<String>) {
    let last = folders.replays().join(LAST);
    let ghost = ghost_path(folders, &replay.config, replay.seed);
    let best = best_path(folders, replay.mission.as_deref());
    let score = replay.verdict.score;
    let mut results = vec![write_if(&last, replay, |_| true, notices)];
    if places.best {
        results.push(write_if(&best, replay, |old| score > old.verdict.score, notices));
    }
    if let Some(id) = replay.mission.as_deref().filter(|_| places.mission_ghost) {
        let is_outdated =
            |old: &Replay| old.seed != replay.seed || !old.config.has_same_flight(&replay.config);
        let replaces = |old: &Replay| is_outdated(old) || score >= old.verdict.score;
        results.push(write_if(&mission_path(folders, MISSION_GHOSTS, id), replay, replaces, notices));
    }
    if replay.flown_by == FlownBy::PLAYER {
        results.push(write_if(&ghost, replay, |old| score >= old.verdict.score, notices));
        drop_oldest_ghosts(&folders.replays().join(GHOSTS));
    }
    // A full disk fails them all, and one notice says enough.
    notices.extend(
        results.into_iter().find_map(Result::err).map(|error| format!("The replay is not saved: {error}")),
    );
}

fn write_if(
    path: &Path,
    replay: &Replay,
    replaces: impl Fn(&Replay) -> bool,
    notices: &mut Vec<String>,
) -> Result<(), FileError> {
    let lock = Lock::folder_of(path)?;
    match lock.read_or_set_aside(path, notices)? {
        Some(old) if !replaces(&old) => Ok(()),
        _ => versioned::write(path, replay),
    }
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

fn best_path(folders: &Folders, mission: Option<&str>) -> PathBuf {
    match mission {
        Some(id) => mission_path(folders, BEST, id),
        None => folders.replays().join(FREE_FLIGHT),
    }
}

/// The id may come from someone else's replay, so it is kept to one part of a path.
fn mission_path(folders: &Folders, folder: &str, id: &str) -> PathBuf {
    folders.replays().join(folder).join(format!("{}.json", id.replace(std::path::is_separator, "_")))
}

fn ghost_path(folders: &Folders, config: &Config, seed: u64) -> PathBuf {
    folders
        .replays()
        .join(GHOSTS)
        .join(format!("{GHOST_PREFIX}{:08x}-{seed}.json", replay::flight_hash(config)))
}
