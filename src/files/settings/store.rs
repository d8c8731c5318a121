//! Saves the settings as they change, and tries again when that fails.

use super::Settings;
use crate::files::disk::Folders;

pub(crate) struct SettingsStore {
    folders: Folders,
    /// The settings as this copy of the game last read or wrote them.
    saved: Settings,
    wanted: Settings,
}

impl SettingsStore {
    pub fn new(folders: &Folders, loaded: &Settings) -> Self {
        Self { folders: folders.clone(), saved: loaded.clone(), wanted: loaded.clone() }
    }

    pub fn save(&mut self, settings: Settings, notices: &mut Vec<String>) {
        self.wanted = settings;
        let failure = self.retry(notices);
        notices.extend(failure);
    }

    /// Writes what has changed since the last save, so that another running copy's changes stay too.
    /// If it cannot, it says why.
    pub fn retry(&mut self, notices: &mut Vec<String>) -> Option<String> {
        if self.wanted != self.saved {
            if let Err(error) = self.wanted.merge_into_file(&self.saved, &self.folders, notices) {
                return Some(format!("Settings are not saved: {error}"));
            }
            self.saved = self.wanted.clone();
        }
        None
    }
}
