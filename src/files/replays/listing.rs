//! Lists the kept replays for the Replays screen, and deletes them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::kept::{BEST, LAST, Slot};
use crate::files::disk::{FileError, Folders, Lock, files_in, versioned};
use crate::files::missions::list_missions;
use crate::files::record_key::RecordKey;
use crate::files::today;
use crate::modes::mission::Mission;
use crate::replay::Replay;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptReplay {
    pub path: PathBuf,
    pub kept_as: KeptAs,
    pub replay: Result<Replay, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeptAs {
    Last,
    /// The best flight on the current version of a mission, or in free flight.
    Best,
    /// The best on a mission that has since been changed or deleted.
    EarlierBest,
}

/// Lists the last flight, each mission's best in mission order, the best free flight, and then the earlier bests.
pub(crate) fn kept_replays(folders: &Folders) -> Vec<KeptReplay> {
    let kept = |path: PathBuf, kept_as| Some(KeptReplay { replay: read_kept(&path)?, path, kept_as });
    let mut unlisted =
        BTreeSet::from_iter(files_in(&folders.replays().join(BEST), "json").unwrap_or_default());
    let mut all = Vec::from_iter(kept(folders.replays().join(LAST), KeptAs::Last));
    for mission in list_missions(folders, today()).into_iter().flat_map(|listed| listed.mission) {
        let path = unlisted.take(&Slot::Best.path(folders, &RecordKey::of(Some(&mission))));
        all.extend(path.and_then(|path| kept(path, KeptAs::Best)).map(|best| best.updated_for(&mission)));
    }
    all.extend(kept(Slot::Best.path(folders, &RecordKey::FreeFlight), KeptAs::Best));
    all.extend(unlisted.into_iter().filter_map(|path| kept(path, KeptAs::EarlierBest)));
    all.sort_by_key(|kept| kept.kept_as);
    all
}

impl KeptReplay {
    /// Updates a best flight for the current version of its mission. A replay of a player's mission takes that
    /// mission's current id, name and look. A replay of a campaign mission that has changed becomes an earlier best.
    fn updated_for(mut self, mission: &Mission) -> Self {
        match &mut self.replay {
            Ok(replay) if !mission.is_built_in => {
                (replay.mission, replay.config) = (Some(mission.id.clone()), mission.config.for_replay());
            }
            Ok(replay) if mission.chapter.is_some() && !mission.can_set_best(&replay.config, replay.seed) => {
                self.kept_as = KeptAs::EarlierBest;
            }
            Ok(_) | Err(_) => {}
        }
        self
    }
}

/// Deletes a kept replay. Fails if another flight has been saved to its file since it was listed.
pub(crate) fn delete_replay(kept: &KeptReplay) -> Result<(), FileError> {
    let _lock = Lock::folder_of(&kept.path)?;
    let flight =
        |replay: &Result<Replay, String>| replay.as_ref().ok().map(|one| (one.verdict, one.inputs.clone()));
    let removed = match read_kept(&kept.path) {
        None => Ok(()),
        Some(now) if flight(&now) == flight(&kept.replay) => fs::remove_file(&kept.path),
        Some(_) => Err(io::Error::other("a newer flight has taken its place")),
    };
    removed.map_err(FileError::write(&kept.path))
}

fn read_kept(path: &Path) -> Option<Result<Replay, String>> {
    versioned::read_if_there(path).map_err(|error| error.to_string()).transpose()
}
