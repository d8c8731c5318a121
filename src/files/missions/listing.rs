//! Lists and finds missions, both the built-in ones and the files in the player's folder.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use crate::command_words::flag_words;
use crate::config::{ConfigError, Layer, nearest};
use crate::files::disk::{Folders, Watch, files_in, folders_in};
use crate::modes::mission::{Chapter, DAILY, Date, Mission};
use crate::replay::{self, Replay};

/// On the command line, a player's file that has the id of a built-in mission keeps that id, and the built-in
/// mission gets this prefix.
const SHADOWED_PREFIX: &str = "campaign.";

#[derive(Clone, Debug)]
pub(crate) struct Listing {
    /// The id as `--mission` takes it.
    pub id: String,
    /// The folder under `missions/` that its file is in, if it is in one.
    pub pack: Option<String>,
    /// A broken file is listed with its error.
    pub mission: Result<Mission, ConfigError>,
}

/// One of the player's mission files.
#[derive(Clone)]
pub(super) struct OwnFile {
    /// The file's name without its extension. In a pack, the pack's name and a slash come first.
    pub id: String,
    pub pack: Option<String>,
    pub path: PathBuf,
}

/// Lists the campaign in order, then the daily flight, then the player's own missions, and then those of each pack.
pub(crate) fn list_missions(folders: &Folders, today: Date) -> Vec<Listing> {
    let taken = own_ids(folders);
    let listing = |mission: Mission| {
        let prefix = if taken.contains(&mission.id) { SHADOWED_PREFIX } else { "" };
        Listing { id: format!("{prefix}{}", mission.id), pack: None, mission: Ok(mission) }
    };
    let mut listings: Vec<_> =
        Mission::built_in_ids().filter_map(|id| Mission::built_in(id, today)).map(listing).collect();
    listings.extend(list_own_missions(folders));
    listings
}

pub(crate) fn list_own_missions(folders: &Folders) -> Vec<Listing> {
    match own_files(folders) {
        Ok(files) => files
            .into_iter()
            .map(|file| Listing { mission: file.read(), id: file.id, pack: file.pack })
            .collect(),
        Err(error) => vec![Listing { id: "missions".into(), pack: None, mission: Err(error) }],
    }
}

/// Lists the player's missions on another thread: at the start, and whenever one is saved, added or deleted.
pub(crate) fn watch_own_missions(folders: &Folders) -> Watch<Vec<Listing>> {
    let (looked_at, read) = (folders.clone(), folders.clone());
    Watch::start_with_reading(
        move || own_files(&looked_at).into_iter().flatten().map(|file| file.path).collect(),
        move || list_own_missions(&read),
    )
}

/// The path of the player's mission that has this id.
pub(crate) fn mission_path(folders: &Folders, id: &str) -> Option<PathBuf> {
    Some(own_file(folders, id)?.path)
}

fn own_file(folders: &Folders, id: &str) -> Option<OwnFile> {
    own_files(folders).ok()?.into_iter().find(|file| file.id == id)
}

/// The id of the mission that follows this one in its pack. A broken file is passed over.
pub(crate) fn next_in_pack(folders: &Folders, id: &str) -> Option<String> {
    let mut files = own_files(folders).ok()?.into_iter().skip_while(|file| file.id != id);
    let pack = files.next()?.pack?;
    Some(files.find(|file| file.pack.as_ref() == Some(&pack) && file.read().is_ok())?.id)
}

/// The player's files that `typed` could mean.
pub fn files_named(folders: &Folders, typed: &str) -> Vec<PathBuf> {
    let files = own_files(folders).into_iter().flatten();
    files.filter(|file| loosely(&file.id) == loosely(typed)).map(|file| file.path).collect()
}

/// An id in a form that ignores letter case, outer spaces and the kind of slash.
fn loosely(id: &str) -> String {
    id.trim().to_lowercase().replace('\\', "/")
}

/// Finds a mission by the id that the user typed. The id is only compared with existing ids and is never used as a
/// path, so it cannot reach a file outside the missions folder.
pub(crate) fn find_mission(folders: &Folders, typed: &str, today: Date) -> Result<Mission, ConfigError> {
    let wanted = loosely(typed);
    if let Some(mission) =
        Mission::built_in(built_in_id(&wanted), today).filter(|_| !own_ids(folders).contains(&wanted))
    {
        return Ok(mission);
    }
    let files = own_files(folders)?;
    let exact = files.iter().find(|file| file.id == typed);
    if let Some(file) = exact.or_else(|| files.iter().find(|file| loosely(&file.id) == wanted)) {
        return file.read();
    }
    Err(ConfigError::new("--mission", format!("there is no mission {typed:?}; {}", advice(typed, &files))))
}

/// Finds the mission that a replay names, provided that it is still the same challenge. The id alone is not enough,
/// because a friend's mission may have the same id as a different one here.
pub(crate) fn find_mission_of(replay: &Replay, folders: &Folders, today: Date) -> Option<Mission> {
    let id = replay.mission.as_deref()?;
    let is_same = |mission: &Mission| mission.config.has_same_challenge(&replay.config);
    let own = || own_file(folders, id)?.read().ok().filter(is_same);
    Mission::built_in(built_in_id(id), today).filter(is_same).or_else(own)
}

/// Whether this id always means a built-in mission, so that a player's file may not use it.
pub fn is_reserved(id: &str) -> bool {
    id == DAILY || Chapter::Coast.ids().any(|taken| taken == id)
}

/// The ids of the player's files, in lower case and without any reserved ids.
fn own_ids(folders: &Folders) -> BTreeSet<String> {
    own_files(folders)
        .into_iter()
        .flatten()
        .map(|file| file.id.to_lowercase())
        .filter(|id| !is_reserved(id))
        .collect()
}

/// Removes the [`SHADOWED_PREFIX`] from a built-in mission's id, if it has one.
pub fn built_in_id(id: &str) -> &str {
    id.strip_prefix(SHADOWED_PREFIX).filter(|usual| !is_reserved(usual)).unwrap_or(id)
}

/// Suggests what to do when no mission has the id `typed`.
fn advice(typed: &str, own_files: &[OwnFile]) -> String {
    let own_ids = own_files.iter().map(|file| file.id.clone());
    let ids: Vec<_> = Mission::built_in_ids().map(String::from).chain(own_ids).collect();
    let path = Path::new(typed.trim());
    let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    let is_path = is_toml || typed.contains(std::path::is_separator);
    // An id in a pack has a slash too.
    let is_path = is_path
        && (is_toml
            || nearest(typed, ids.iter().map(String::as_str)).is_none_or(|meant| !meant.contains('/')));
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

/// The player's missions: first those in no pack, and then each pack's. A pack that cannot be read is left out.
pub(super) fn own_files(folders: &Folders) -> Result<Vec<OwnFile>, ConfigError> {
    let folder = folders.missions();
    let loose = files_of(&folder, None).map_err(|cause| {
        ConfigError::new(&folder.display().to_string(), format!("cannot read this folder: {cause}"))
    })?;
    let mut packs: Vec<_> =
        folders_in(&folder).into_iter().flatten().map(|path| (name_of(&path), path)).collect();
    packs.sort_by(|a, b| counting_order(&a.0, &b.0));
    let in_packs = packs.iter().flat_map(|(pack, path)| files_of(path, Some(pack)).unwrap_or_default());
    Ok(loose.into_iter().chain(in_packs).collect())
}

/// The mission files in one folder, in counting order.
pub(super) fn files_of(folder: &Path, pack: Option<&str>) -> io::Result<Vec<OwnFile>> {
    let file = |path: PathBuf| {
        let id = pack.map_or_else(|| id_of(&path), |pack| format!("{pack}/{}", id_of(&path)));
        OwnFile { id, pack: pack.map(String::from), path }
    };
    let mut files: Vec<_> = files_in(folder, "toml")?.into_iter().map(file).collect();
    files.sort_by(|a, b| counting_order(&a.id, &b.id));
    Ok(files)
}

/// Orders names as people count, so that 2 comes before 10. Letter case does not matter.
pub(super) fn counting_order(a: &str, b: &str) -> Ordering {
    alphanumeric_sort::compare_str(a.to_lowercase(), b.to_lowercase())
}

/// A file's name without its extension, as it can be shown.
pub fn id_of(path: &Path) -> String {
    printable(path.file_stem())
}

/// A folder's name, as it can be shown.
pub(super) fn name_of(folder: &Path) -> String {
    printable(folder.file_name())
}

fn printable(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().replace(char::is_control, "\u{fffd}")
}

impl OwnFile {
    pub fn read(&self) -> Result<Mission, ConfigError> {
        let problem = if is_reserved(&loosely(&self.id)) {
            format!("a built-in mission has the id {}: give this file another name", self.id)
        } else if replay::check_mission_id(Some(&self.id)).is_err() {
            "its name and its folder's are too long together: shorten one".into()
        } else {
            return Mission::new(&self.id, Layer::read(&self.path)?);
        };
        Err(ConfigError::new(&self.path.display().to_string(), problem))
    }
}
