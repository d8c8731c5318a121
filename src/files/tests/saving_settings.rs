//! What saving leaves in settings.toml, when a person or another copy of the game has written it too.

use super::*;
use crate::files::{Action, Settings};

fn rebound(settings: &Settings, action: Action, key: &str) -> Settings {
    Settings { keys: settings.keys.with(&[(action, key)]).unwrap(), ..settings.clone() }
}

#[test]
fn comments_order_and_spelling_stay() {
    let typed = "# Mine\r\nquality='Low'\r\nvolume = 35 # the baby sleeps\r\n\r\n[keys]\r\n# Left hand\r\ncut = ['X']\r\n";
    let (_home, folders) = home_with(Folders::settings_file, typed);
    let before = Settings::load(&folders).0;
    let now = Settings { volume: 5, ..rebound(&before, Action::Retry, "K") };
    assert!(now.save(&before, &folders).is_empty());
    assert_eq!(text(folders.settings_file()), typed.replace("35", "5") + "retry = [\"K\", \"R\"]\r\n");
}

#[test]
fn an_action_that_the_file_leaves_out_is_saved_as_it_was_shown() {
    let (_home, folders) = home_with(Folders::settings_file, "keys.cut = ['J', 'K', 'W']");
    let before = Settings::load(&folders).0;
    let now = rebound(&before, Action::Cut, "L");
    assert!(now.save(&before, &folders).is_empty());
    assert_eq!(Settings::load(&folders), (now, vec![]));
}

#[test]
fn two_copies_keep_each_others_bindings() {
    let (_home, folders) = home();
    let before = Settings::default();
    let first = rebound(&before, Action::Cut, "X");
    first.save(&before, &folders);
    rebound(&before, Action::Retry, "K").save(&before, &folders);
    assert_eq!(Settings::load(&folders), (rebound(&first, Action::Retry, "K"), vec![]));
}

#[test]
fn a_key_that_two_copies_bind_goes_to_the_later_and_the_file_stays_valid() {
    // In the second file, Retry would be left with no key, and taking R back would leave Pause with none.
    for kept in ["keys.retry = ['x', 'R']", "keys = { retry = ['x'], pause = ['R'] }"] {
        let (_home, folders) = home_with(Folders::settings_file, kept);
        let now = rebound(&Settings::default(), Action::Cut, "X");
        assert!(now.save(&Settings::default(), &folders).is_empty());
        assert_eq!(Settings::load(&folders), (now, vec![]), "{kept}");
    }
}

#[test]
fn an_older_file_gains_a_newer_key_and_keeps_the_rest() {
    for (typed, saved) in [
        (
            "# Mine\r\nversion = 1 # old\r\n[keys]\r\n",
            "# Mine\r\nversion = 1 # old\r\nunlock_all = true\r\n[keys]\r\n",
        ),
        ("volume = 35 # low\n", "volume = 35 # low\nunlock_all = true\n"),
    ] {
        let (_home, folders) = home_with(Folders::settings_file, typed);
        let before = Settings::load(&folders).0;
        assert!(Settings { unlock_all: true, ..before.clone() }.save(&before, &folders).is_empty());
        assert_eq!(text(folders.settings_file()), saved);
        assert!(Settings::load(&folders).0.unlock_all);
    }
}

#[test]
fn a_new_file_has_its_version_and_reads_back() {
    let (_home, folders) = home();
    let now = Settings { volume: 0, ..Settings::default() };
    now.save(&Settings::default(), &folders);
    assert!(text(folders.settings_file()).starts_with("version = 3\n"));
    assert_eq!(Settings::load(&folders), (now, vec![]));
}

#[test]
fn a_game_that_was_muted_before_it_had_music_stays_silent() {
    let (_home, folders) = home_with(Folders::settings_file, "version = 1\nvolume = 0\n");
    let before = Settings::load(&folders).0;
    assert_eq!(before.music_volume, 0);
    let now = Settings { volume: 50, ..before.clone() };
    now.save(&before, &folders);
    assert_eq!(Settings::load(&folders), (now, vec![]));
}
