//! Opens whole home folders that earlier releases wrote.

use super::record_store::{ghost_of, land, released, reopened, resolved};
use super::*;
use crate::budget::Budget;
use crate::config::Sky;
use crate::files::*;
use crate::modes::mission::{Date, ResolvedConfig, Stars};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { fs::write(to, fs::read(from).unwrap()).unwrap() }
    }
}

fn released_home(version: &str) -> (TempDir, Folders) {
    let (home, folders) = home();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/samples/home-{version}")), home.path());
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
    for (resolved, seed, best_score, third, par) in [
        (released(folders, "first-hop", &[]), 3, 1847, false, 2199.0),
        (resolved(folders, Some("moon-mare"), &[], day()), 2, 1862, false, 262.0),
        (resolved(folders, None, &[], day()), 4, 1768, true, 2921.0),
    ] {
        let stars = Stars { landed: true, second: true, third };
        let expected = Record { best_score, stars, landings: 1, par_fuel: Some(par), ..Record::default() };
        let record =
            resolved.mission.as_ref().map_or(records.free_flight, |mission| records.record_to_beat(mission));
        let ghost = ghost_of(folders, &resolved, seed).unwrap();
        let best_time = Some(ghost.verdict.time);
        assert_eq!(Record { challenge: None, ..record }, Record { best_time, ..expected });
        assert_eq!((ghost.verdict.score, ghost.check(&Budget::unlimited())), (best_score, Ok(())));
        assert!(kept[1..].iter().any(|kept| kept.replay.as_ref() == Ok(&ghost)), "{}", resolved.name());
    }
    assert_eq!((records.daily_result(day()), records.mission("daily").crashes), (Some(0), 1));
    // The daily flight is another course now, but the crash on the old one is still kept.
    let ghosts = fs::read_dir(folders.replays().join("ghosts")).unwrap();
    let ghosts: Vec<_> = ghosts.filter_map(|entry| read_replay(&entry.unwrap().path()).ok()).collect();
    assert!(
        ghosts.iter().any(|ghost| Date::of_daily(&ghost.config) == Some(day()) && ghost.verify().1.is_ok())
    );
}

#[test]
fn the_home_of_0_1_opens_whole_and_is_still_whole_after_this_release_has_saved() {
    let (_home, folders) = released_home("0.1");
    let before = Settings::load(&folders).0;
    assert_has_its_settings(&folders, before.music_volume);
    assert_has_its_flights(&folders);

    assert!(Settings { music_volume: 10, ..before.clone() }.save(&before, &folders).is_empty());
    let drifter = resolved(&folders, Some("drifter"), &[], day());
    let (_, update) = land(&mut RecordStore::open(&folders).0, &drifter, 1);
    assert!(update.notices.is_empty());
    assert!(reopened(&folders).mission("drifter").stars.landed);
    assert_has_its_settings(&folders, 10);
    assert_has_its_flights(&folders);
}

#[test]
fn a_migration_gives_the_campaign_the_same_stars_with_or_without_the_player_s_files() {
    for (version, stars) in [("0.1", 2), ("0.2", 11)] {
        for has_files in [true, false] {
            let (_home, folders) = released_home(version);
            if !has_files {
                fs::remove_dir_all(folders.missions()).unwrap();
            }
            let progress = CampaignProgress::new(&reopened(&folders), false);
            assert_eq!(progress.stars(), stars, "{version} {has_files}");
        }
    }
}

#[test]
fn each_record_of_0_2_goes_to_the_mission_that_it_was_set_on() {
    let (_home, folders) = released_home("0.2");
    let (store, notices) = RecordStore::open(&folders);
    assert_eq!((notices, store.records()), (vec![], &reopened(&folders)));
    let stars_and_best = |resolved: ResolvedConfig| {
        let (mission, seed) = (resolved.mission.as_ref().unwrap(), resolved.initial_seed().unwrap());
        let record = store.records().record_to_beat(mission);
        let ghost = find_ghost(&folders, &resolved.config, seed, Some(mission)).map(|ghost| ghost.verdict);
        let best = record.best_time.map(|time| (record.best_score, time));
        assert_eq!(ghost.map(|end| (end.score, end.time)), best);
        (record.stars.count(), record.best_score)
    };
    fs::remove_dir_all(folders.replays().join("ghosts")).unwrap();

    // The built-in `moon-mare` was landed before a player's file took its id, and `moon-wall` afterwards.
    // Only the player's own `mars-pit` was landed, not the built-in one.
    let built_in = ["first-hop", "moon-tumble", "moon-mare", "moon-wall", "mars-pit"];
    let expected = [(3, 1756), (3, 1703), (3, 1671), (2, 1655), (0, 0)];
    assert_eq!(built_in.map(|id| stars_and_best(released(&folders, id, &[]))), expected);

    // `new-name` was renamed after its landing, and `reef` was edited.
    let own = |id| stars_and_best(resolved(&folders, Some(id), &[], day()));
    let expected = [(3, 1773), (2, 1767), (2, 1768), (3, 1766), (0, 0)];
    assert_eq!(["moon-mare", "moon-wall", "harbour", "new-name", "reef"].map(own), expected);
    let reef = folders.missions().join("reef.toml");
    for (x, record) in [("675", (3, 1769)), ("665", (3, 1790))] {
        fs::write(&reef, text(folders.missions().join("harbour.toml")).replace("680", x)).unwrap();
        assert_eq!(own("reef"), record, "the edit is undone, and then the deleted file is back");
    }
    assert_eq!(kept_replays(&folders).len(), 13);
}

#[test]
fn the_rest_of_the_home_of_0_2_opens_whole() {
    let (_home, folders) = released_home("0.2");
    let (settings, mut notices) = Settings::load(&folders);
    assert_eq!((settings.volume, settings.music_volume, &*settings.keys.of(Action::Retry)[0]), (60, 25, "K"));
    let records = reopened(&folders);
    assert_eq!((records.free_flight.best_score, records.cannon_best, records.taught.len()), (1677, 640, 2));
    assert_eq!(records.daily_best("2027-01-01".parse().unwrap()), 1742);
    assert!(records.mission("daily").ace);
    let voyages = VoyageStore::new(&folders).load(&mut notices);
    assert!(voyages.best.len() == 1 && voyages.current.unwrap().underway().unwrap().flight().time() > 2.0);
    assert_eq!((drafts(&folders, &mut notices).len(), notices), (1, vec![]));
    assert!(read_champion(&folders.champions().join("first-hop.json")).is_ok());
    assert!(kept_replays(&folders).iter().all(|kept| kept.replay.as_ref().unwrap().verify().1.is_ok()));
}

#[test]
fn the_home_of_0_3_opens_whole() {
    let (_home, folders) = released_home("0.3");
    let (settings, mut notices) = Settings::load(&folders);
    assert_eq!((settings.quality, settings.unlock_all), (Quality::Low, true));
    let (records, pack) = (reopened(&folders), list_own_missions(&folders));
    assert_eq!(records.mission("first-hop").crashes, 6);
    let best = |listing: &Listing| records.record_to_beat(listing.mission.as_ref().unwrap()).best_score;
    assert_eq!(Vec::from_iter(pack.iter().map(best)), [0, 0, 1673]);
    assert_eq!(
        VoyageStore::new(&folders).load(&mut notices).current.map(|voyage| voyage.underway().is_some()),
        Some(true)
    );
    assert!(notices.is_empty());
    #[cfg(feature = "window")]
    assert_eq!(WindowPlace::load(&folders).map(|place| place.size), Some([1280, 720]));
    let kept = kept_replays(&folders);
    assert!(kept.len() >= 2 && kept.iter().all(|kept| kept.replay.as_ref().unwrap().verify().1.is_ok()));
}

/// If this fails, a `ChallengeId` has changed, and players would lose the records that are stored under it.
#[test]
fn the_sample_of_version_3_still_names_the_same_challenges() {
    let (_home, folders) = released_home("0.2");
    let migrated = reopened(&folders);
    fs::write(folders.records_file(), include_str!("../../../tests/samples/records-3.json")).unwrap();
    assert_eq!(reopened(&folders), migrated);
}

#[test]
fn old_records_with_no_replays_go_by_their_names_and_none_is_dropped() {
    let (_home, folders) = released_home("0.2");
    fs::remove_dir_all(folders.replays()).unwrap();
    let records = reopened(&folders);
    let best = |id| records.record_to_beat(&find_mission(&folders, id, day()).unwrap()).best_score;
    assert_eq!(["moon-mare", "reef", "new-name"].map(best), [1773, 1769, 0]);
    assert_eq!(records.mission("mars-pit").best_score, 1790);
    assert_eq!(records.unclaimed["old-name"].best_score, 1766);
}
