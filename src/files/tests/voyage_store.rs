use std::time::UNIX_EPOCH;

use super::*;
use crate::budget::Budget;
use crate::files::{Folders, VoyageStore, Voyages};
use crate::flight::Controls;
use crate::modes::voyage::tests::landed_once;
use crate::modes::voyage::{HULL_M_S, Voyage, VoyageEnding, flown_by};
use crate::pilot::{PilotKind, Recording};

const SAMPLE: &str = include_str!("../../../tests/samples/voyages-1.json");
const SAMPLE_2: &str = include_str!("../../../tests/samples/voyages-2.json");

fn load(folders: &Folders) -> (VoyageStore, Voyages, Vec<String>) {
    let (mut store, mut notices) = (VoyageStore::new(folders), Vec::new());
    let voyages = store.load(&mut notices);
    (store, voyages, notices)
}

fn save(store: &mut VoyageStore, voyage: &Voyage) -> Vec<String> {
    let mut notices = Vec::new();
    store.save(voyage, UNIX_EPOCH.into(), &mut notices);
    notices
}

#[test]
fn a_voyage_in_mid_air_comes_back_bit_for_bit() {
    let ((_home, folders), mut voyage, mut inputs) = (home(), landed_once(1), Recording::default());
    let mut store = load(&folders).0;
    voyage.choose(voyage.deal(&Budget::unlimited()).remove(2));
    for controls in [Controls::new(0.937, 0.0), Controls::new(0.5, -0.25)] {
        inputs.hold(controls, 100);
        voyage.note_inputs(&inputs);
        assert_eq!(save(&mut store, &voyage), [""; 0]);
    }
    let again = load(&folders).1.current.unwrap();
    assert_eq!(again, voyage);
    assert_eq!(again.underway().unwrap().flight().landing_tick(), 200);
}

#[test]
fn the_sample_opens_with_any_line_ends_and_its_flight_resumes() {
    for sample in [SAMPLE.to_owned(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        let (_home, folders) = home_with(Folders::voyages_file, sample);
        let (_, voyages, notices) = load(&folders);
        assert!(notices.is_empty() && !voyages.best.is_empty(), "{notices:?}");
        let voyage = voyages.current.unwrap();
        let flight = voyage.underway().unwrap().flight();
        assert!(!voyage.legs.is_empty() && flight.verdict().is_none() && flight.rocket().fuel < voyage.fuel);
    }
}

#[test]
fn a_voyage_of_either_version_goes_on_to_its_next_leg_with_the_hull_that_it_had() {
    for (sample, dents) in [(SAMPLE, 0.0), (SAMPLE_2, 6.0)] {
        let (_home, folders) = home_with(Folders::voyages_file, sample);
        let (mut store, voyages, _) = load(&folders);
        let mut voyage = voyages.current.unwrap();
        let legs = voyage.legs.len();
        let Ok(()) = voyage.advance(|_, _| 0, flown_by(PilotKind::Autopilot));
        assert_eq!((voyage.legs.len(), voyage.dents), (legs + 1, dents));
        assert_eq!(voyage.deal(&Budget::unlimited())[0].config.rocket.hull, HULL_M_S - dents);
        assert!(
            save(&mut store, &voyage).is_empty() && text(folders.voyages_file()).contains("\"version\":2")
        );
    }
}

#[test]
fn the_best_ten_are_kept_in_order_and_one_with_no_landing_is_not() {
    let ((_home, folders), landed) = (home(), landed_once(1));
    let mut store = load(&folders).0;
    let mut empty = Voyage::new(99);
    empty.end(VoyageEnding::Crashes);
    save(&mut store, &empty);
    assert_eq!(load(&folders).1, Voyages::default());
    for seed in [5, 1, 12, 7, 3, 9, 2, 11, 4, 8, 10, 6] {
        let mut voyage = Voyage { seed, ..landed.clone() };
        voyage.legs[0].score = 100 * seed as u32;
        voyage.end(VoyageEnding::OutOfFuel);
        save(&mut store, &voyage);
    }
    let kept = load(&folders).1;
    assert!(kept.current.is_none() && kept.best.iter().map(|past| past.seed).eq((3..=12).rev()));
}

#[test]
fn a_damaged_file_is_set_aside_whole() {
    let with = |from: &str, to: &str| SAMPLE.replacen(from, to, 1);
    let cases = [
        (SAMPLE[..SAMPLE.len() / 2].to_owned(), "cut short"),
        (with("\"fuel\":", "\"fuel\":9"), "what its tank holds"),
        (with("\"severity\":", "\"severity\":7"), "from 0 to 1"),
        (with("\"crashes\":", "\"crashes\":429496729"), "it is over"),
        (with("\"inputs\":[", "\"inputs\":[[1,5000,0],"), "input 1"),
        (with("\"gravity\":", "\"gravity\":-"), "world.gravity"),
        (with("\"hazards\":", "\"hazard\":[],\"hazards\":"), "unknown field `hazard`"),
    ];
    for (damaged, cause) in cases {
        let (_home, folders) = home_with(Folders::voyages_file, &damaged);
        let (_, voyages, notices) = load(&folders);
        assert_one_notice(&notices, cause);
        assert_eq!(voyages, Voyages::default());
        assert!(text(folders.data.join("voyages.json.damaged-1")) == damaged);
    }
}

#[test]
fn a_newer_file_is_left_alone_and_the_voyage_lasts_for_this_run() {
    let newer = "{\"version\":3,\"fleet\":[]}";
    let (_home, folders) = home_with(Folders::voyages_file, newer);
    let (mut store, _, notices) = load(&folders);
    assert_one_notice(&notices, "newer");
    assert_eq!(save(&mut store, &Voyage::new(1)), [""; 0]);
    assert_eq!(store.load(&mut Vec::new()).current, Some(Voyage::new(1)));
    assert_eq!(text(folders.voyages_file()), newer);
}

#[test]
fn a_second_copy_of_the_game_cannot_put_an_older_voyage_back() {
    let (_home, folders) = home();
    save(&mut load(&folders).0, &Voyage::new(1));
    let (mut first, mut second, ahead) = (load(&folders).0, load(&folders).0, landed_once(1));
    save(&mut first, &ahead);
    assert_one_notice(&save(&mut second, &Voyage::new(1)), "another copy");
    assert_eq!(second.load(&mut Vec::new()).current, Some(ahead));
}
