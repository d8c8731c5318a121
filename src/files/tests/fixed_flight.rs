//! Tests which results count on a mission's own seed and on other seeds, and which ghosts are kept.

use super::record_store::{crash, first_hop, ghost_of, land};
use super::*;
use crate::files::*;

#[test]
fn another_seed_earns_stars_but_no_best_score() {
    let (_home, folders) = home();
    let (mut store, resolved) = (RecordStore::open(&folders).0, first_hop(&folders));
    let update = land(&mut store, &resolved, 2).1;
    let record = store.records().mission("first-hop");
    assert!(update.previous.is_some() && !update.is_new_best);
    assert_eq!((record.best_score, record.stars.count(), record.landings), (0, 1, 1));
    assert_eq!(kept_replays(&folders).len(), 1);
    assert!(land(&mut store, &resolved, 1).1.is_new_best);
}

#[test]
fn the_ghost_of_the_mission_s_own_seed_outlives_all_the_others_even_if_it_is_a_crash() {
    let (_home, folders) = home();
    let (mut store, resolved) = (RecordStore::open(&folders).0, first_hop(&folders));
    let flown = crash(&mut store, &resolved, 1).0;
    crash(&mut store, &resolved, 2);
    fs::remove_dir_all(folders.replays().join("ghosts")).unwrap();
    let ghost = |seed| ghost_of(&folders, &resolved, seed);
    assert_eq!((ghost(1), ghost(2)), (Some(flown), None));
}
