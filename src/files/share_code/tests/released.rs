//! A code that has been sent opens as the same flight in every later release, whatever becomes of its mission.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::files::share_code::base::Base;
use crate::flight::Outcome;

fn sample_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

fn sample(name: &str) -> String {
    fs::read_to_string(sample_path(name)).unwrap()
}

/// Reads a sample file as the replay, mission or pack that its code should decode to.
fn decoded_sample(name: &str) -> DecodedCode {
    match name.ends_with(".json") {
        true => DecodedCode::Flight(Box::new(
            UncheckedReplay::from_json(&sample(name)).unwrap().verify_checksum().unwrap(),
        )),
        false if sample_path(name).is_dir() => {
            crate::files::read_shared(&sample_path(name), &Budget::unlimited()).unwrap()
        }
        false => DecodedCode::Mission(parse_mission(name, &sample(name)).unwrap()),
    }
}

/// Checks the lists of released codes. Each line names a sample file and gives the code that was made from it.
fn assert_samples_open(bases: Bases) {
    for line in [sample("codes-0.2.txt"), sample("codes-0.3.txt")].concat().lines() {
        let (name, code) = line.split_once(' ').unwrap();
        let opened = open_on(bases, code, &Budget::unlimited()).unwrap();
        assert!(opened == decoded_sample(name), "{line}");
        if let DecodedCode::Flight(replay) = opened {
            assert_eq!(replay.verify().1, Ok(()), "{name}");
        }
    }
}

#[test]
fn each_kind_of_code_opens_as_the_file_that_it_was_made_from() {
    assert_samples_open(Bases::BUILT_IN);
}

#[test]
fn the_first_samples_open_as_they_did() {
    let codes = sample("code-1.txt");
    let mut samples = codes.lines().map(|line| decode(line).unwrap());
    for expected in [(Some("storm"), 1, 67, 1666), (Some(DAILY), 2_081_300, 90, 1552), (None, 4, 581, 1786)] {
        let Some(DecodedCode::Flight(replay)) = samples.next() else {
            panic!("{expected:?} is not a flight")
        };
        let Replay { mission, seed, inputs, verdict, .. } = *replay;
        assert_eq!((mission.as_deref(), seed, inputs.runs().count(), verdict.score), expected);
        assert_eq!(verdict.outcome, Outcome::Landed);
    }
    assert_eq!(samples.next(), Some(decoded_sample("mission-1.toml")));
}

#[test]
fn old_codes_and_replays_of_a_changed_mission_still_open_and_verify_and_its_new_codes_are_short() {
    let (id, budget) = ("moon-tumble", &Budget::unlimited());
    let changed =
        Bases::BUILT_IN.first_mission(id).unwrap().with(["world.gravity=2.5", "rocket.fuel=777"]).unwrap();
    let later = Bases::BUILT_IN.with(id, &changed);
    assert_eq!(Bases(&later).with(id, &changed), later, "it is listed once");
    assert_samples_open(Bases(&later));

    let replay = Replay::new(&changed, 3, Some(id), FlownBy::PLAYER, &Recording::default());
    let [long, short] =
        [Bases::BUILT_IN, Bases(&later)].map(|bases| of_flight_on(bases, &replay, budget).unwrap());
    assert!(short.len() < 40 && short.len() < long.len(), "{short}");
    for code in [&long, &short] {
        assert!(open_on(Bases(&later), code, budget) == Ok(DecodedCode::Flight(Box::new(replay.clone()))));
    }
    assert_eq!(open(&short, budget), Err(CodeError::Newer), "a game from before the change lacks its base");
}

#[test]
fn the_released_bases_are_as_they_were() {
    // At each release, raise this count to include the lines that the release added.
    let released: String = Bases::BUILT_IN.0.split_inclusive('\n').take(85).collect();
    let hash = crc32fast::hash(released.as_bytes());
    assert_eq!(hash, 0x17c8ecf0, "codes that have been sent build on these lines");

    // These are enough days for each choice in the recipe to come up.
    let days: Vec<_> =
        (20_800..20_880).map(|days| Bases::BUILT_IN.find(&Base::Daily(days)).unwrap().1).collect();
    assert_eq!(crc32fast::hash(serde_json::json!(days).to_string().as_bytes()), 0x75e19e9e);
}
