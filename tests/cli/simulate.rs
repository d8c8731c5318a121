//! `hoverslam simulate` with the built-in pilots.

use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::support::{Home, assert_mentions, json_lines, stderr, stdout};

#[test]
fn by_default_the_autopilot_flies_seed_1() {
    let home = Home::new();
    let line = home.output("simulate --json");
    assert_eq!(line, home.output("simulate --json --pilot auto --seed 1 --flights 1"));
    assert!(line.starts_with(r#"{"seed":1,"outcome":"landed","faults":[],"time":"#), "{line}");
    let mut rest = line.as_str();
    for key in ["x", "y", "vx", "vy", "tilt", "descent", "drift", "fuel_used", "fuel_left", "score"] {
        rest = rest.split_once(&format!(",\"{key}\":")).expect(key).1;
    }
}

#[test]
fn flights_come_in_seed_order_and_the_same_at_any_thread_count() {
    let home = Home::new();
    for pilot in ["none", "auto", "model"] {
        let fly = |flags: &str| home.output(&format!("simulate --json --pilot {pilot} {flags}"));
        let alone = fly("--seed 5 --flights 140 --threads 1");
        assert_eq!(alone, fly("--seed 5 --flights 140 --threads 2"));
        assert!(json_lines(&alone).iter().map(|line| line["seed"].as_u64().unwrap()).eq(5..145));
        assert_eq!(alone.lines().nth(2), fly("--seed 7").lines().next());
    }
}

#[test]
fn the_summary_counts_what_the_flight_lines_say() {
    let home = Home::new();
    let run = "simulate --pilot none --flights 60";
    let (summary, lines) = (home.output(run), home.output(&format!("{run} --json")));
    assert!(summary.starts_with("Landed 0 of 60: 0% (95% confidence interval 0.00% to 6.02%)"), "{summary}");
    for name in ["landed", "crashed_on_deck", "too_fast", "off_edge", "hit_water", "timed_out"] {
        let count = lines.matches(name).count().to_string();
        assert!(summary.lines().any(|line| line.split_whitespace().eq([name, &count])), "{name}: {summary}");
    }
    assert_mentions(&summary, &["fuel used", "touchdown descent", "The first 10 of 60 failed seeds"]);
}

#[test]
fn a_failed_seed_is_ready_to_paste() {
    let home = Home::with_file("it's $mine.toml", "rocket.fuel = 10");
    let flags = r#"--mission swell --config "it's $mine.toml" --set 'mission.name=a; b' --set wind.speed=-3"#;
    let summary = home.output(&format!("simulate --seed 40 {flags}"));
    let (_, pasted) = summary.trim_end().split_once("hoverslam play ").unwrap();
    assert_eq!(shell_words::split(pasted), shell_words::split(&format!("--seed 40 {flags} --pilot auto")));
    assert!(!home.output("simulate").contains("hoverslam play"));
}

#[test]
fn a_trace_has_a_row_for_each_tick_from_lift_off() {
    let home = Home::new();
    let line = home.output("simulate --json --trace t.csv");
    assert_eq!(line, home.output("simulate --json"));
    let (verdict, trace) = (&json_lines(&line)[0], home.read("t.csv"));
    let (header, rows) = trace.split_once('\n').unwrap();
    assert_eq!(
        header,
        "tick,phase,x,y,vx,vy,tilt,fuel,throttle,steer,boat_x,boat_y,burn_in,time,wind,spin,boat_vx,boat_vy,boat_tilt,\
         standing,cargo,hull,load_x,load_y"
    );
    let rows: Vec<Vec<_>> = rows.lines().map(|row| row.split(',').collect()).collect();
    assert!(rows.iter().zip(1..).all(|(row, tick)| row.len() == 24 && row[0].parse() == Ok(tick)));
    let boost = rows.iter().take_while(|row| row[1] == "boost").count();
    assert!((600..=960).contains(&boost) && rows[boost..].iter().all(|row| row[1] == "landing"));
    assert_eq!(verdict["time"], (rows.len() - boost) as f64 / 120.0);
    assert_eq!(verdict["y"], rows[rows.len() - 1][3].parse::<f64>().unwrap());
}

#[test]
fn a_recording_verifies() {
    let home = Home::new();
    let line = home.output("simulate --json --mission crosswind --seed 3 --record r.json");
    assert_eq!(home.output("replay r.json --verify"), line);
}

#[test]
fn bad_arguments_are_status_2_and_a_file_that_cannot_be_written_is_status_1() {
    let home = Home::new();
    for (status, flags, cause) in [
        (2, "--flights 0", "--flights"),
        (2, "--threads 0", "--threads"),
        (2, "--flights 2 --trace t.csv", "--trace takes one flight"),
        (2, "--flights 2 --record r.json", "--record takes one flight"),
        (2, "--trace a --record a", "a file of their own"),
        (2, "--seed 18446744073709551615 --flights 2", "last seed"),
        (2, "--pilot auto --pilot-command x", "cannot be used with"),
        (2, "--pilot-command ''", "must name a program"),
        // Windows allows a quote that is never closed.
        #[cfg(not(windows))]
        (2, "--pilot-command '\"x'", "closing quote"),
        (1, "--trace nowhere/t.csv", "nowhere/t.csv"),
        (1, "--pilot-command ./missing", "cannot start the pilot `./missing`"),
    ] {
        home.assert_fails(status, &format!("simulate {flags}"), &[cause]);
    }
}

#[test]
fn lines_stream_and_a_closed_pipe_ends_the_run_quietly() {
    let home = Home::new();
    let mut run = home.spawn("simulate --json --flights 1000000000000");
    let first = BufReader::new(run.stdout.take().unwrap()).lines().next();
    let end = run.wait_with_output().unwrap();
    assert_mentions(&first.unwrap().unwrap(), &["\"seed\":1,"]);
    assert_eq!((end.status.code(), end.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_planner_records_a_replay_that_verifies() {
    let home = Home::new();
    let fuel = |line: String| json_lines(&line)[0]["fuel_used"].as_f64().unwrap();
    let planned = fuel(home.output("simulate --pilot planner --json --record plan.json"));
    assert!(planned < 0.95 * fuel(home.output("simulate --json")));
    let replay: Value = serde_json::from_str(&home.read("plan.json")).unwrap();
    assert_eq!((replay["flown_by"].as_str(), replay["version"].as_u64()), (Some("planner"), Some(3)));
    home.output("replay plan.json --verify");
}

#[test]
fn the_planner_says_when_it_finds_no_landing() {
    let home = Home::new();
    let run = home.command("simulate --pilot planner --json --set rocket.fuel=0").assert().success();
    assert_mentions(&stderr(&run), &["seed 1", "found no landing"]);
    assert_ne!(json_lines(&stdout(&run))[0]["outcome"], "landed");
}

#[test]
fn a_suggested_command_runs_when_a_name_begins_with_a_hyphen() {
    let home = Home::new();
    home.write("missions/-dash.toml", "");
    home.write("-dash.toml", "");
    let summary = home.output("simulate --pilot none --mission=-dash --config=-dash.toml");
    let flags = summary.lines().find_map(|line| line.split_once("hoverslam play ")).unwrap().1;
    assert!(flags.contains("--mission=-dash"), "{flags}");
    home.output(&format!("simulate {}", flags.replace('\'', "")));
    home.assert_fails(2, "simulate --mission=-dash.toml", &["--config=-dash.toml"]);
}
