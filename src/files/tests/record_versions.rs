//! Tests that older records files still open, and when a flight earns the ace.

use super::record_store::first_hop;
use super::*;
use crate::files::*;
use crate::modes::mission::Stars;
use crate::replay::FlownBy;
use crate::replay::tests::landing;

const SAMPLE_1: &str = include_str!("../../../tests/samples/records-1.json");

#[test]
fn the_sample_of_version_2_opens() {
    let (_home, folders) =
        home_with(Folders::records_file, include_str!("../../../tests/samples/records-2.json"));
    let (store, notices) = RecordStore::open(&folders);
    assert!(notices.is_empty() && store.records().mission("drifter").ace, "{notices:?}");
    assert_eq!(store.records().taught.len(), 7);
}

#[test]
fn version_1_is_saved_as_version_3_with_nothing_lost() {
    let (_home, folders) = home_with(Folders::records_file, SAMPLE_1);
    let mut store = RecordStore::open(&folders).0;
    let mut expected = store.records().clone();
    assert!(store.record_lesson(Lesson::Cargo).is_empty());
    expected.taught.insert(Lesson::Cargo);
    assert_eq!(*RecordStore::open(&folders).0.records(), expected);
    assert!(text(folders.records_file()).contains("\"version\": 3"));
    assert_eq!(text(folders.data.join("records.json.version-1")), SAMPLE_1);
}

#[test]
fn the_ace_needs_three_stars_in_one_counted_flight_without_the_coach_and_then_stays() {
    let (_home, folders) = home();
    let (mut store, resolved) = (RecordStore::open(&folders).0, first_hop(&folders));
    for (second, third, is_uncoached, flown_by, is_ace) in [
        (true, false, true, FlownBy::PLAYER, false),
        (false, true, true, FlownBy::PLAYER, false),
        (true, true, false, FlownBy::PLAYER, false),
        (true, true, true, FlownBy::Practice, false),
        (true, true, true, FlownBy::PLAYER, true),
        (false, false, false, FlownBy::PLAYER, true),
    ] {
        let earned = Earned {
            stars: Stars { landed: true, second, third },
            keeps_first_star: false,
            is_uncoached,
            par_fuel: None,
        };
        let replay = landing(&resolved.config, 1, resolved.mission_id(), flown_by);
        store.record_flight(&resolved, &replay, earned);
        assert_eq!(store.records().mission("first-hop").ace, is_ace, "{earned:?} {flown_by:?}");
    }
}
