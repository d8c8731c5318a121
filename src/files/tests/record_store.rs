use std::time::{Duration, UNIX_EPOCH};

use super::*;
use crate::files::disk::Lock;
use crate::files::records::Records;
use crate::files::replays::kept::MAX_GHOSTS;
use crate::files::share_code::Bases;
use crate::files::*;
use crate::modes::mission::{ChallengeId, Date, ResolvedConfig, Stars};
use crate::pilot::{PilotKind, Recording};
use crate::replay::tests::landing;
use crate::replay::{FlownBy, Replay};

const LANDED: Stars = Stars { landed: true, second: false, third: false };
const EARNED: Earned =
    Earned { stars: LANDED, keeps_first_star: false, is_uncoached: false, par_fuel: Some(4000.0) };

/// Returns the date that is `after` days after 2024-02-29.
pub(super) fn day(after: u64) -> Date {
    (UNIX_EPOCH + Duration::from_secs(1_709_164_800 + after * 86_400)).into()
}

pub(super) fn resolved(
    folders: &Folders,
    mission: Option<&str>,
    pairs: &[&str],
    date: Date,
) -> ResolvedConfig {
    let pairs = pairs.iter().map(|&pair| pair.into()).collect();
    let mission = mission.map(|id| MissionChoice::Id(id.into()));
    ConfigSource { mission, pairs, file: None }.resolve(folders, date).unwrap()
}

/// Returns a built-in mission as version 0.2 had it, with these changes, so later edits to it break no test.
pub(super) fn released(folders: &Folders, id: &'static str, pairs: &[&str]) -> ResolvedConfig {
    let mut mission =
        ConfigSource::from(MissionChoice::BuiltIn(id)).resolve(folders, day(0)).unwrap().mission.unwrap();
    mission.config = Bases::BUILT_IN.first_mission(id).unwrap().with(pairs).unwrap();
    mission.challenge = ChallengeId::of(&mission.config);
    ResolvedConfig { config: mission.config.clone(), mission: Some(mission) }
}

/// Returns the mission First hop, with seed 1 as its own seed.
pub(super) fn first_hop(folders: &Folders) -> ResolvedConfig {
    released(folders, "first-hop", &["mission.seed=1"])
}

pub(super) fn land(store: &mut RecordStore, resolved: &ResolvedConfig, seed: u64) -> (Replay, RecordUpdate) {
    let replay = landing(&resolved.config, seed, resolved.mission_id(), FlownBy::PLAYER);
    let update = store.record_flight(resolved, &replay, EARNED);
    (replay, update)
}

pub(super) fn ghost_of(folders: &Folders, resolved: &ResolvedConfig, seed: u64) -> Option<Replay> {
    find_ghost(folders, &resolved.config, seed, resolved.mission.as_ref())
}

pub(super) fn crash(store: &mut RecordStore, resolved: &ResolvedConfig, seed: u64) -> (Replay, RecordUpdate) {
    let replay =
        Replay::new(&resolved.config, seed, resolved.mission_id(), FlownBy::PLAYER, &Recording::default());
    let update = store.record_flight(resolved, &replay, Earned::default());
    (replay, update)
}

pub(super) fn reopened(folders: &Folders) -> Records {
    RecordStore::open(folders).0.records().clone()
}

#[test]
fn flights_are_tallied_and_the_last_and_best_are_kept() {
    let (_home, folders) = home();
    let (mut store, resolved) = (RecordStore::open(&folders).0, first_hop(&folders));
    assert!(!crash(&mut store, &resolved, 1).1.is_new_best && !store.records().has_landed);
    let (best, update) = land(&mut store, &resolved, 1);
    assert!(update.is_new_best && update.notices.is_empty());
    assert!(!land(&mut store, &resolved, 1).1.is_new_best);
    let last = crash(&mut store, &resolved, 2).0;

    let best_score = best.verdict.score;
    let (best_time, challenge) = (Some(best.verdict.time), Some(ChallengeId::of(&resolved.config)));
    let record = Record {
        best_score,
        best_time,
        challenge,
        stars: LANDED,
        ace: false,
        landings: 2,
        crashes: 2,
        par_fuel: Some(4000.0),
    };
    assert_eq!(reopened(&folders).mission("first-hop"), record);
    assert!(reopened(&folders).has_landed);
    let kept: Vec<_> = kept_replays(&folders).into_iter().map(|one| one.replay.unwrap()).collect();
    assert_eq!(kept, [last, best]);
}

#[test]
fn only_an_unaided_flight_on_an_unchanged_mission_sets_its_record() {
    let (_home, folders) = home();
    let mut store = RecordStore::open(&folders).0;
    let hop = first_hop(&folders);
    let programs = [PilotKind::Autopilot, PilotKind::Outside].map(FlownBy::Alone);
    for flown_by in programs.into_iter().chain([FlownBy::Assisted, FlownBy::Practice]) {
        let replay = landing(&hop.config, 1, hop.mission_id(), flown_by);
        assert_eq!(store.record_flight(&hop, &replay, EARNED), RecordUpdate::default());
    }
    let changed = resolved(&folders, Some("first-hop"), &["landing.max_descent=50"], day(0));
    assert_eq!(land(&mut store, &changed, 1).1, RecordUpdate::default());
    assert_eq!([store.records().mission("first-hop"), store.records().free_flight], [Record::default(); 2]);
    assert_eq!(kept_replays(&folders).len(), 1);
    assert_eq!(ghost_of(&folders, &hop, 1), None);

    let restated = resolved(&folders, Some("first-hop"), &["world.gravity=9.81"], day(0));
    assert!(land(&mut store, &restated, restated.initial_seed().unwrap_or(1)).1.is_new_best);
    land(&mut store, &resolved(&folders, None, &[], day(0)), 1);
    assert_eq!(store.records().free_flight.landings, 1);
}

#[test]
fn the_daily_has_a_best_for_each_day_on_that_days_seed_alone() {
    let (_home, folders) = home();
    let mut store = RecordStore::open(&folders).0;
    for date in [day(0), day(1), day(2)] {
        let daily = resolved(&folders, Some("daily"), &[], date);
        let seed = daily.fixed_seed().unwrap();
        assert_eq!(crash(&mut store, &daily, seed + 1).1.previous, None);
        let (replay, update) = land(&mut store, &daily, seed);
        assert!(update.is_new_best);
        let Record { best_score, best_time, .. } =
            reopened(&folders).record_to_beat(daily.mission.as_ref().unwrap());
        assert_eq!((best_score, best_time), (replay.verdict.score, Some(replay.verdict.time)));
    }
}

#[test]
fn the_ghost_is_the_best_landing_or_else_a_crash_and_old_ones_go() {
    let (_home, folders) = home();
    let (mut store, resolved) = (RecordStore::open(&folders).0, first_hop(&folders));
    let ghost = |seed| ghost_of(&folders, &resolved, seed);
    assert_eq!(Some(crash(&mut store, &resolved, 1).0), ghost(1));
    let landed = Some(land(&mut store, &resolved, 1).0);
    crash(&mut store, &resolved, 1);
    assert_eq!((ghost(1), ghost(2)), (landed.clone(), None));

    let ghosts = folders.replays().join("ghosts");
    let newer = text(folders.replays().join("last.json"));
    (0..MAX_GHOSTS).for_each(|number| fs::write(ghosts.join(format!("z{number}.json")), &newer).unwrap());
    crash(&mut store, &resolved, 2);
    assert_eq!(crate::files::disk::files_in(&ghosts, "json").unwrap().len(), MAX_GHOSTS);
    assert!(ghost(2).is_some());
    assert_eq!(ghost(1), landed, "a mission's best stays a ghost for ever");
}

#[test]
fn copies_that_run_at_once_keep_all_their_records() {
    let (_home, folders) = home();
    let resolved = first_hop(&folders);
    std::thread::scope(|threads| {
        for copy in 0..3 {
            let (mut store, resolved) = (RecordStore::open(&folders).0, &resolved);
            threads.spawn(move || {
                (0..8).for_each(|seed| drop(crash(&mut store, resolved, seed)));
                // On a busy machine the wait for the lock may time out. The next attempt then saves everything.
                assert!((0..100).any(|_| store.record_cannon(10 + copy).notices.is_empty()));
            });
        }
    });
    let records = reopened(&folders);
    assert_eq!((records.mission("first-hop").crashes, records.cannon_best), (24, 12));
}

#[test]
fn what_cannot_be_saved_now_is_saved_later() {
    let (_home, folders) = home();
    let (mut store, resolved) = (RecordStore::open(&folders).0, first_hop(&folders));
    let held = Lock::folder_of(&folders.records_file()).unwrap();
    assert_one_notice(&crash(&mut store, &resolved, 1).1.notices, "another copy");
    drop(held);
    assert!(store.record_cannon(7).is_new_best);
    assert_eq!(reopened(&folders).mission("first-hop").crashes, 1);
}

#[test]
fn a_retry_saves_the_records_and_the_replays_that_could_not_be_saved() {
    let (home, usable) = home();
    let (obstacle, resolved) = (home.path().join("data"), first_hop(&usable));
    fs::write(&obstacle, "").unwrap();
    let folders = Folders::under(obstacle.clone());
    let mut store = RecordStore::open(&folders).0;
    let best = land(&mut store, &resolved, 1).0;
    let last = crash(&mut store, &resolved, 1).0;
    assert_eq!(store.retry(&mut Vec::new()).len(), 2);

    fs::remove_file(obstacle).unwrap();
    assert_eq!(store.retry(&mut Vec::new()), [""; 0]);
    assert_eq!(reopened(&folders), *store.records());
    assert_eq!(ghost_of(&folders, &resolved, 1).as_ref(), Some(&best));
    assert!(kept_replays(&folders).into_iter().map(|kept| kept.replay.unwrap()).eq([last, best]));
}

#[test]
fn damaged_records_are_set_aside_and_the_last_good_copy_takes_their_place() {
    for (number, damaged) in (1..).zip(["", "{\"version\":3,\"cannon", "\0\0\0", "{\"version\":3,\"x\":1}"]) {
        let (_home, folders) = home();
        let mut running = RecordStore::open(&folders).0;
        running.record_cannon(9);
        fs::write(folders.records_file(), damaged).unwrap();
        // The damage is met either at the next start, or by the game that is running.
        let notices = match number % 2 {
            0 => RecordStore::open(&folders).1,
            _ => running.record_lesson(Lesson::Tilt),
        };
        assert_one_notice(&notices[..1], "Set aside as records.json.damaged-1");
        assert_one_notice(&notices[1..], "last good copy");
        assert_eq!(text(folders.data.join("records.json.damaged-1")), damaged);
        assert_eq!(reopened(&folders).cannon_best, 9);
        assert_eq!(text(folders.records_backup()), text(folders.records_file()));
    }
}

#[test]
fn saving_goes_on_after_damage_with_no_copy_and_moving_the_file_away_starts_afresh() {
    let (_home, folders) = home_with(Folders::records_file, "");
    let (mut store, notices) = RecordStore::open(&folders);
    assert_one_notice(&notices, "Set aside");
    assert!(store.record_cannon(9).notices.is_empty() && reopened(&folders).cannon_best == 9);
    fs::remove_file(folders.records_file()).unwrap();
    assert_eq!(reopened(&folders), Records::default());
}

#[test]
fn newer_records_stay_intact_and_play_goes_on() {
    let newer = "{\"version\":4}";
    let (_home, folders) = home_with(Folders::records_file, newer);
    let (mut store, notices) = RecordStore::open(&folders);
    assert_one_notice(&notices, "newer");
    assert_one_notice(&store.record_cannon(9).notices, "newer");
    assert!(!store.record_cannon(8).is_new_best);
    assert_eq!(text(folders.records_file()), newer);
}

#[test]
fn a_kept_replay_that_is_damaged_or_newer_is_not_overwritten() {
    let (_home, folders) = home();
    let (mut store, resolved) = (RecordStore::open(&folders).0, first_hop(&folders));
    let last = folders.replays().join("last.json");
    crash(&mut store, &resolved, 1);
    fs::write(&last, "{").unwrap();
    assert_one_notice(&crash(&mut store, &resolved, 1).1.notices, "last.json.damaged-1");
    assert_eq!(text(last.with_added_extension("damaged-1")), "{");
    fs::write(&last, "{\"version\":99}").unwrap();
    assert_one_notice(&crash(&mut store, &resolved, 1).1.notices, "newer");
    assert_eq!(text(&last), "{\"version\":99}");
}

#[test]
fn a_folder_that_cannot_be_written_gives_notices_and_records_in_memory() {
    let (home, usable) = home();
    fs::write(home.path().join("file"), "").unwrap();
    let mut store = RecordStore::open(&Folders::under(home.path().join("file/home"))).0;
    let update = land(&mut store, &first_hop(&usable), 1).1;
    assert!(update.is_new_best && store.records().mission("first-hop").landings == 1);
    assert_one_notice(&update.notices[..1], "Records are not being saved: cannot write");
    assert_one_notice(&update.notices[1..], "The replay is not saved: cannot write");
}

#[test]
fn the_sample_of_version_1_opens() {
    let (_home, folders) =
        home_with(Folders::records_file, include_str!("../../../tests/samples/records-1.json"));
    let records = reopened(&folders);
    let stars = Stars { third: true, ..LANDED };
    let record = Record {
        best_score: 1620,
        stars,
        landings: 4,
        crashes: 9,
        par_fuel: Some(4100.0),
        ..Record::default()
    };
    let drifter = released(&folders, "drifter", &[]).mission.unwrap();
    assert_eq!(records.record_to_beat(&drifter), Record { challenge: Some(drifter.challenge), ..record });
    assert_eq!(records.daily_best(day(0)), 1480);
    assert_eq!((records.cannon_best, records.free_flight.crashes), (700, 2));
}
