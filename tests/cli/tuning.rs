//! What `config check` says about playing a config, the example configs, and mission files as people save them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Home, assert_mentions, stderr, stdout};

#[test]
fn check_counts_the_landings_that_simulate_does() {
    let home = Home::with_file("config.toml", "boat.length = 40");
    let report = home.output("config check");
    assert_mentions(&report, &["is valid", "2.87", "859 m/s", "87.6 s"]);
    for (pilot, name) in [("auto", "autopilot"), ("model", "model player")] {
        let flights = home.output(&format!("simulate --json --flights 200 --pilot {pilot}"));
        let line = report.lines().find(|line| line.starts_with(name)).unwrap();
        assert_mentions(line, &[&format!(" {} of 200 seeds", flights.matches("\"landed\"").count())]);
    }
}

#[test]
fn check_takes_the_flags_of_a_flight() {
    let home = Home::with_file("short.toml", "boat.length = 45");
    let flags = "--mission drifter --set wind.gusts=6 --seed 900";
    let report = home.output(&format!("config check short.toml {flags}"));
    let flights =
        home.output(&format!("simulate --json --flights 200 --pilot model --config short.toml {flags}"));
    let landed = format!("model player lands  {} of", flights.matches("\"landed\"").count());
    assert_mentions(&report, &["short.toml with --mission drifter --set 'wind.gusts=6' is valid", &landed]);
    home.assert_prints("config check --set rocket.fuel=0", &["the tank is empty"]);
    home.assert_fails(2, "config check short.toml --config short.toml", &["cannot be used with"]);
    home.assert_fails(2, "config check", &["config.toml", "cannot read"]);
}

#[test]
fn an_unplayable_config_is_a_warning_with_its_cause() {
    let home = Home::with_file("weak.toml", "rocket.thrust = 264870\nstart.vy = -60");
    let run = home.command("config check weak.toml").assert().success();
    assert_mentions(&stdout(&run), &["is valid", "Unplayable: thrust is 0.9 of weight"]);
    assert_mentions(&stderr(&run), &["warning"]);
}

#[test]
fn a_check_gives_its_verdict_as_one_line_of_json() {
    for (flags, verdict, reason) in [
        ("--mission first-hop", "playable", "200 of 200"),
        ("--set rocket.fuel=0", "unplayable", "m/s or more, and the limit is 10"),
    ] {
        let run = Home::new().command(&format!("config check --json {flags}")).assert().success();
        let line: serde_json::Value = serde_json::from_str(&stdout(&run)).unwrap();
        assert_eq!(line["verdict"], verdict);
        assert_mentions(line["reason"].as_str().unwrap(), &[reason]);
    }
}

#[test]
fn the_first_example_is_playable() {
    assert_playable(&examples()[0]);
}

#[test]
#[ignore = "long sweep"]
fn sweep_every_other_example_is_playable() {
    examples()[1..].iter().for_each(|path| assert_playable(path));
}

/// The configs in `examples/` that the built-in pilots can fly, smallest first. They cannot carry a load.
fn examples() -> Vec<PathBuf> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples")).unwrap();
    let mut configs: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    configs.retain(|path| path.extension().is_some_and(|ending| ending == "toml"));
    configs.retain(|path| !fs::read_to_string(path).unwrap().contains("[[loads]]"));
    configs.sort_by_key(|path| path.metadata().unwrap().len());
    assert!(configs.len() >= 3);
    configs
}

fn assert_playable(path: &Path) {
    let run = Home::new().command("config check").arg(path).assert().success().stderr("");
    assert!(stdout(&run).contains("\nPlayable."), "{}", stdout(&run));
}

#[test]
fn a_mission_is_the_same_however_it_was_saved() {
    let home = Home::new();
    let example = include_str!("../../examples/freighter.toml").replace("\r\n", "\n");
    let clean = example.replace("Freighter", "Cargo à Gênes");
    let flown = |text: &str| {
        home.write("missions/gênes.toml", text);
        home.output("simulate --json --mission gênes") + &home.output("missions --json")
    };
    let expected = flown(&clean);
    assert_mentions(&expected, &["\"landed\"", "Cargo à Gênes"]);
    for text in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace(" = ", "\t=").replace('\n', "  \n\t"),
        clean.replace("44000", "44_000").replace("16000", "1.6e4").replace("150", "+150.0"),
        clean.replace("\"dawn\"", "'Dawn'").trim_end().into(),
    ] {
        assert_eq!(flown(&text), expected, "{text}");
    }
}
