//! Lists and finds missions, both the built-in ones and the files in the player's folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::command_words::flag_words;
use crate::config::{ConfigError, Layer, nearest};
use crate::files::disk::{Folders, Watch, files_in};
use crate::modes::mission::{Chapter, DAILY, Date, Mission};
use crate::replay::Replay;

/// On the command line, a player's file that has the id of a built-in mission keeps that id, and the built-in
/// mission gets this prefix.
const SHADOWED_PREFIX: &str = "campaign.";

#[derive(Clone, Debug)]
pub(crate) struct Listing {
    /// The id as `--mission` takes it.
    pub id: String,
    /// A broken file is listed with its error.
    pub mission: Result<Mission, ConfigError>,
}

/// Lists the campaign in order, then the daily flight, then the player's own missions by file name.
pub(crate) fn list_missions(folders: &Folders, today: Date) -> Vec<Listing> {
    let taken = own_ids(folders);
    let listing = |mission: Mission| {
        let prefix = if taken.contains(&mission.id) { SHADOWED_PREFIX } else { "" };
        Listing { id: format!("{prefix}{}", mission.id), mission: Ok(mission) }
    };
    let mut listings: Vec<_> =
        Mission::built_in_ids().filter_map(|id| Mission::built_in(id, today)).map(listing).collect();
    listings.extend(list_own_missions(folders));
    listings
}

pub(crate) fn list_own_missions(folders: &Folders) -> Vec<Listing> {
    match own_files(folders) {
        Ok(paths) => paths.iter().map(|path| Listing { id: id_of(path), mission: read(path) }).collect(),
        Err(error) => vec![Listing { id: "missions".into(), mission: Err(error) }],
    }
}

/// Lists the player's missions on another thread: at the start, and whenever one is saved, added or deleted.
pub(crate) fn watch_own_missions(folders: &Folders) -> Watch<Vec<Listing>> {
    let (looked_at, read) = (folders.clone(), folders.clone());
    Watch::start_with_reading(
        move || own_files(&looked_at).unwrap_or_default(),
        move || list_own_missions(&read),
    )
}

/// The path of the player's mission that has this id.
pub(crate) fn mission_path(folders: &Folders, id: &str) -> Option<PathBuf> {
    own_files(folders).ok()?.into_iter().find(|path| id_of(path) == id)
}

/// The player's files that `typed` could mean.
pub fn files_named(folders: &Folders, typed: &str) -> Vec<PathBuf> {
    let mut paths = own_files(folders).unwrap_or_default();
    paths.retain(|path| id_of(path).trim().to_lowercase() == typed.trim().to_lowercase());
    paths
}

/// Finds a mission by the id that the user typed. The id is only compared with existing ids and is never used as a
/// path, so it cannot reach a file outside the missions folder.
pub(crate) fn find_mission(folders: &Folders, typed: &str, today: Date) -> Result<Mission, ConfigError> {
    let wanted = typed.trim().to_lowercase();
    if let Some(mission) =
        Mission::built_in(built_in_id(&wanted), today).filter(|_| !own_ids(folders).contains(&wanted))
    {
        return Ok(mission);
    }
    let paths = own_files(folders)?;
    let exact = paths.iter().find(|path| id_of(path) == typed);
    if let Some(path) = exact.or_else(|| paths.iter().find(|path| id_of(path).to_lowercase() == wanted)) {
        return read(path);
    }
    Err(ConfigError::new("--mission", format!("there is no mission {typed:?}; {}", advice(typed, &paths))))
}

/// Finds the mission that a replay names, provided that it is still the same challenge. The id alone is not enough,
/// because a friend's mission may have the same id as a different one here.
pub(crate) fn find_mission_of(replay: &Replay, folders: &Folders, today: Date) -> Option<Mission> {
    let id = replay.mission.as_deref()?;
    let is_same = |mission: &Mission| mission.config.has_same_challenge(&replay.config);
    let own = || read(&mission_path(folders, id)?).ok().filter(is_same);
    Mission::built_in(built_in_id(id), today).filter(is_same).or_else(own)
}

/// Whether this id always means a built-in mission, so that a player's file may not use it.
pub fn is_reserved(id: &str) -> bool {
    id == DAILY || Chapter::Coast.ids().any(|taken| taken == id)
}

/// The ids of the player's files, in lower case and without any reserved ids.
fn own_ids(folders: &Folders) -> BTreeSet<String> {
    let paths = own_files(folders).unwrap_or_default();
    paths.iter().map(|path| id_of(path).to_lowercase()).filter(|id| !is_reserved(id)).collect()
}

/// Removes the [`SHADOWED_PREFIX`] from a built-in mission's id, if it has one.
pub fn built_in_id(id: &str) -> &str {
    id.strip_prefix(SHADOWED_PREFIX).filter(|usual| !is_reserved(usual)).unwrap_or(id)
}

/// Suggests what to do when no mission has the id `typed`.
fn advice(typed: &str, own_files: &[PathBuf]) -> String {
    let own_ids = own_files.iter().map(|path| id_of(path));
    let ids: Vec<_> = Mission::built_in_ids().map(String::from).chain(own_ids).collect();
    let path = Path::new(typed.trim());
    let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    let is_path = is_toml || typed.contains(std::path::is_separator);
    let id = if is_path { id_of(path) } else { typed.into() };
    let guess = nearest(&id, ids.iter().map(String::as_str)).map(|meant| format!("did you mean {meant}? "));
    let guess = guess.unwrap_or_default();
    if is_path || path.is_file() {
        format!(
            "{guess}--mission takes an id: to fly a file, use {}",
            shell_words::join(flag_words("--config", typed))
        )
    } else {
        format!("{guess}`hoverslam missions` lists them")
    }
}

fn own_files(folders: &Folders) -> Result<Vec<PathBuf>, ConfigError> {
    let folder = folders.missions();
    files_in(&folder, "toml").map_err(|cause| {
        ConfigError::new(&folder.display().to_string(), format!("cannot read this folder: {cause}"))
    })
}

pub fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().replace(char::is_control, "\u{fffd}")
}

fn read(path: &Path) -> Result<Mission, ConfigError> {
    let id = id_of(path);
    if is_reserved(&id.trim().to_lowercase()) {
        let problem = format!("a built-in mission has the id {id}: give this file another name");
        return Err(ConfigError::new(&path.display().to_string(), problem));
    }
    Mission::new(&id, Layer::read(path)?)
}
