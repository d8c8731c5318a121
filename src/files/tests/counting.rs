//! Which flights count as free flight or as a mission, and which are each other's ghosts.

use super::record_store::{crash, day, first_hop, ghost_of, land, resolved};
use super::*;
use crate::files::disk::VersionedFile;
use crate::files::*;
use crate::modes::mission::ResolvedConfig;
use crate::replay::tests::landing;
use crate::replay::{FlownBy, Replay};

/// A ghost that version 0.1 stored for a flight of First hop on seed 5.
const OLD_GHOST: &str = include_str!("../../../tests/samples/ghost-1.json");
const OLD_GHOST_NAME: &str = "342ef4f6-5.json";

#[test]
fn only_the_default_flight_is_free_flight_and_only_the_game_s_own_end_the_hints() {
    for (mission, pair, counts, has_landed) in [
        (None, "world.gravity=9.81", true, true),
        (None, "look.sky=day", true, true),
        (None, "cannon.shots=3", true, true),
        (None, "landing.max_descent=50", false, false),
        (None, "mission.third_star={max_time=300}", false, false),
        (None, "mission.name=Uninstalled", false, false),
        (Some("drifter"), "look.sky=day", true, true),
        (Some("drifter"), "boat.speed=0", false, false),
        (Some("drifter"), "mission.second_star={max_time=300}", false, false),
        (Some("mine"), "look.sky=day", true, false),
    ] {
        let (_home, folders) = home();
        add_own_mission(&folders, "mine", "boat.length = 500");
        let (mut store, resolved) =
            (RecordStore::open(&folders).0, resolved(&folders, mission, &[pair], day(0)));
        let seed = resolved.initial_seed().unwrap_or(1);
        let update = land(&mut store, &resolved, seed).1;
        let records = store.records();
        assert_eq!(resolved.can_set_record(seed), counts, "{mission:?} {pair}");
        assert_eq!(update.is_new_best, counts, "{mission:?} {pair}");
        assert_eq!(records.has_landed, has_landed, "{mission:?} {pair}");
        assert_eq!(records.free_flight.landings == 1, counts && mission.is_none(), "{mission:?} {pair}");
        assert_eq!(kept_replays(&folders).len(), 1 + usize::from(counts), "{mission:?} {pair}");
    }
}

#[test]
fn a_race_keeps_its_quickest_landing_and_any_other_mission_its_best_score() {
    for (ranked_by, is_quickest_kept) in [("time", true), ("score", false)] {
        let (_home, folders) = home();
        let drop = "start = { x = 800, y = 120 }\nlanding.max_descent = 30\nboat = { x = 800, speed = 0 }\nsea.wave_height = 0";
        add_own_mission(&folders, "mine", &format!("mission.ranked_by = '{ranked_by}'\n{drop}"));
        let (mut store, mine) =
            (RecordStore::open(&folders).0, resolved(&folders, Some("mine"), &[], day(0)));
        let gentle = mine.config.with(["landing.max_descent=3"]).unwrap();
        let inputs = landing(&gentle, 1, None, FlownBy::PLAYER).inputs;
        let soft = Replay::new(&mine.config, 1, mine.mission_id(), FlownBy::PLAYER, &inputs);
        store.record_flight(&mine, &soft, Earned::default());
        // With no key pressed, the rocket lands sooner and harder.
        let (quick, update) = crash(&mut store, &mine, 1);
        assert!(
            quick.verdict.time < soft.verdict.time && (1..soft.verdict.score).contains(&quick.verdict.score)
        );
        assert_eq!(update.is_new_best, is_quickest_kept);
        assert_eq!(ghost_of(&folders, &mine, 1), Some(if is_quickest_kept { quick } else { soft }));
    }
}

#[test]
fn a_ghost_outlives_any_change_that_leaves_the_flight_alone() {
    let (_home, folders) = home();
    let with = |pairs| resolved(&folders, None, pairs, day(0));
    let flown = crash(&mut RecordStore::open(&folders).0, &with(&["wind.speed=3"]), 1).0;
    let ghost = |pairs| find_ghost(&folders, &with(pairs).config, 1, None);
    assert_eq!(ghost(&["wind.speed=3", "look.sky=day", "mission.name=Mine", "cannon.shots=3"]), Some(flown));
    assert_eq!(ghost(&["wind.speed=4"]), None);
}

#[test]
fn a_ghost_from_version_0_1_is_found_until_it_is_beaten() {
    let (_home, folders) = home();
    let (ghosts, resolved) = (folders.replays().join("ghosts"), first_hop(&folders));
    fs::create_dir_all(&ghosts).unwrap();
    fs::write(ghosts.join(OLD_GHOST_NAME), OLD_GHOST).unwrap();
    let ghost = || ghost_of(&folders, &resolved, 5);
    assert_eq!(ghost(), Some(Replay::parse(OLD_GHOST).unwrap()));
    assert_eq!(find_ghost(&folders, &Default::default(), 5, None), None);
    let landed = land(&mut RecordStore::open(&folders).0, &resolved, 5).0;
    assert_eq!(ghost(), Some(landed));
}

#[test]
fn racing_a_replay_from_version_0_1_counts_for_its_mission_and_is_stored_alike() {
    let (_home, folders) = home();
    let old = Replay::parse(OLD_GHOST).unwrap();
    assert_ne!(old.config, first_hop(&folders).config, "the mission's file has more keys");
    let race = ResolvedConfig { config: old.config, ..first_hop(&folders) };
    assert!(race.can_set_record(5));
    crash(&mut RecordStore::open(&folders).0, &first_hop(&folders), 5);
    let last = text(folders.replays().join("last.json"));
    assert_eq!(Replay::parse(&last).unwrap(), Replay::parse(OLD_GHOST).unwrap());
}
