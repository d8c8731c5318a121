//! Pads, rocks, currents and routes, as the commands read and report them.

use serde_json::{Value, json};

use crate::support::{Home, assert_mentions, json_lines, stderr};

const ROUTE: &str = "start.on = 'a'\nlanding.route = ['b', 'boat']\n\
    [[pads]]\nname = 'a'\nx = 100\nwidth = 60\n\
    [[pads]]\nname = 'b'\nx = 500\nwidth = 60\ncargo = 5000\nfuel = 8000\nbonus = 2\n";
const PAD: &str = "[[pads]]\nx = 400\nwidth = 60\n";
const ROCK: &str = "[[rocks]]\npoints = [[500, 300], [700, 320], [600, 400]]\n";
const CURRENT: &str = "[[currents]]\nx = 9\ny = 9\nwidth = 9\nheight = 9\n";

fn home_with(config: &str) -> Home {
    Home::with_file("config.toml", config)
}

/// Returns the config of a rock with this many points, shaped as a sawtooth over a flat base.
fn rock_of(points: usize) -> String {
    let teeth = (2..points).map(|index| [index as f64 / 10.0, (400 + index % 2 * 50) as f64]);
    let points: Vec<_> = teeth.chain([[2000.0, 300.0], [0.0, 300.0]]).collect();
    format!("[[rocks]]\npoints = {points:?}\n")
}

#[test]
fn a_bad_item_is_refused_by_its_number_and_line() {
    let hill = "terrain.points = [[0, 130], [200, 130], [260, 0]]\n";
    for (config, parts) in [
        (
            format!("{ROCK}[[rocks]]\npoints = [[0, 0], [9, 9], [9, 0], [0, 9]]"),
            &[":3:", "rock 2", "crosses itself"][..],
        ),
        (format!("{ROCK}[[rocks]]\npoints = [[0, 0], [5, 5], [9, 9]]"), &[":3:", "rock 2", "one line"]),
        (format!("{ROCK}[[rocks]]\npoints = [[0, 0], [5, 5]]"), &[":4:", "rock 2", "3 or more"]),
        (format!("{ROCK}[[rocks]]\npoints = [[0, 0], [5, nan], [1, 9]]"), &[":4:", "rock 2", "point 2"]),
        (format!("{hill}{PAD}[[pads]]\nx = 99\ny = 129\nwidth = 9"), &[":5:", "pad 2", "buried", "130 m"]),
        (format!("{PAD}[[pads]]\nx = 700\ny = 59\nwidth = 9"), &[":4:", "pad 2", "buried", "water_level"]),
        (format!("{ROCK}[[pads]]\nx = 600\ny = 340\nwidth = 9"), &[":3:", "pad 1", "buried in rock 1"]),
        (format!("{PAD}[[pads]]\nx = 1270\nwidth = 30"), &[":4:", "pad 2", "outside the world"]),
        (format!("{PAD}{PAD}name = 'pad-1'"), &[":4:", "pad 2", "also named"]),
        (format!("{PAD}name = 'boat'"), &[":1:", "pad 1", "kept for the boat"]),
        (format!("{PAD}bonus = 11"), &[":4:", "pad 1", "1 to 10"]),
        (format!("{PAD}carg = 1"), &[":4:", "pad 1", "did you mean cargo?"]),
        (format!("{CURRENT}[[currents]]\nx = 1"), &[":6:", "current 2", "needs y"]),
        ("[pads]\nx = 1".into(), &[":1:", "[[pads]]"]),
        ("[[pad]]\nx = 1".into(), &[":1:", "did you mean pads?"]),
        (format!("landing.route = [\n'boat',\n'pad1',\n]\n{PAD}"), &[":3:", "stop 2", "\"pad-1\""]),
        (format!("\nstart.on = 'ridge'\n{PAD}"), &[":2:", "start.on", "no pad is named \"ridge\""]),
        (format!("start.on = 'boat'\nboat.present = false\n{PAD}"), &[":1:", "there is no boat"]),
        (format!("start.on = 'boat'\nstart.spread = 5\n{PAD}"), &["start.spread", "no other start key"]),
        ("start.on = 'boat'".into(), &[":1:", "another deck"]),
        ("boat.present = false".into(), &[":1:", "add a pad"]),
        ("[[pads]]\nx = 770\nwidth = 1000".into(), &["no water for the boat", "pads"]),
        ("mission.seed = -1".into(), &["whole number from 0"]),
        (PAD.repeat(101), &[":301:", "pad 101", "at most 100"]),
        (ROCK.repeat(201), &[":401:", "rock 201", "at most 200"]),
        (CURRENT.repeat(101), &[":501:", "current 101", "at most 100"]),
        (rock_of(9998) + ROCK, &[":3:", "rock 2", "10001 points"]),
        (format!("landing.route = {:?}", ["boat"; 101]), &["101 stops", "at most 100"]),
    ] {
        home_with(&config).assert_fails(2, "config show", parts);
    }
}

#[test]
fn a_world_at_every_limit_is_flown() {
    let route = format!("landing.route = {:?}\n", ["pad-100"; 100]);
    let config = route + &PAD.repeat(100) + &ROCK.repeat(199) + &rock_of(10_000 - 597) + &CURRENT.repeat(100);
    assert_eq!(json_lines(&home_with(&config).output("simulate --json --pilot none")).len(), 1);
}

#[test]
fn a_later_list_replaces_an_earlier_one_whole() {
    let home = home_with(&PAD.repeat(3));
    let shown = home.output("config show --set 'pads=[{x=700,width=60}]'");
    assert!(shown.matches("[[pads]]").count() == 1 && shown.contains("x = 700"), "{shown}");
    assert_eq!(home.output("config show --set 'pads=[]'"), Home::new().output("config show"));
}

#[test]
fn what_can_have_no_effect_is_warned_of() {
    let home =
        home_with(&format!("rocket.drag = 0\n{CURRENT}[[rocks]]\npoints = [[9.6, 0], [10.4, 0], [10, 900]]"));
    let warnings = stderr(&home.command("config show").assert().success());
    assert_mentions(&warnings, &["rock 1 covers the middle of no column", "current 1 cannot move"]);
}

#[test]
fn simulate_ignores_a_mission_s_seed() {
    let home = Home::new();
    assert_eq!(home.output("simulate --json --set mission.seed=7"), home.output("simulate --json"));
}

#[test]
fn the_flight_line_the_trace_and_the_replay_have_the_stops() {
    let plain = |flags: &str| {
        json_lines(&Home::new().output(&format!("simulate --json {flags}")))[0]["stops"].clone()
    };
    assert_eq!([plain(""), plain("--pilot none")], [json!(["boat"]), json!([])]);

    let home = home_with(ROUTE);
    let line = home.output("simulate --json --trace t.csv --record r.json");
    assert_eq!(json_lines(&line)[0]["stops"], json!(["b", "boat"]));
    assert_eq!(home.output("replay r.json --verify"), line);
    assert_eq!(serde_json::from_str::<Value>(&home.read("r.json")).unwrap()["version"], 3);

    let trace = home.read("t.csv");
    assert!(trace.lines().next().unwrap().ends_with(",standing,cargo,hull,load_x,load_y"));
    let standing: Vec<_> = trace.lines().filter(|row| row.ends_with(",1,5000,0,,")).collect();
    assert!(standing.len() > 120 && standing.iter().all(|row| row.split(',').nth(12) == Some("")));
}

#[test]
fn the_summary_counts_stranded_flights() {
    let summary = home_with(ROUTE).output("simulate --flights 3 --set rocket.fuel=0");
    assert!(summary.lines().any(|line| line.split_whitespace().eq(["stranded", "3"])), "{summary}");
}

#[cfg(unix)]
#[test]
fn an_outside_pilot_is_told_of_the_pads_the_target_and_the_miss() {
    let home = home_with(ROUTE);
    home.write("p.sh", r#"while read -r line; do printf '%s\n' "$line" >> heard; case $line in *'"state"'*) echo {};; esac; done"#);
    let flags = "--set boat.present=false --set 'landing.route=[\"b\"]' --set world.time_limit=0.01";
    home.output(&format!("simulate --pilot-command 'sh p.sh' {flags}"));
    let [start, state, end] = &json_lines(&home.read("heard"))[..] else { panic!("three lines were due") };
    let pads = &start["config"]["pads"];
    assert_eq!((&pads[0]["y"], &pads[1]["y"]), (&start["ground"][100], &json!(70.0)));
    let deck = json!({"name": "b", "kind": "deck", "x": 500.0, "y": 70.0, "vx": 0.0, "vy": 0.0, "tilt": 0.0, "width": 60.0});
    assert_eq!((&state["target"], &state["boat"]["x"]), (&deck, &deck["x"]));
    let fields =
        ["throttle", "ignitions_left", "standing", "cargo"].map(|key| state["rocket"].get(key).cloned());
    assert_eq!(fields, [json!(0.0), json!(null), json!(true), json!(0.0)].map(Some));
    let miss = f64::hypot(400.0, pads[0]["y"].as_f64().unwrap() - 70.0);
    assert!((end["miss"].as_f64().unwrap() - miss).abs() < 1e-6);
}
