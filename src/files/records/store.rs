//! Saves the records and replays of each finished flight. Problems are reported as notices, never as errors.

use std::fs;
use std::path::Path;

use super::migration::{self, ReplayMove};
use super::{Lesson, Record, Records};
use crate::config::RankedBy;
use crate::files::disk::{FileError, Folders, Lock, create_new, versioned};
use crate::files::record_key::RecordKey;
use crate::files::replays::kept::{ReplayStore, Slot};
use crate::flight::Outcome;
use crate::modes::mission::{ResolvedConfig, Stars};
use crate::replay::{FlownBy, Replay};

#[derive(Debug)]
pub(crate) struct RecordStore {
    folders: Folders,
    /// The records as they were last read from the file or written to it.
    saved: Records,
    /// The newer results that could not be written yet.
    unsaved: Records,
    /// `saved` and `unsaved` merged, which is what the player sees.
    records: Records,
    replays: ReplayStore,
}

/// The results of a flight that the records need and that its replay does not hold.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Earned {
    pub stars: Stars,
    /// Whether the only help that the player had was assists and checkpoints, which leave the first star to be won.
    pub keeps_first_star: bool,
    /// Whether the coach's path and cue were off for the whole flight.
    pub is_uncoached: bool,
    /// The flight's par, in kilograms of fuel.
    pub par_fuel: Option<f64>,
}

impl Earned {
    pub fn is_ace(self) -> bool {
        self.is_uncoached && self.stars.count() == 3
    }
}

/// What changed when a result was recorded.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RecordUpdate {
    /// The record before this flight, or `None` if the flight could not set one. For the daily flight, the best score
    /// is that day's.
    pub previous: Option<Record>,
    pub is_new_best: bool,
    pub notices: Vec<String>,
}

impl RecordStore {
    /// Loads the records, or starts with empty ones, and returns notices of anything that went wrong. The file is
    /// written only if it is damaged or has an older version.
    pub fn open(folders: &Folders) -> (Self, Vec<String>) {
        let (mut notices, none) = (Vec::new(), Records::default);
        let replays = ReplayStore::new(folders);
        let mut store =
            Self { folders: folders.clone(), saved: none(), unsaved: none(), records: none(), replays };
        let opened = match versioned::read_if_there(&folders.records_file()) {
            Ok(Some(old)) if migration::is_old(&old) => store.save(&mut notices).inspect_err(|_| {
                store.saved = migration::migrate(old, folders).0;
            }),
            Ok(found) => {
                store.saved = found.unwrap_or_default();
                Ok(())
            }
            Err(damage) if damage.is_damaged() => store.save(&mut notices),
            Err(error) => Err(error),
        };
        store.records = store.saved.clone();
        notices.extend(opened.err().map(|error| not_saved(&error)));
        (store, notices)
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Records a finished flight, and keeps its replay as the last flight. If the player flew it unaided, the replay
    /// may also become the ghost for its seed. Such a flight goes in the records if [`ResolvedConfig::can_set_record`]
    /// allows it, and sets a best if [`ResolvedConfig::can_set_best`] does too.
    pub fn record_flight(
        &mut self,
        resolved: &ResolvedConfig,
        replay: &Replay,
        earned: Earned,
    ) -> RecordUpdate {
        let (score, landed) = (replay.verdict.score, replay.verdict.outcome == Outcome::Landed);
        let mission = resolved.unchanged_mission(replay.seed);
        let counts = replay.flown_by == FlownBy::PLAYER && resolved.can_set_record(replay.seed);
        let ranks = counts && resolved.can_set_best(replay.seed);
        let is_by_hand =
            matches!(replay.flown_by, FlownBy::PLAYER | FlownBy::Practice) || earned.keeps_first_star;

        let has_landed = landed && is_by_hand && resolved.proves_landing(replay.seed);
        let mut added = Records { has_landed, ..Records::default() };
        let record = Record {
            best_score: if ranks { score } else { 0 },
            best_time: (ranks && landed).then_some(replay.verdict.time),
            challenge: mission.filter(|mission| mission.chapter.is_some()).map(|mission| mission.challenge),
            stars: earned.stars,
            ace: earned.is_ace(),
            landings: landed.into(),
            crashes: (!landed).into(),
            par_fuel: earned.par_fuel,
        };
        let key = RecordKey::of(mission);
        if counts {
            added.record_mut(key.clone()).merge(&record);
            if let Some(date) = mission.and_then(|mission| mission.date) {
                added.daily.insert(date.to_string(), score);
                added.daily_times.extend(record.best_time.map(|time| (date.to_string(), time)));
            }
        } else if landed && earned.keeps_first_star && resolved.can_set_record(replay.seed) {
            let stars = Stars { landed, ..Stars::default() };
            added.record_mut(key.clone()).merge(&Record { stars, landings: 1, ..Record::default() });
        }

        let mut notices = Vec::new();
        let before = self.add(&added, &mut notices);
        let previous =
            counts.then(|| mission.map_or(before.free_flight, |mission| before.record_to_beat(mission)));
        let is_fixed = mission.is_some_and(|mission| mission.config.mission.seed == Some(replay.seed));
        let slots = [(Slot::Best, ranks && landed), (Slot::MissionGhost, counts && is_fixed)];
        let slots = slots.into_iter().filter_map(|(slot, is_due)| is_due.then_some(slot));
        self.replays.keep(replay, &key, slots, &mut notices);
        let is_new_best = previous.is_some_and(|before| match resolved.config.ranked_by() {
            RankedBy::Time => {
                record.best_time.is_some_and(|time| before.best_time.is_none_or(|best| time < best))
            }
            RankedBy::Score => record.best_score > before.best_score,
        });
        RecordUpdate { previous, is_new_best, notices }
    }

    /// Records that a lesson has been shown, and returns notices of anything that went wrong.
    pub fn record_lesson(&mut self, lesson: Lesson) -> Vec<String> {
        let mut notices = Vec::new();
        self.add(&Records { taught: [lesson].into(), ..Records::default() }, &mut notices);
        notices
    }

    /// Records that the assists have been offered, and returns notices of anything that went wrong.
    pub fn record_offer_of_assists(&mut self) -> Vec<String> {
        let mut notices = Vec::new();
        self.add(&Records { has_seen_assists: true, ..Records::default() }, &mut notices);
        notices
    }

    pub fn record_cannon(&mut self, score: u32) -> RecordUpdate {
        let mut notices = Vec::new();
        let before = self.add(&Records { cannon_best: score, ..Records::default() }, &mut notices);
        RecordUpdate { previous: None, is_new_best: score > before.cannon_best, notices }
    }

    /// Retries every write that failed earlier, and returns messages about those that still fail.
    pub fn retry(&mut self, notices: &mut Vec<String>) -> Vec<String> {
        let failure = (self.unsaved != Records::default()).then(|| self.save(notices).err()).flatten();
        failure.map(|error| not_saved(&error)).into_iter().chain(self.replays.retry(notices)).collect()
    }

    /// Adds results and saves them. Returns the records from just before, including other running games' additions.
    fn add(&mut self, added: &Records, notices: &mut Vec<String>) -> Records {
        if *added == Records::default() {
            return self.records.clone();
        }
        let read = self.read(notices);
        let before = self.records.clone();
        self.records.merge(added);
        self.unsaved.merge(added);
        let written = read.and_then(|(lock, moves)| self.write(lock, moves, notices));
        notices.extend(written.err().map(|error| not_saved(&error)));
        before
    }

    fn save(&mut self, notices: &mut Vec<String>) -> Result<(), FileError> {
        let (lock, moves) = self.read(notices)?;
        self.write(lock, moves, notices)
    }

    /// Locks the records file and reloads it. An older version is migrated, and the replays to move are returned.
    fn read(&mut self, notices: &mut Vec<String>) -> Result<(Lock, Vec<ReplayMove>), FileError> {
        let path = self.folders.records_file();
        let lock = Lock::folder_of(&path)?;
        let found = match versioned::read_if_there(&path) {
            Err(damage) if damage.is_damaged() => {
                lock.set_aside(&path, damage, notices)?;
                self.restore(&lock, &path, notices)?
            }
            found => found?.unwrap_or_default(),
        };
        let moves;
        (self.saved, moves) = match migration::is_old(&found) {
            true => {
                // The migration sometimes has to guess, so a copy of the old file is kept if that can be done.
                _ = fs::read_to_string(&path).map(|text| {
                    create_new(&path.with_added_extension(format!("version-{}", found.version)), &text)
                });
                migration::migrate(found, &self.folders)
            }
            false => (found, Vec::new()),
        };
        self.records = self.saved.clone();
        self.records.merge(&self.unsaved);
        Ok((lock, moves))
    }

    /// Replaces a damaged records file with the backup. If there is no backup, returns the records last read.
    fn restore(&self, lock: &Lock, path: &Path, notices: &mut Vec<String>) -> Result<Records, FileError> {
        let backup = self.folders.records_backup();
        let Some(records) = lock.read_or_set_aside(&backup, notices)? else { return Ok(self.saved.clone()) };
        // Use a rename, because that works even on a full disk. If the records file stayed missing, the next run would
        // start with empty records and overwrite the backup.
        fs::rename(&backup, path).map_err(FileError::write(path))?;
        notices.push("Your records are back, from the last good copy.".into());
        Ok(records)
    }

    fn write(
        &mut self,
        lock: Lock,
        moves: Vec<ReplayMove>,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        versioned::write(&self.folders.records_file(), &self.records)?;
        (self.saved, self.unsaved) = (self.records.clone(), Records::default());
        // Ignore a failure here: the records themselves are saved, and the next save writes the backup again.
        _ = versioned::write(&self.folders.records_backup(), &self.records);
        drop(lock);
        for ReplayMove { replay, slot, key, from } in moves {
            self.replays.move_to(slot, &key, &replay, from.as_deref(), notices);
        }
        Ok(())
    }
}

fn not_saved(error: &FileError) -> String {
    format!("Records are not being saved: {error}")
}
