use serde_json::Value;

use crate::support::{Home, assert_mentions, json_lines};

const SAMPLE: &str = include_str!("../samples/champion-1.json");
const SHORT_RUN: &str = "evolve --generations 3 --population 8";

fn landings(home: &Home, flags: &str) -> usize {
    let flights = json_lines(&home.output(&format!("simulate --json {flags}")));
    flights.iter().filter(|flight| flight["outcome"] == "landed").count()
}

#[test]
fn a_seed_gives_the_same_run_on_any_number_of_threads() {
    let home = Home::new();
    let run =
        |flags: &str| (home.output(&format!("{SHORT_RUN} --json --out a.json {flags}")), home.read("a.json"));
    let usual = run("--threads 1");
    assert_eq!(run("--threads 3 --seed 1"), usual);
    assert_ne!(run("--seed 2").1, usual.1);
    let lines = json_lines(&usual.0);
    assert!(lines.iter().map(|line| &line["generation"]).eq(&[1, 2, 3].map(Value::from)));
    assert!(lines.iter().all(|line| line["landed"].is_f64()));
}

#[test]
fn no_file_is_lost_to_a_champion() {
    let home = Home::with_file("notes.json", "{\"version\": 1}");
    home.assert_fails(2, &format!("{SHORT_RUN} --out notes.json"), &["notes.json", "not a champion"]);
    home.assert_fails(1, &format!("{SHORT_RUN} --out lost/a.json"), &["lost", "missing"]);
    home.write("champion.json", SAMPLE);
    home.assert_prints(SHORT_RUN, &["--pilot-file champion-2.json"]);
    home.write("mine.json", SAMPLE);
    home.output(&format!("{SHORT_RUN} --out mine.json"));
    assert!(home.read("mine.json") != SAMPLE && home.read("mine.old.json") == SAMPLE);
    home.failure(2, "simulate --pilot-file champion.json --record champion.json");
    assert_eq!([home.read("notes.json"), home.read("champion.json")], ["{\"version\": 1}", SAMPLE]);
}

#[test]
fn the_sample_lands_and_its_replay_verifies() {
    let home = Home::with_file("pilot.json", format!("\u{feff}{}", SAMPLE.replace(',', ",\r\n")));
    assert!(landings(&home, "--pilot-file pilot.json --flights 40") >= 38);
    let line = home.output("simulate --pilot-file pilot.json --json --record flight.json");
    assert!(home.output("simulate --pilot-file pilot.json --json --flights 2").starts_with(&line));
    assert_eq!(home.output("replay flight.json --verify"), line);
    home.assert_prints("simulate --pilot-file pilot.json --voyage --json", &["legs"]);
    assert!(home.read("flight.json").contains("\"bred\""));
}

#[test]
fn a_bad_pilot_file_is_refused_with_the_cause() {
    let home = Home::new();
    for (text, cause) in [
        (SAMPLE[..200].into(), "cut short"),
        (SAMPLE.replace("\"version\":1", "\"version\":2"), "newer"),
        (SAMPLE.replace("\"weights\":[", "\"weights\":[1,"), "173 numbers, and needs 172"),
        (include_str!("../samples/replay-2.json").into(), "not a bred pilot"),
        (" ".repeat(2_000_000), "too large"),
    ] {
        home.write("pilot.json", text);
        home.assert_fails(1, "simulate --pilot-file pilot.json", &["pilot.json", cause]);
    }
    home.failure(2, "simulate --pilot-file pilot.json --pilot auto");
    for flags in ["--population 1", "--generations 0", "--mutation nan"] {
        home.failure(2, &format!("evolve {flags}"));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_best_so_far() {
    use std::io::{BufRead, BufReader};

    use rustix::process::{Pid, Signal, kill_process};

    let home = Home::new();
    let mut child = home.spawn("evolve --generations 1000000 --population 8 --json");
    let mut generations = BufReader::new(child.stdout.take().unwrap()).lines();
    generations.next().unwrap().unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    generations.for_each(drop);
    let end = child.wait_with_output().unwrap();
    assert!(end.status.success());
    assert_mentions(&String::from_utf8_lossy(&end.stderr), &["saved as champion.json"]);
    home.output("simulate --pilot-file champion.json");
}

/// These runs have fewer generations than the default, so that an unoptimised build finishes them.
#[test]
#[ignore = "long sweep"]
fn sweep_of_champions_on_seeds_that_they_never_saw() {
    for (flight, generations, least) in [("", 30, 190), ("--mission storm", 60, 160)] {
        let home = Home::new();
        home.output(&format!("evolve {flight} --generations {generations}"));
        let landed = landings(&home, &format!("{flight} --pilot-file champion.json --flights 200"));
        assert!(landed >= least, "{flight}: {landed}");
    }
}
