//! `hoverslam simulate --voyage`.

use crate::support::{Home, json_lines};

#[test]
#[ignore = "long sweep"]
fn sweep_a_voyage_is_the_same_at_any_thread_count_and_whatever_the_config() {
    let home = Home::new();
    let both = home.output("simulate --voyage --pilot model --json --seed 3 --flights 2 --threads 2");
    let lines = json_lines(&both);
    assert!(lines.iter().map(|line| line["seed"].as_u64().unwrap()).eq([3, 4]));
    assert!(lines.iter().all(|line| line["legs"].as_u64() > Some(0) && line["score"].as_u64() > Some(0)));
    home.write("config.toml", "world.gravity = 0");
    let second = home.output("simulate --voyage --pilot model --json --seed 4");
    assert_eq!(both.lines().last(), second.lines().next());
    assert!(!home.path("voyages.json").exists());
}

#[test]
fn with_no_pilot_it_ends_on_the_first_leg() {
    let home = Home::new();
    let line = home.output("simulate --voyage --pilot none --json");
    assert_eq!(line.trim(), r#"{"seed":1,"legs":0,"score":0,"crashes":3,"ending":"crashes"}"#);
    home.assert_prints("simulate --voyage --pilot none", &["1 ended by the third crash", "median"]);
}

#[cfg(unix)]
#[test]
fn an_outside_pilot_flies_each_try() {
    let script =
        r#"while read line; do case $line in *'"state"'*) echo '{"throttle":1,"steer":1}';; esac; done"#;
    let home = Home::with_file("up.sh", script);
    let lines = json_lines(&home.output("simulate --voyage --json --flights 2 --pilot-command 'sh up.sh'"));
    assert!(lines.len() == 2 && lines.iter().all(|line| line["crashes"] == 3), "{lines:?}");
}

#[test]
fn flags_that_choose_or_record_one_flight_are_refused() {
    let home = Home::new();
    for flag in
        ["--mission storm", "--config a.toml", "--set world.gravity=1", "--trace a.csv", "--record a.json"]
    {
        let name = flag.split(' ').next().unwrap();
        home.assert_fails(2, &format!("simulate --voyage {flag}"), &["--voyage", name]);
    }
    home.assert_fails(2, &format!("simulate --voyage --flights 2 --seed {}", u64::MAX), &["last seed"]);
}
