mod challenges;
mod counting;
mod fixed_flight;
mod missions;
mod record_store;
mod record_versions;
mod released_home;
mod saving_settings;
mod settings;
mod voyage_store;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{Folders, Settings, SettingsStore};

fn home() -> (TempDir, Folders) {
    let home = TempDir::new().unwrap();
    let folders = Folders::under(home.path().into());
    (home, folders)
}

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[track_caller]
fn assert_one_notice(notices: &[String], part: &str) {
    assert!(matches!(notices, [one] if one.contains(part) && !one.contains('\n')), "{part:?} in {notices:?}");
}

impl Settings {
    /// Saves what differs from `before`, and gives the notices.
    fn save(&self, before: &Self, folders: &Folders) -> Vec<String> {
        let mut notices = Vec::new();
        SettingsStore::new(folders, before).save(self.clone(), &mut notices);
        notices
    }
}
