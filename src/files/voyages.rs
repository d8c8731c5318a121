//! Saves the voyage in progress and the ten best voyages in one file. Problems are reported as notices.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::{FileError, Folders, Lock, VersionedFile, read_or_set_aside, versioned};
use crate::file_format::{self, FormatError};
use crate::modes::mission::Date;
use crate::modes::voyage::{Destination, Voyage};

const VERSION: u32 = 2;
pub(crate) const BEST_KEPT: usize = 10;
/// The length of a date such as `2026-12-25`, in bytes.
const DATE_LENGTH: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Voyages {
    version: u32,
    /// The best finished voyages, with the highest score first.
    pub best: Vec<PastVoyage>,
    pub current: Option<Voyage>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PastVoyage {
    pub seed: u64,
    pub score: u32,
    /// The destination of each leg that was landed.
    pub places: Vec<Destination>,
    /// The day on which the voyage ended.
    pub date: String,
}

impl Default for Voyages {
    fn default() -> Self {
        Self { version: VERSION, best: Vec::new(), current: None }
    }
}

impl Voyages {
    /// The index in `best` that a voyage would take if it ended now. A voyage with no landings is never ranked.
    pub fn rank_of(&self, voyage: &Voyage) -> Option<usize> {
        let rank = self.best.partition_point(|past| past.score >= voyage.score());
        (rank < BEST_KEPT && !voyage.legs.is_empty()).then_some(rank)
    }

    /// Stores a voyage as the current one or, if it has ended, adds it to the best voyages if it ranks among them.
    pub fn note(&mut self, voyage: &Voyage, today: Date) {
        self.current = voyage.ending().is_none().then(|| voyage.clone());
        if let Some(rank) = self.rank_of(voyage).filter(|_| self.current.is_none()) {
            let places = voyage.legs.iter().map(|leg| leg.card.site.layout.place()).collect();
            let (seed, score, date) = (voyage.seed, voyage.score(), today.to_string());
            self.best.insert(rank, PastVoyage { seed, score, places, date });
            self.best.truncate(BEST_KEPT);
        }
    }
}

impl VersionedFile for Voyages {
    const MAX_MEGABYTES: u64 = 4;

    fn parse(text: &str) -> Result<Self, FormatError> {
        let voyages = Self { version: VERSION, ..file_format::from_json(text, VERSION)? };
        if voyages.best.len() > BEST_KEPT || !voyages.best.is_sorted_by(|a, b| a.score >= b.score) {
            return Err(FormatError::damaged("its best must be ten at most, with the highest score first"));
        }
        if voyages.best.iter().any(|past| past.date.len() != DATE_LENGTH) {
            return Err(FormatError::damaged("its dates must be written as 2026-12-25"));
        }
        match voyages.current.as_ref().map(Voyage::check) {
            Some(Err(fault)) => Err(FormatError::damaged(format!("in the current voyage, {fault}"))),
            _ => Ok(voyages),
        }
    }

    fn to_text(&self) -> String {
        serde_json::to_string(self).expect("numbers, words and lists all have a JSON form") + "\n"
    }
}

pub(crate) struct VoyageStore {
    path: PathBuf,
    /// The file as this copy of the game last read or wrote it.
    on_disk: Voyages,
    /// The contents that are waiting to be written, or `None` if the file is up to date.
    unsaved: Option<Voyages>,
    /// The problem that was last reported. Saves happen several times a second, so repeats are suppressed.
    last_problem: Option<String>,
}

impl VoyageStore {
    /// Creates the store without reading the file.
    pub fn new(folders: &Folders) -> Self {
        Self { path: folders.voyages_file(), on_disk: Voyages::default(), unsaved: None, last_problem: None }
    }

    /// Reads the file, and sets it aside if it is damaged. A file that is unreadable or from a newer version is left
    /// alone, and voyages are then kept only until the game closes.
    pub fn load(&mut self, notices: &mut Vec<String>) -> Voyages {
        self.last_problem = None;
        match read_or_set_aside(&self.path, notices).map(Option::unwrap_or_default) {
            Ok(read) if read != self.on_disk => (self.on_disk, self.unsaved) = (read, None),
            Ok(_) => {}
            Err(error) => self.report_once(not_saved(&error), notices),
        }
        self.unsaved.as_ref().unwrap_or(&self.on_disk).clone()
    }

    pub fn save(&mut self, voyage: &Voyage, today: Date, notices: &mut Vec<String>) {
        let mut wanted = self.unsaved.take().unwrap_or_else(|| self.on_disk.clone());
        wanted.note(voyage, today);
        self.unsaved = Some(wanted);
        if let Some(problem) = self.retry(notices) {
            self.report_once(problem, notices);
        }
    }

    /// Writes any unsaved changes, and returns a message if that fails.
    pub fn retry(&mut self, notices: &mut Vec<String>) -> Option<String> {
        match self.write(self.unsaved.as_ref()?, notices) {
            Ok(true) => {
                (self.on_disk, self.last_problem) = (self.unsaved.take()?, None);
                None
            }
            Ok(false) => {
                Some("This voyage is not being saved: another copy of the game has saved one since.".into())
            }
            Err(error) => Some(not_saved(&error)),
        }
    }

    /// Writes the file and returns `true`, or returns `false` if another copy of the game has changed it.
    fn write(&self, wanted: &Voyages, notices: &mut Vec<String>) -> Result<bool, FileError> {
        let lock = Lock::folder_of(&self.path)?;
        if lock.read_or_set_aside(&self.path, notices)?.is_some_and(|found: Voyages| found != self.on_disk) {
            return Ok(false);
        }
        versioned::write(&self.path, wanted).map(|()| true)
    }

    fn report_once(&mut self, problem: String, notices: &mut Vec<String>) {
        if self.last_problem.as_ref() != Some(&problem) {
            notices.push(self.last_problem.insert(problem).clone());
        }
    }
}

fn not_saved(error: &FileError) -> String {
    format!("Voyages are not being saved: {error}")
}
