//! A whole home folder, as version 0.1 left it after four flights and a visit to its settings.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::home;
use super::record_store::{land, setup};
use crate::budget::Budget;
use crate::config::Sky;
use crate::mission::{Date, Stars};
use crate::replay::FlownBy;
use crate::store::*;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { fs::write(to, fs::read(from).unwrap()).unwrap() }
    }
}

fn released_home() -> (TempDir, Folders) {
    let (home, folders) = home();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/home-0.1"), home.path());
    (home, folders)
}

fn day() -> Date {
    "2026-12-29".parse().unwrap()
}

fn assert_has_its_settings(folders: &Folders, music_volume: u8) {
    let expected = Settings {
        volume: 70,
        music_volume,
        zoom: Zoom::Off,
        reduced_motion: true,
        text_size: TextSize::Large,
        quality: Quality::Low,
        show_path: false,
        cue_sound: false,
        keys: Bindings::default().with(&[(Action::Thrust, "K")]).unwrap(),
        ..Settings::default()
    };
    assert_eq!(Settings::load(folders), (expected, Vec::new()));
    assert_eq!(ConfigSource::default().load(folders).unwrap().look.sky, Sky::Night);
}

fn assert_has_its_flights(folders: &Folders) {
    let (store, notices) = RecordStore::open(folders);
    let (records, kept) = (store.records(), kept_replays(folders));
    assert!(notices.is_empty() && records.has_landed);
    // The player's own `moon-mare` has the id of a mission that is now built in.
    for (id, seed, best_score, third, par) in [
        (Some("first-hop"), 3, 1847, false, 2199.0),
        (Some("moon-mare"), 2, 1862, false, 262.0),
        (None, 4, 1768, true, 2921.0),
    ] {
        let stars = Stars { landed: true, second: true, third };
        let expected = Record { best_score, stars, landings: 1, par_fuel: Some(par), ..Record::default() };
        assert_eq!(id.map_or(records.free_flight, |id| records.mission(id)), expected);

        let ghost = find_ghost(folders, &setup(folders, id, &[], day()).config, seed, id).unwrap();
        assert_eq!((ghost.verdict.score, ghost.check(&Budget::unlimited())), (best_score, Ok(())));
        assert!(kept.iter().any(|kept| !kept.is_last && kept.replay.as_ref() == Ok(&ghost)), "{id:?}");
    }
    let daily = setup(folders, Some("daily"), &[], day());
    assert_eq!((records.daily_result(day()), records.mission("daily").crashes), (Some(0), 1));
    assert!(find_ghost(folders, &daily.config, daily.fixed_seed().unwrap(), Some("daily")).is_some());
}

#[test]
fn it_opens_whole_and_is_still_whole_after_this_release_has_saved() {
    let (_home, folders) = released_home();
    let before = Settings::load(&folders).0;
    assert_has_its_settings(&folders, before.music_volume);
    assert_has_its_flights(&folders);

    assert!(Settings { music_volume: 10, ..before.clone() }.save(&before, &folders).is_empty());
    let drifter = setup(&folders, Some("drifter"), &[], day());
    let (_, filed) = land(&mut RecordStore::open(&folders).0, &drifter, 1, FlownBy::PLAYER);
    assert!(
        filed.notices.is_empty() && RecordStore::open(&folders).0.records().mission("drifter").stars.landed
    );
    assert_has_its_settings(&folders, 10);
    assert_has_its_flights(&folders);
}

#[test]
fn the_stars_of_a_player_s_own_mission_do_not_count_for_the_built_in_one_of_that_id() {
    let (_home, folders) = released_home();
    assert_eq!(Progress::new(RecordStore::open(&folders).0.records(), &folders, false).stars(), 2);
}
