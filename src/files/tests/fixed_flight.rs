//! A mission's own seed: what counts on it and off it, and its ghost.

use std::fs;

use super::home;
use super::record_store::{crash, first_hop, land};
use crate::files::*;
use crate::replay::FlownBy;

#[test]
fn another_seed_earns_stars_but_no_best_score() {
    let (_home, folders) = home();
    let (mut store, resolved) = (RecordStore::open(&folders).0, first_hop(&folders));
    let filed = land(&mut store, &resolved, 2, FlownBy::PLAYER).1;
    let record = store.records().mission("first-hop");
    assert!(filed.previous.is_some() && !filed.is_new_best);
    assert_eq!((record.best_score, record.stars.count(), record.landings), (0, 1, 1));
    assert_eq!(kept_replays(&folders).len(), 1);
    assert!(land(&mut store, &resolved, 1, FlownBy::PLAYER).1.is_new_best);
}

#[test]
fn its_ghost_outlives_all_the_others_even_if_it_is_a_crash() {
    let (_home, folders) = home();
    let (mut store, resolved) = (RecordStore::open(&folders).0, first_hop(&folders));
    let flown = crash(&mut store, &resolved, 1).0;
    crash(&mut store, &resolved, 2);
    fs::remove_dir_all(folders.replays().join("ghosts")).unwrap();
    let ghost = |seed| find_ghost(&folders, &resolved.config, seed, resolved.mission.as_ref());
    assert_eq!((ghost(1), ghost(2)), (Some(flown), None));
}
