mod challenges;
mod counting;
mod fixed_flight;
mod missions;
mod packs;
mod record_store;
mod record_versions;
mod released_home;
mod saving_settings;
mod settings;
mod voyage_store;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Folders, Settings, SettingsStore};

fn home() -> (TempDir, Folders) {
    let home = TempDir::new().unwrap();
    let folders = Folders::under(home.path().into());
    (home, folders)
}

/// Makes a home folder that holds one file, at the path that `file` gives.
fn home_with(file: fn(&Folders) -> PathBuf, contents: impl AsRef<[u8]>) -> (TempDir, Folders) {
    let (home, folders) = home();
    fs::write(file(&folders), contents).unwrap();
    (home, folders)
}

fn add_own_mission(folders: &Folders, id: &str, text: &str) {
    fs::create_dir_all(folders.missions()).unwrap();
    fs::write(folders.missions().join(format!("{id}.toml")), text).unwrap();
}

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[track_caller]
fn assert_one_notice(notices: &[String], part: &str) {
    assert!(matches!(notices, [one] if one.contains(part) && !one.contains('\n')), "{part:?} in {notices:?}");
}

impl Settings {
    /// Saves the settings that differ from `before`, and returns the notices.
    fn save(&self, before: &Self, folders: &Folders) -> Vec<String> {
        let mut notices = Vec::new();
        SettingsStore::new(folders, before).save(self.clone(), &mut notices);
        notices
    }
}
