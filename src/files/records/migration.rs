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
use crate::files::replays::kept::{GHOSTS, Shelf};
use crate::files::share_code::Bases;
use crate::modes::mission::{ChallengeId, Date};
use crate::replay::{FlownBy, Replay};

/// A replay that belongs in another place under the new keys.
pub(super) struct ReplayMove {
    pub replay: Replay,
    pub shelf: Shelf,
    pub key: RecordKey,
    /// The file to remove once the replay is in its place.
    pub from: Option<PathBuf>,
}

/// A mission that an old entry may have been earned on.
#[derive(Clone)]
struct Claimant {
    key: RecordKey,
    /// Its flight and its stars, with no seed, which is all that a replay can tell.
    world: ChallengeId,
    seed: Option<u64>,
    /// For [`Record::challenge`].
    challenge: Option<ChallengeId>,
}

/// A kept flight by the player.
struct Evidence {
    world: ChallengeId,
    replay: Replay,
}

pub(super) fn is_old(records: &Records) -> bool {
    records.version < FORMAT_VERSION
}

/// The records in the present version, and the replays to move once those have been saved. It changes no file.
pub(super) fn migrate(old: Records, folders: &Folders) -> (Records, Vec<ReplayMove>) {
    let mut new = Records { version: FORMAT_VERSION, missions: BTreeMap::new(), ..old.clone() };
    let valid = list_own_missions(folders).into_iter().flat_map(|listed| listed.mission);
    let files: BTreeMap<_, _> =
        valid.map(|own| (own.id, Claimant::own(&own.config, own.config.mission.seed))).collect();
    let ghosts = files_in(&folders.replays().join(GHOSTS), "json").unwrap_or_default();
    let ghosts: Vec<_> = ghosts.into_iter().filter_map(Evidence::read).collect();
    let mut moves = Vec::new();

    let free_flight = Evidence::read(Shelf::Best.path(folders, &RecordKey::FreeFlight));
    new.free_flight.best_time = free_flight.map(|best| best.replay.verdict.time);
    let daily = ghosts.iter().map(|ghost| &ghost.replay).filter(|replay| replay.verdict.score > 0);
    for (date, time) in
        daily.filter_map(|replay| Some((Date::of_daily(&replay.config)?, replay.verdict.time)))
    {
        new.daily_times.extend(old.daily_result(date).map(|_| (date.to_string(), time)));
    }

    for (id, record) in old.missions {
        let old_path = |shelf: Shelf| shelf.path(folders, &RecordKey::BuiltIn(id.clone()));
        let [best, ghost] = [Shelf::Best, Shelf::MissionGhost].map(|shelf| Evidence::read(old_path(shelf)));
        let built_in = Claimant::built_in(listing::built_in_id(&id));
        if listing::is_reserved(&id) {
            let (challenge, best_time) =
                (built_in.and_then(|one| one.challenge), best.map(|best| best.replay.verdict.time));
            new.missions.insert(id, Record { challenge, best_time, ..record });
            continue;
        }

        let namesakes: Vec<_> = files.get(&id).into_iter().chain(&built_in).collect();
        let flown_on = |flown: &Evidence| {
            let known = namesakes.iter().copied().chain(files.values()).find(|one| one.world == flown.world);
            // Only a mission with a seed of its own was given a ghost, and only on that seed.
            let seed =
                ghost.as_ref().filter(|ghost| ghost.world == flown.world).map(|ghost| ghost.replay.seed);
            known.cloned().unwrap_or_else(|| Claimant::own(&flown.replay.config, seed))
        };
        let Some(owner) =
            best.as_ref().or(ghost.as_ref()).map(flown_on).or(namesakes.first().copied().cloned())
        else {
            new.unclaimed.insert(id, record);
            continue;
        };
        let best_time = best.as_ref().map(|best| best.replay.verdict.time);
        new.record_mut(owner.key.clone()).absorb(&Record { challenge: owner.challenge, best_time, ..record });

        // Nothing tells which of two missions earned a star, so each that was landed keeps them all.
        for other in namesakes.iter().filter(|other| other.key != owner.key) {
            let is_its_landing = |flown: &&Evidence| {
                flown.world == other.world
                    && flown.replay.verdict.score > 0
                    && flown.replay.mission.as_ref() == Some(&id)
            };
            for Evidence { replay, .. } in ghosts.iter().chain(&ghost).filter(is_its_landing) {
                let mut fraction = Record { stars: record.stars, ace: record.ace, ..Record::default() };
                if other.seed.is_none_or(|seed| seed == replay.seed) {
                    (fraction.best_score, fraction.best_time) =
                        (replay.verdict.score, Some(replay.verdict.time));
                    fraction.challenge = other.challenge;
                    moves.push(ReplayMove {
                        replay: replay.clone(),
                        shelf: Shelf::Best,
                        key: other.key.clone(),
                        from: None,
                    });
                }
                new.record_mut(other.key.clone()).absorb(&fraction);
            }
        }
        for (shelf, flown) in [(Shelf::Best, &best), (Shelf::MissionGhost, &ghost)] {
            let Some((key, flown)) = flown.as_ref().map(|flown| (flown_on(flown).key, flown)) else {
                continue;
            };
            if shelf.path(folders, &key) != old_path(shelf) {
                moves.push(ReplayMove {
                    replay: flown.replay.clone(),
                    shelf,
                    key,
                    from: Some(old_path(shelf)),
                });
            }
        }
    }
    // A player's mission must leave a file before the built-in mission of that name moves into it.
    moves.sort_by_key(|one| !matches!(one.key, RecordKey::Own(_)));
    (new, moves)
}

impl Claimant {
    fn own(config: &Config, seed: Option<u64>) -> Self {
        let key = RecordKey::Own(ChallengeId::new(config, seed));
        Self { key, world: ChallengeId::new(config, None), seed, challenge: None }
    }

    /// The mission as version 0.2 had it, which is what the record was set on.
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
        Some(Self { world: ChallengeId::new(&replay.config, None), replay })
    }
}
