//! Files each finished flight: its records and its replays. Nothing here fails; problems become notices.

use super::{Lesson, Record, Records};
use crate::flight::Outcome;
use crate::mission::Stars;
use crate::replay::{FlownBy, Replay};
use crate::store::Setup;
use crate::store::files::{FileError, Folders, Lock, versioned};
use crate::store::replays::kept::{self, Places};

#[derive(Debug)]
pub(crate) struct RecordStore {
    folders: Folders,
    records: Records,
    /// What could not be written yet. Each later filing tries it again.
    unsaved: Records,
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
    pub fn open(folders: &Folders) -> (Self, Vec<String>) {
        let (records, notices) = match versioned::read_if_there(&folders.records_file()) {
            Ok(records) => (records.unwrap_or_default(), Vec::new()),
            Err(error) => (Records::default(), vec![not_saved(&error)]),
        };
        (Self { folders: folders.clone(), records, unsaved: Records::default() }, notices)
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Keeps the replay as the last. If the player flew it unaided it may also become its seed's ghost, and,
    /// where [`Setup::counts`], it goes in the records. Only where [`Setup::ranks`] may it be the best.
    pub fn file_flight(&mut self, setup: &Setup, replay: &Replay, earned: Earned) -> Filed {
        let (score, landed) = (replay.verdict.score, replay.verdict.outcome == Outcome::Landed);
        let mission = setup.unchanged_mission(replay.seed);
        let counts = replay.flown_by == FlownBy::PLAYER && setup.counts(replay.seed);
        let ranks = counts && setup.ranks(replay.seed);
        let is_by_hand = matches!(replay.flown_by, FlownBy::PLAYER | FlownBy::Practice);

        let has_landed = landed && is_by_hand && setup.proves_landing(replay.seed);
        let mut added = Records { has_landed, ..Records::default() };
        let record = Record {
            best_score: if ranks { score } else { 0 },
            stars: earned.stars,
            ace: earned.is_ace(),
            landings: landed.into(),
            crashes: (!landed).into(),
            par_fuel: earned.par_fuel,
        };
        match mission {
            _ if !counts => {}
            None => added.free_flight = record,
            Some(mission) => {
                added.missions.insert(mission.id.clone(), record);
                added.daily.extend(mission.date.map(|date| (date.to_string(), score)));
            }
        }

        let mut notices = Vec::new();
        let before = self.add(&added, &mut notices);
        let previous = counts.then(|| mission.map_or(before.free_flight, |mission| before.standing(mission)));
        let is_fixed = mission.is_some_and(|mission| mission.config.mission.seed == Some(replay.seed));
        let places = Places { best: ranks && landed, mission_ghost: counts && is_fixed };
        kept::keep(&self.folders, replay, places, &mut notices);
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

    /// Returns the records as they stood before this, with whatever other copies of the game had added.
    fn add(&mut self, added: &Records, notices: &mut Vec<String>) -> Records {
        if *added == Records::default() {
            return self.records.clone();
        }
        let path = self.folders.records_file();
        let lock = Lock::folder_of(&path).and_then(|lock| {
            self.records = versioned::read_if_there(&path)?.unwrap_or_default();
            self.records.absorb(&self.unsaved);
            Ok(lock)
        });
        let before = self.records.clone();
        self.records.absorb(added);
        self.unsaved.absorb(added);
        match lock.and_then(|_held| versioned::write(&path, &self.records)) {
            Ok(()) => self.unsaved = Records::default(),
            Err(error) => notices.push(not_saved(&error)),
        }
        before
    }
}

fn not_saved(error: &FileError) -> String {
    if error.is_damage() {
        format!("Records are not being saved. Mend this file, or move it away to start afresh: {error}")
    } else {
        format!("Records are not being saved: {error}")
    }
}
