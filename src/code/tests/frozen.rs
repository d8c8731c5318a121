//! A code that has been sent must open as the same flight in every later release.

use std::collections::BTreeMap;

use serde_json::json;

use super::*;
use crate::code::packed_config::{Base, values};
use crate::flight::Outcome;

const FROZEN_FILE: &str = "tests/samples/code-1-frozen.txt";
const FROZEN: &str = include_str!("../../../tests/samples/code-1-frozen.txt");
const SAMPLES: &str = include_str!("../../../tests/samples/code-1.txt");

/// What a code of version 1 takes as known, by name.
fn referred_to() -> BTreeMap<String, String> {
    let hash = |bases: &mut dyn Iterator<Item = Base>| {
        let configs: Vec<_> = bases.map(|base| values(&base.config().unwrap())).collect();
        format!("{:08x}", crc32fast::hash(json!(configs).to_string().as_bytes()))
    };
    let defaults = values(&Config::default());
    let keys = Config::all_keys().map(|key| (format!("default {key}"), json!(defaults.get(key)).to_string()));
    let missions = Mission::built_in_ids().filter(|&id| id != DAILY);
    let missions =
        missions.map(|id| (format!("mission {id}"), hash(&mut [Base::BuiltIn(id.into())].into_iter())));
    // Enough days for each choice in the recipe to come up.
    let daily = ("the daily flight's recipe".into(), hash(&mut (20_800..20_880).map(Base::Daily)));
    keys.chain(missions).chain([daily]).collect()
}

#[test]
fn what_version_1_refers_to_is_frozen() {
    let rows = FROZEN.lines().filter_map(|line| line.split_once(" = "));
    let frozen: BTreeMap<_, _> = rows.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    let now = referred_to();
    let changed = frozen.iter().filter(|&(name, value)| now.get(name) != Some(value)).map(|(name, _)| name);
    let added = now.keys().filter(|name| !frozen.contains_key(*name));
    assert!(
        now == frozen,
        "\nChanged or gone: {:?}\nNew: {:?}\n\n\
         Codes that have been sent build on these. If a row has been released, undo its change: give a changed \
         mission a new id, or keep the old values for hs1 in src/code/packed_config.rs and write hs2 with the new. \
         A new mission needs only its row, and a new key needs hs2 for the codes that use it.\n\
         For rows that are not released yet, make this the whole of {FROZEN_FILE}:\n\n{}",
        changed.collect::<Vec<_>>(),
        added.collect::<Vec<_>>(),
        now.iter().map(|(name, value)| format!("{name} = {value}\n")).collect::<String>(),
    );
}

/// If this fails, the format or the rules have changed. Codes of version 1 must go on using the old ones.
#[test]
fn the_samples_open_as_they_did() {
    let mut samples = SAMPLES.lines().map(|line| open(line, &Budget::unlimited()).unwrap());
    for expected in [(Some("storm"), 1, 67, 1666), (Some(DAILY), 2_081_300, 90, 1552), (None, 4, 581, 1786)] {
        let Some(Shared::Flight(replay)) = samples.next() else { panic!("{expected:?} is not a flight") };
        let Replay { mission, seed, inputs, verdict, .. } = *replay;
        assert_eq!((mission.as_deref(), seed, inputs.runs().count(), verdict.score), expected);
        assert_eq!(verdict.outcome, Outcome::Landed);
    }
    let mission = parse_mission("a sample", include_str!("../../../tests/samples/mission-1.toml")).unwrap();
    assert_eq!(samples.next(), Some(Shared::Mission(mission)));
}
