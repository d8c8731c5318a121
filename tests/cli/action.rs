//! A hull, motion, gates and loads, as the commands read and report them.

use serde_json::{Value, json};

use crate::support::{Home, json_lines, stdout};

const PAD: &str = "[[pads]]\nname = 'lift'\nx = 400\ny = 200\nwidth = 60\n";
const ROCK: &str = "[[rocks]]\npoints = [[500, 300], [700, 320], [600, 400]]\n";
const GATE: &str = "[[gates]]\nx = 800\ny = 400\nradius = 20\n";
const LOAD: &str = "[[loads]]\nx = 800\ny = 370\nto = 'boat'\n";
/// A fall through [`GATE`] and past [`LOAD`], which the line then drops on the boat too hard.
const DROP: &str = "start = { x = 800, y = 430 }\nboat = { x = 800, speed = 0 }\nrocket = { hull = 99, height = 8 }\n\
    landing.route = ['gate-1', 'load-1', 'boat']\n";

fn home_with(config: &str) -> Home {
    Home::with_file("config.toml", config)
}

#[test]
fn a_bad_motion_gate_or_load_is_refused_by_its_number_and_line() {
    let routed = |stops: &str, rest: &str| format!("landing.route = [{stops}]\n{rest}");
    let door = format!("{ROCK}motion = {{ by = [0, 9], time = 2 }}\n");
    for (config, parts) in [
        (format!("{ROCK}motion = {{ by = [0, 9], time = 2, after = 'levr' }}"), &["rock 1", "levr"][..]),
        (format!("{ROCK}motion = {{ by = [0, 9] }}"), &[":3:", "rock 1", "period", "time"]),
        (format!("{ROCK}motion = {{ by = [0, 9], time = 2, period = 3 }}"), &[":3:", "rock 1", "period"]),
        (format!("{ROCK}motion = {{ by = [0, 9], period = 0 }}"), &[":3:", "rock 1", "period"]),
        (format!("{ROCK}motion = {{ by = [0, 9000], period = 0.5 }}"), &["rock 1", "m/s", "slower"]),
        (format!("{PAD}motion = {{ spin = 9, about = [0, 0] }}"), &[":6:", "pad 1", "spin"]),
        (door.repeat(51), &[":151:", "rock 51", "at most 50"]),
        (GATE.repeat(201), &[":801:", "gate 201", "at most 200"]),
        (LOAD.repeat(21), &[":81:", "load 21", "at most 20"]),
        (format!("{GATE}[[gates]]\nx = 1"), &[":5:", "gate 2", "needs y"]),
        (format!("{PAD}{GATE}name = 'lift'"), &[":6:", "gate 1", "pad 1 is also named"]),
        (routed("'gate-1'", GATE), &[":1:", "must end on a deck"]),
        (routed("'gate1', 'boat'", GATE), &[":1:", "did you mean gate-1?"]),
        (LOAD.into(), &[":1:", "load 1", "not on the route"]),
        (routed("'boat', 'load-1', 'lift'", &format!("{LOAD}{PAD}")), &[":2:", "load 1", "never set down"]),
        (routed("'load-1', 'boat'", &LOAD.replace("'boat'", "'bot'")), &[":2:", "load 1", "\"boat\""]),
        (routed("'load-1', 'load-2', 'boat'", &LOAD.repeat(2)), &[":2:", "load 1", "still be on the line"]),
        (routed("'load-1', 'boat'", &LOAD.replace("y = 370\n", "")), &[":2:", "load 1", "in the water"]),
        ("mission.ranked_by = 'speed'".into(), &[":1:", "score", "time"]),
    ] {
        home_with(&config).assert_fails(2, "config show", parts);
    }
}

#[test]
fn the_flight_line_and_the_trace_have_the_hull_the_gates_and_the_load() {
    let home = home_with(&format!("{DROP}{GATE}{LOAD}"));
    let text = home.output("simulate --json --pilot none --trace t.csv --record r.json");
    assert_eq!(home.output("replay r.json --verify"), text);
    let line = &json_lines(&text)[0];
    assert_eq!(
        (&line["gates"], &line["stops"][0], &line["stops"][1]),
        (&json!(1), &json!("gate-1"), &json!("load-1"))
    );
    // The rocket falls 10 m to the gate's ring, which takes √(2 × 10 / 9.81) s and a little more for the drag.
    assert!((1.43..1.47).contains(&line["splits"][0].as_f64().unwrap()), "{line}");
    assert!(line["bumps"].as_u64() > Some(0) && line["hull_left"].as_f64() < Some(50.0), "{line}");

    let trace = home.read("t.csv");
    let last_three =
        |row: &str| row.split(',').skip(21).map(|cell| cell.parse().ok()).collect::<Vec<Option<f64>>>();
    assert_eq!(last_three(trace.lines().nth(1).unwrap()), [Some(99.0), None, None]);
    assert!(matches!(
        last_three(trace.lines().nth(400).unwrap())[..],
        [Some(99.0), Some(800.0), Some(..370.0)]
    ));
}

#[test]
fn the_summary_counts_lost_loads() {
    let summary = home_with(&format!("{DROP}{GATE}{LOAD}"))
        .output("simulate --pilot none --flights 3 --set rocket.hull=0 --set start.y=389");
    assert!(summary.lines().any(|line| line.split_whitespace().eq(["lost_load", "3"])), "{summary}");
}

#[cfg(unix)]
#[test]
fn an_outside_pilot_is_told_of_the_hull_the_kind_of_target_and_the_load() {
    let home = home_with(&format!("{DROP}{GATE}{LOAD}"));
    home.write("p.sh", r#"while read -r line; do printf '%s\n' "$line" >> heard; case $line in *'"state"'*) echo {};; esac; done"#);
    home.output("simulate --pilot-command 'sh p.sh' --set world.time_limit=5");
    let heard = json_lines(&home.read("heard"));
    let states = &heard[1..heard.len() - 1];
    let mut targets: Vec<_> =
        states.iter().map(|state| json!([state["target"]["kind"], state["target"]["width"]])).collect();
    targets.dedup();
    assert_eq!(targets, [json!(["gate", 40.0]), json!(["load", 4.0]), json!(["deck", 110.0])]);
    assert_eq!((states[0].get("load"), &states[0]["rocket"]["hull"]), (Some(&Value::Null), &json!(99.0)));
    let load = &states[states.len() - 1]["load"];
    assert!(
        load["x"] == 800.0 && load["vx"] == 0.0 && load["vy"].as_f64() < Some(-10.0) && load["y"].is_f64()
    );
}

#[test]
fn the_check_does_not_call_a_world_unplayable_that_a_gate_opens_or_a_hull_survives() {
    let lid = "[[rocks]]\npoints = [[0, 200], [1280, 200], [1280, 220], [0, 220]]\n";
    let door = format!("{GATE}{lid}motion = {{ by = [1300, 0], time = 1, after = 'gate-1' }}\n");
    let start = "start = { x = 800, y = 430 }\nboat = { x = 800, speed = 0 }\n";
    let is_unplayable =
        |config: String| stdout(&home_with(&config).command("config check").assert()).contains("Unplayable");
    assert!(is_unplayable(format!("{start}{lid}")) && !is_unplayable(format!("{start}{door}")));
    assert!(is_unplayable(format!("{start}rocket.fuel = 0")));
    assert!(!is_unplayable(format!("{start}rocket = {{ fuel = 0, hull = 200 }}")));
}
