//! Files each finished flight: its records and its replays. Nothing here fails; problems become notices.

use std::fs;
use std::path::Path;

use super::migration::{self, ReplayMove};
use super::{Lesson, Record, Records};
use crate::files::disk::{FileError, Folders, Lock, create_new, versioned};
use crate::files::record_key::RecordKey;
use crate::files::replays::kept::{ReplayStore, Shelf};
use crate::flight::Outcome;
use crate::modes::mission::ResolvedConfig;
use crate::modes::mission::Stars;
use crate::replay::{FlownBy, Replay};

#[derive(Debug)]
pub(crate) struct RecordStore {
    folders: Folders,
    /// The records as the file last had them.
    saved: Records,
    /// What has happened since, and could not be written yet.
    unsaved: Records,
    /// Those two together.
    records: Records,
    replays: ReplayStore,
}

/// What the records take from a flight, besides its replay.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Earned {
    pub stars: Stars,
    /// Whether the coach's path and cue were off for all of it.
    pub is_uncoached: bool,
    /// kg.
    pub par_fuel: Option<f64>,
}

impl Earned {
    pub fn is_ace(self) -> bool {
        self.is_uncoached && self.stars.count() == 3
    }
}

/// What filing a result changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Filed {
    /// The record that a flight was up against, or `None` if it could set none. On the daily flight, the
    /// best score is the day's.
    pub previous: Option<Record>,
    pub is_new_best: bool,
    pub notices: Vec<String>,
}

impl RecordStore {
    /// The kept records, or else empty ones, and notices of anything that went wrong.
    /// It writes only if the file is damaged or of an older version.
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
            Err(damage) if damage.is_damage() => store.save(&mut notices),
            Err(error) => Err(error),
        };
        store.records = store.saved.clone();
        notices.extend(opened.err().map(|error| not_saved(&error)));
        (store, notices)
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Keeps the replay as the last. If the player flew it unaided it may also become its seed's ghost, and,
    /// where [`ResolvedConfig::counts`], it goes in the records. Only where [`ResolvedConfig::ranks`] may it be the best.
    pub fn record_flight(&mut self, resolved: &ResolvedConfig, replay: &Replay, earned: Earned) -> Filed {
        let (score, landed) = (replay.verdict.score, replay.verdict.outcome == Outcome::Landed);
        let mission = resolved.unchanged_mission(replay.seed);
        let counts = replay.flown_by == FlownBy::PLAYER && resolved.counts(replay.seed);
        let ranks = counts && resolved.ranks(replay.seed);
        let is_by_hand = matches!(replay.flown_by, FlownBy::PLAYER | FlownBy::Practice);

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
            added.record_mut(key.clone()).absorb(&record);
            if let Some(date) = mission.and_then(|mission| mission.date) {
                added.daily.insert(date.to_string(), score);
                added.daily_times.extend(record.best_time.map(|time| (date.to_string(), time)));
            }
        }

        let mut notices = Vec::new();
        let before = self.add(&added, &mut notices);
        let previous = counts.then(|| mission.map_or(before.free_flight, |mission| before.standing(mission)));
        let is_fixed = mission.is_some_and(|mission| mission.config.mission.seed == Some(replay.seed));
        let shelves = [(Shelf::Best, ranks && landed), (Shelf::MissionGhost, counts && is_fixed)];
        let shelves = shelves.into_iter().filter_map(|(shelf, is_due)| is_due.then_some(shelf));
        self.replays.keep(replay, &key, shelves, &mut notices);
        let is_new_best = previous.is_some_and(|before| record.best_score > before.best_score);
        Filed { previous, is_new_best, notices }
    }

    /// Gives the notices of anything that went wrong.
    pub fn file_lesson(&mut self, lesson: Lesson) -> Vec<String> {
        let mut notices = Vec::new();
        self.add(&Records { taught: [lesson].into(), ..Records::default() }, &mut notices);
        notices
    }

    pub fn file_cannon(&mut self, score: u32) -> Filed {
        let mut notices = Vec::new();
        let before = self.add(&Records { cannon_best: score, ..Records::default() }, &mut notices);
        Filed { previous: None, is_new_best: score > before.cannon_best, notices }
    }

    /// Tries again to write whatever could not be written, and says what still cannot be.
    pub fn retry(&mut self, notices: &mut Vec<String>) -> Vec<String> {
        let failure = (self.unsaved != Records::default()).then(|| self.save(notices).err()).flatten();
        failure.map(|error| not_saved(&error)).into_iter().chain(self.replays.retry(notices)).collect()
    }

    /// Returns the records as they stood before this, with whatever other copies of the game had added.
    fn add(&mut self, added: &Records, notices: &mut Vec<String>) -> Records {
        if *added == Records::default() {
            return self.records.clone();
        }
        let read = self.read(notices);
        let before = self.records.clone();
        self.records.absorb(added);
        self.unsaved.absorb(added);
        let written = read.and_then(|(lock, moves)| self.write(lock, moves, notices));
        notices.extend(written.err().map(|error| not_saved(&error)));
        before
    }

    fn save(&mut self, notices: &mut Vec<String>) -> Result<(), FileError> {
        let (lock, moves) = self.read(notices)?;
        self.write(lock, moves, notices)
    }

    /// Locks the file and takes in what it holds now. An older version is migrated, which moves some replays.
    fn read(&mut self, notices: &mut Vec<String>) -> Result<(Lock, Vec<ReplayMove>), FileError> {
        let path = self.folders.records_file();
        let lock = Lock::folder_of(&path)?;
        let found = match versioned::read_if_there(&path) {
            Err(damage) if damage.is_damage() => {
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
        self.records.absorb(&self.unsaved);
        Ok((lock, moves))
    }

    /// Puts the backup in the place of a file that has been set aside. With no backup, it gives what was last read.
    fn restore(&self, lock: &Lock, path: &Path, notices: &mut Vec<String>) -> Result<Records, FileError> {
        let backup = self.folders.records_backup();
        let Some(records) = lock.read_or_set_aside(&backup, notices)? else { return Ok(self.saved.clone()) };
        // A rename works on a full disk. Were there no file, the next run would start afresh and replace the backup.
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
        // The records themselves are safe by now, and the next save makes the backup again.
        _ = versioned::write(&self.folders.records_backup(), &self.records);
        drop(lock);
        for ReplayMove { replay, shelf, key, from } in moves {
            self.replays.move_to(shelf, &key, &replay, from.as_deref(), notices);
        }
        Ok(())
    }
}

fn not_saved(error: &FileError) -> String {
    format!("Records are not being saved: {error}")
}
