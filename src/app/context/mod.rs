//! The state that every screen shares: the player's files, the notices, the sounds to play and the launch options.

mod config_watcher;
mod disk;
mod sharing;

pub(super) use config_watcher::ConfigWatcher;
pub(super) use disk::{Disk, Files};

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::SystemTime;

use super::audio::Sound;
use super::input::unknown_keys;
use super::job::Jobs;
use super::paint::{Vec2, vec2};
use super::ui::Notices;
use crate::files::{self, CampaignProgress, Folders, RecordStore, Records, Settings, SettingsStore};
use crate::modes::mission::Date;
use crate::pilot::OutsidePilot;
use crate::pilot::school::{BreedingSettings, Network};
use crate::random::{Random, Stream};
use sharing::Sharing;

/// The upper limit for seeds that the game picks, which keeps them short enough to read out and type.
const SEEDS_BELOW: f64 = 99_000.0;

/// What the command line asks of the window: what to print and record, and any pilot that it brings.
#[derive(Default)]
pub(crate) struct LaunchOptions {
    pub json: bool,
    /// Whether to print the name of each screen as it comes up.
    pub screens: bool,
    pub record: Option<PathBuf>,
    pub outside_pilot: Option<OutsidePilot>,
    pub bred_pilot: Option<Network>,
}

pub(super) struct Context {
    pub folders: Folders,
    pub settings: Settings,
    /// The player's records, as of the last task that `disk` finished.
    pub records: Records,
    pub disk: Disk,
    pub notices: Notices,
    pub options: LaunchOptions,
    pub sharing: Sharing,
    pub today: Date,
    /// The clock that `today` is read from. Scripts replace it with a fixed date.
    pub calendar: fn() -> SystemTime,
    pub config_watcher: ConfigWatcher,
    /// The flight school's settings, as the player last left them.
    pub breeding: BreedingSettings,
    /// The size of the picture, in points.
    pub size: Vec2,
    /// The sounds to play at the end of this frame.
    pub sounds: Vec<Sound>,
    pub seeds: Random,
    pub jobs: Jobs,
    /// The settings as they were last given to the disk's thread.
    saved: Settings,
}

impl Context {
    pub fn new(folders: Folders, options: LaunchOptions) -> Self {
        let (settings, about_settings) = Settings::load(&folders);
        let (record_store, about_records) = RecordStore::open(&folders);
        let mut notices = Notices::default();
        notices.warn_all(about_settings.into_iter().chain(about_records).chain(unknown_keys(&settings.keys)));
        let today = files::today();
        Self {
            config_watcher: ConfigWatcher::new(&folders, today),
            records: record_store.records().clone(),
            disk: Disk::start(folders.clone(), record_store, SettingsStore::new(&folders, &settings)),
            calendar: SystemTime::now,
            breeding: BreedingSettings::DEFAULT,
            folders,
            saved: settings.clone(),
            settings,
            notices,
            options,
            sharing: Sharing::default(),
            today,
            size: vec2(1280.0, 720.0),
            sounds: Vec::new(),
            jobs: Jobs::default(),
            seeds: Random::new(RandomState::new().hash_one(()), Stream::Scenery),
        }
    }

    pub fn progress(&self) -> CampaignProgress {
        CampaignProgress::new(&self.records, self.settings.unlock_all)
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.between(1.0, SEEDS_BELOW) as u64
    }

    /// Queues the settings to be saved, if they have changed.
    pub fn save_settings(&mut self) {
        if self.settings != self.saved {
            self.saved = self.settings.clone();
            let settings = self.saved.clone();
            self.disk.queue(move |files| files.settings_store.save(settings, &mut files.warnings));
        }
    }

    /// Saves everything before the game ends, and waits for the writes. Returns a message for each one that failed.
    pub fn save_everything(&mut self) -> Vec<String> {
        self.save_settings();
        let mut saving = self.disk.queue(Files::save_unsaved);
        saving
            .poll(true)
            .map_or_else(|panicked| vec![panicked.to_string()], |()| saving.take().unwrap_or_default())
    }

    /// Collects the results of the disk thread's finished tasks. With `wait`, it waits for every queued task.
    pub fn collect_from_disk(&mut self, wait: bool) -> anyhow::Result<()> {
        while let Some(finished) = self.disk.next_finished(wait) {
            self.records = finished.records;
            self.notices.warn_all(finished.warnings);
            finished.failure.map_or(Ok(()), Err)?;
        }
        Ok(())
    }
}
