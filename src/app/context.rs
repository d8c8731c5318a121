//! What every screen shares: the player's files, the notices, and the way out to the speakers and to stdout.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;

use super::audio::Sound;
use super::key_names::unknown_keys;
use super::paint::{Vec2, vec2};
use super::tuning::Tuning;
use super::widgets::Notices;
use crate::mission::Date;
use crate::pilot::OutsidePilot;
use crate::random::{Random, Stream};
use crate::replay::Replay;
use crate::store::{self, Folders, RecordStore, Settings};

/// Seeds that the game picks are short enough to read out and type.
const SEEDS_BELOW: f64 = 99_000.0;

/// What the command line wants to hear.
#[derive(Default)]
pub(crate) struct Reports {
    pub json: bool,
    /// Whether to print the name of each screen as it comes up.
    pub screens: bool,
    pub record: Option<PathBuf>,
    pub outside_pilot: Option<OutsidePilot>,
}

pub(super) struct Context {
    pub folders: Folders,
    pub settings: Settings,
    pub record_store: RecordStore,
    pub notices: Notices,
    pub reports: Reports,
    pub today: Date,
    pub tuning: Tuning,
    /// The picture, in points.
    pub size: Vec2,
    /// To be played at the end of this frame.
    pub sounds: Vec<Sound>,
    /// Picks seeds.
    pub chance: Random,
    /// Whether screens wait for work on other threads, so that a script sees the same frames each time.
    pub patient: bool,
    /// The settings as they were last saved.
    saved: Settings,
}

impl Context {
    pub fn new(folders: Folders, reports: Reports) -> Self {
        let (settings, about_settings) = Settings::load(&folders);
        let (record_store, about_records) = RecordStore::open(&folders);
        let mut notices = Notices::default();
        notices.warn_all(about_settings.into_iter().chain(about_records).chain(unknown_keys(&settings.keys)));
        let today = store::today();
        Self {
            tuning: Tuning::new(&folders, today),
            folders,
            saved: settings.clone(),
            settings,
            record_store,
            notices,
            reports,
            today,
            size: vec2(1280.0, 720.0),
            sounds: Vec::new(),
            patient: false,
            chance: Random::new(RandomState::new().hash_one(()), Stream::Scenery),
        }
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.chance.between(1.0, SEEDS_BELOW) as u64
    }

    /// Does nothing unless they have changed.
    pub fn save_settings(&mut self) {
        if self.settings != self.saved {
            self.notices.warn_all(self.settings.save(&self.saved, &self.folders));
            self.saved = self.settings.clone();
        }
    }

    /// The file is written first, so that a script that waits for the line then finds it.
    pub fn report(&mut self, replay: &Replay) -> anyhow::Result<()> {
        if let Some(Err(error)) = self.reports.record.as_ref().map(|path| store::write_replay(path, replay)) {
            self.notices.warn(format!("The replay is not saved: {error}"));
        }
        if self.reports.json {
            writeln!(io::stdout(), "{}", serde_json::to_string(&replay.verdict)?)?;
        }
        Ok(())
    }
}
