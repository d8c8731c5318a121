//! Watches the config files while the window is open. A valid save is loaded, and an invalid one shows its error until
//! it is fixed.

use crate::app::job::poll_watch;
use crate::app::ui::Notices;
use crate::config::{Config, ConfigError};
use crate::files::{ConfigSource, Folders, Watch};
use crate::modes::mission::{Date, ResolvedConfig};

/// The most changes that a notice lists. Any others are only counted.
const MAX_LISTED: usize = 4;

pub(crate) struct ConfigWatcher {
    /// Free flight's config, which is watched for as long as the game runs.
    usual: WatchedConfig,
    /// The config of the current flight, if it comes from another source.
    other: Option<WatchedConfig>,
}

struct WatchedConfig {
    source: ConfigSource,
    /// The date that the config is resolved for, which decides the daily flight.
    today: Date,
    last_good: ResolvedConfig,
    error: Option<ConfigError>,
    watch: Watch<Result<ResolvedConfig, ConfigError>>,
}

impl ConfigWatcher {
    pub fn new(folders: &Folders, today: Date) -> Self {
        let source = ConfigSource::default();
        let watch = source.watch(folders, today);
        let resolved = source.resolve(folders, today);
        let error = resolved.as_ref().err().cloned();
        let last_good =
            resolved.unwrap_or_else(|_| ResolvedConfig { config: Config::default(), mission: None });
        Self { usual: WatchedConfig { source, today, last_good, error, watch }, other: None }
    }

    /// Starts to watch `source` for a flight that is beginning. `resolved` is the config that it gave.
    pub fn follow(
        &mut self,
        source: &ConfigSource,
        resolved: &ResolvedConfig,
        folders: &Folders,
        today: Date,
    ) {
        if *source == self.usual.source {
            (self.usual.last_good, self.other) = (resolved.clone(), None);
        } else if self.other.as_ref().is_none_or(|other| other.source != *source || other.today != today) {
            let watch = source.watch(folders, today);
            self.other = Some(WatchedConfig {
                source: source.clone(),
                today,
                last_good: resolved.clone(),
                error: None,
                watch,
            });
        }
    }

    pub fn leave_flight(&mut self) {
        self.other = None;
    }

    /// Whether the player has a config of their own: in config.toml, or by `--config` or `--set`.
    pub fn has_own_config(&self) -> bool {
        let is_named = |other: &WatchedConfig| other.source.file.is_some() || !other.source.pairs.is_empty();
        self.usual.last_good.config != Config::default() || self.other.as_ref().is_some_and(is_named)
    }

    /// The last valid config from `source`, if that source is being watched.
    pub fn latest(&self, source: &ConfigSource) -> Option<&ResolvedConfig> {
        let watched = self.other.iter().chain([&self.usual]).find(|watched| watched.source == *source);
        watched.map(|watched| &watched.last_good)
    }

    pub fn update(&mut self, notices: &mut Notices) {
        if self.other.is_some() && self.usual.take_save(notices).is_some() {
            notices.tell(
                "Your config.toml is saved. It is for Free flight: this flight does not read it.".into(),
            );
        }
        let shown = self.other.as_mut().unwrap_or(&mut self.usual);
        if let Some(changes) = shown.take_save(notices) {
            notices.tell(announce(&changes));
        }
        notices.pin(shown.error.as_ref().map(|error| format!("The last good config stays. {error}")));
    }
}

impl WatchedConfig {
    /// Loads a new save, if there is one. If the save is valid, returns a description of each change.
    fn take_save(&mut self, notices: &mut Notices) -> Option<Vec<String>> {
        let saved = poll_watch(&self.watch, notices)?;
        self.error = saved.as_ref().err().cloned();
        let before = std::mem::replace(&mut self.last_good, saved.ok()?);
        Some(before.config.changes_to(&self.last_good.config))
    }
}

fn announce(changes: &[String]) -> String {
    let listed = changes[..changes.len().min(MAX_LISTED)].join(";  ");
    match changes.len() {
        0 => "The config is saved, and no value in force has changed.".into(),
        1..=MAX_LISTED => format!("From the next flight:  {listed}"),
        all => format!("From the next flight:  {listed};  and {} more", all - MAX_LISTED),
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    use super::*;

    /// The deadline only ends a test that would otherwise hang.
    #[track_caller]
    fn wait_until(watcher: &mut ConfigWatcher, done: impl Fn(&ConfigWatcher) -> bool) {
        let began = Instant::now();
        while !done(watcher) {
            assert!(began.elapsed() < Duration::from_secs(30), "the save was not noticed");
            thread::sleep(Duration::from_millis(10));
            watcher.update(&mut Notices::default());
        }
    }

    fn gravity(watcher: &ConfigWatcher, source: &ConfigSource) -> f64 {
        watcher.latest(source).unwrap().config.world.gravity
    }

    #[test]
    fn a_file_is_followed_as_it_is_made_renamed_over_broken_mended_and_deleted() {
        let home = tempfile::tempdir().unwrap();
        let (folders, usual) = (Folders::under(home.path().join("not yet")), ConfigSource::default());
        let (watcher, file) =
            (&mut ConfigWatcher::new(&folders, crate::files::today()), folders.config_file());
        fs::create_dir(&folders.config).unwrap();
        fs::write(&file, "world.gravity = 3").unwrap();
        wait_until(watcher, |watcher| gravity(watcher, &usual) == 3.0);

        fs::write(home.path().join("draft"), "world.gravity = 4").unwrap();
        fs::rename(home.path().join("draft"), &file).unwrap();
        wait_until(watcher, |watcher| gravity(watcher, &usual) == 4.0);

        fs::write(&file, "world.gravity = -5").unwrap();
        wait_until(watcher, |watcher| watcher.usual.error.is_some());
        assert_eq!(gravity(watcher, &usual), 4.0);
        fs::write(&file, "world.gravity = 5").unwrap();
        wait_until(watcher, |watcher| watcher.usual.error.is_none() && gravity(watcher, &usual) == 5.0);

        fs::remove_file(&file).unwrap();
        wait_until(watcher, |watcher| gravity(watcher, &usual) == 9.81);
    }

    #[test]
    fn a_mission_file_is_followed_under_its_set_pairs() {
        let home = tempfile::tempdir().unwrap();
        let (folders, today) = (Folders::under(home.path().into()), crate::files::today());
        fs::create_dir(folders.missions()).unwrap();
        let save = |text| fs::write(folders.missions().join("mine.toml"), text).unwrap();
        save("world.gravity = 3");
        let source = ConfigSource {
            mission: Some(crate::files::MissionChoice::Id("Mine".into())),
            file: None,
            pairs: vec!["wind.speed=2".into()],
        };
        let watcher = &mut ConfigWatcher::new(&folders, today);
        watcher.follow(&source, &source.resolve(&folders, today).unwrap(), &folders, today);
        save("world.gravity = 4\nwind.speed = 9");
        wait_until(watcher, |watcher| gravity(watcher, &source) == 4.0);
        assert_eq!(watcher.latest(&source).unwrap().config.wind.speed, 2.0);
    }
}
