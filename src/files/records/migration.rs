//! Brings records of versions 1 and 2 up to date.
//!
//! Those versions kept a mission's record under the name of its file, so one entry may have been earned on a built-in
//! mission, on a player's file, on an earlier edit of that file, or on several of these. The kept replays hold
//! their whole config, and so tell which.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{FORMAT_VERSION, Record, Records};
use crate::config::Config;
use crate::files::disk::{Folders, files_in, versioned};
use crate::files::missions::{list_own_missions, listing};
use crate::files::record_key::RecordKey;
use crate::files::replays::kept::{GHOSTS, Slot};
use crate::files::share_code::Bases;
use crate::modes::mission::{ChallengeId, Date};
use crate::replay::{FlownBy, Replay};

/// A replay that must be moved or copied to another file to match the new record keys.
pub(super) struct ReplayMove {
    pub replay: Replay,
    pub slot: Slot,
    pub key: RecordKey,
    /// The file to remove once the replay is in its place.
    pub from: Option<PathBuf>,
}

/// A mission that an old entry may have been earned on.
#[derive(Clone)]
struct Candidate {
    key: RecordKey,
    /// Identifies the mission's flight and stars but not its seed, since a replay does not say if its seed was fixed.
    unseeded: ChallengeId,
    seed: Option<u64>,
    /// The value to store in [`Record::challenge`].
    challenge: Option<ChallengeId>,
}

/// A kept replay of the player's, which shows what mission an old record was set on.
struct Evidence {
    unseeded: ChallengeId,
    replay: Replay,
}

pub(super) fn is_old(records: &Records) -> bool {
    records.version < FORMAT_VERSION
}

/// Returns the records in the current version, and the replays to move once they are saved. Changes no files.
pub(super) fn migrate(old: Records, folders: &Folders) -> (Records, Vec<ReplayMove>) {
    let mut new = Records { version: FORMAT_VERSION, missions: BTreeMap::new(), ..old.clone() };
    let valid = list_own_missions(folders).into_iter().flat_map(|listed| listed.mission);
    let files: BTreeMap<_, _> =
        valid.map(|own| (own.id, Candidate::own(&own.config, own.config.mission.seed))).collect();
    let ghosts = files_in(&folders.replays().join(GHOSTS), "json").unwrap_or_default();
    let ghosts: Vec<_> = ghosts.into_iter().filter_map(Evidence::read).collect();
    let mut moves = Vec::new();

    let free_flight = Evidence::read(Slot::Best.path(folders, &RecordKey::FreeFlight));
    new.free_flight.best_time = free_flight.map(|best| best.replay.verdict.time);
    let daily = ghosts.iter().map(|ghost| &ghost.replay).filter(|replay| replay.verdict.score > 0);
    for (date, time) in
        daily.filter_map(|replay| Some((Date::of_daily(&replay.config)?, replay.verdict.time)))
    {
        new.daily_times.extend(old.daily_result(date).map(|_| (date.to_string(), time)));
    }

    for (id, record) in old.missions {
        let old_path = |slot: Slot| slot.path(folders, &RecordKey::BuiltIn(id.clone()));
        let [best, ghost] = [Slot::Best, Slot::MissionGhost].map(|slot| Evidence::read(old_path(slot)));
        let built_in = Candidate::built_in(listing::built_in_id(&id));
        if listing::is_reserved(&id) {
            let (challenge, best_time) =
                (built_in.and_then(|one| one.challenge), best.map(|best| best.replay.verdict.time));
            new.missions.insert(id, Record { challenge, best_time, ..record });
            continue;
        }

        let namesakes: Vec<_> = files.get(&id).into_iter().chain(&built_in).collect();
        let flown_on = |flown: &Evidence| {
            let known =
                namesakes.iter().copied().chain(files.values()).find(|one| one.unseeded == flown.unseeded);
            // Old versions kept a mission ghost only on a mission's own seed, so the ghost tells us that seed.
            let seed = ghost
                .as_ref()
                .filter(|ghost| ghost.unseeded == flown.unseeded)
                .map(|ghost| ghost.replay.seed);
            known.cloned().unwrap_or_else(|| Candidate::own(&flown.replay.config, seed))
        };
        let Some(owner) =
            best.as_ref().or(ghost.as_ref()).map(flown_on).or(namesakes.first().copied().cloned())
        else {
            new.unclaimed.insert(id, record);
            continue;
        };
        let best_time = best.as_ref().map(|best| best.replay.verdict.time);
        new.record_mut(owner.key.clone()).merge(&Record { challenge: owner.challenge, best_time, ..record });

        // There is no way to tell which of two missions with one id earned a star, so each mission that the player
        // landed keeps all the stars.
        for other in namesakes.iter().filter(|other| other.key != owner.key) {
            let is_its_landing = |flown: &&Evidence| {
                flown.unseeded == other.unseeded
                    && flown.replay.verdict.score > 0
                    && flown.replay.mission.as_ref() == Some(&id)
            };
            for Evidence { replay, .. } in ghosts.iter().chain(&ghost).filter(is_its_landing) {
                let mut credit = Record { stars: record.stars, ace: record.ace, ..Record::default() };
                if other.seed.is_none_or(|seed| seed == replay.seed) {
                    (credit.best_score, credit.best_time) = (replay.verdict.score, Some(replay.verdict.time));
                    credit.challenge = other.challenge;
                    moves.push(ReplayMove {
                        replay: replay.clone(),
                        slot: Slot::Best,
                        key: other.key.clone(),
                        from: None,
                    });
                }
                new.record_mut(other.key.clone()).merge(&credit);
            }
        }
        for (slot, flown) in [(Slot::Best, &best), (Slot::MissionGhost, &ghost)] {
            let Some((key, flown)) = flown.as_ref().map(|flown| (flown_on(flown).key, flown)) else {
                continue;
            };
            if slot.path(folders, &key) != old_path(slot) {
                moves.push(ReplayMove {
                    replay: flown.replay.clone(),
                    slot,
                    key,
                    from: Some(old_path(slot)),
                });
            }
        }
    }
    // Move the replays of the player's missions first, since a built-in mission may need their old file names.
    moves.sort_by_key(|one| !matches!(one.key, RecordKey::Own(_)));
    (new, moves)
}

impl Candidate {
    fn own(config: &Config, seed: Option<u64>) -> Self {
        let key = RecordKey::Own(ChallengeId::new(config, seed));
        Self { key, unseeded: ChallengeId::new(config, None), seed, challenge: None }
    }

    /// The built-in mission as it was in version 0.2, which is the version that the old record was set on.
    fn built_in(id: &str) -> Option<Self> {
        let config = Bases::BUILT_IN.first_mission(id)?;
        let (key, challenge) = (RecordKey::BuiltIn(id.into()), Some(ChallengeId::of(&config)));
        Some(Self { key, challenge, ..Self::own(&config, config.mission.seed) })
    }
}

impl Evidence {
    fn read(path: PathBuf) -> Option<Self> {
        let replay =
            versioned::read::<Replay>(&path).ok().filter(|replay| replay.flown_by == FlownBy::PLAYER)?;
        Some(Self { unseeded: ChallengeId::new(&replay.config, None), replay })
    }
}
