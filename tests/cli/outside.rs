//! Outside pilots, good and bad. Most are small `sh` scripts.
#![cfg(unix)]

use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::{Home, PROGRAM, assert_mentions, json_lines, stderr, stdout};

/// A pilot that saves every line it receives in the file `heard`, and answers with controls that are out of range.
const LISTENER: &str = r#"while read -r line; do
    printf '%s\n' "$line" >> heard
    case $line in *'"type":"state"'*) echo '{"throttle":9,"steer":-9}';; esac
done"#;

/// Runs `simulate` with `script` as the pilot. Every process that the pilot starts shares the game's stderr, so the
/// run times out here if the game leaves one of them alive.
fn run(home: &Home, script: &str, flags: &str) -> assert_cmd::assert::Assert {
    home.write("my pilot.sh", script);
    let began = Instant::now();
    let mut command = home.command(&format!("simulate --pilot-command 'sh \"my pilot.sh\"' {flags}"));
    let run = command.timeout(Duration::from_secs(100)).assert();
    assert!(began.elapsed() < Duration::from_secs(100), "the pilot was left running");
    run
}

fn failure(script: &str) -> String {
    stderr(&run(&Home::new(), script, "--flights 50").code(1))
}

#[test]
fn one_program_hears_every_flight_and_its_answers_hold_for_four_ticks() {
    let home = Home::new();
    let flags = "--json --seed 7 --flights 2 --set world.time_limit=0.1 --set wind.speed=3";
    let lines = json_lines(&stdout(&run(&home, LISTENER, flags).success()));
    let heard = json_lines(&home.read("heard"));
    let types: Vec<_> = heard.iter().map(|line| line["type"].as_str().unwrap()).collect();
    assert_eq!(types, ["start", "state", "state", "state", "end"].repeat(2));

    assert_eq!((&heard[0]["seed"], &heard[5]["seed"]), (&json!(7), &json!(8)));
    assert_eq!(heard[0]["config"]["world"]["time_limit"], 0.1);
    assert_eq!(heard[0]["ground"].as_array().unwrap().len(), 1280);
    assert_eq!((&heard[1]["time"], &heard[2]["time"]), (&json!(0.0), &json!(4.0 / 120.0)));
    assert_eq!(heard[1]["wind"], 3.0);
    for key in ["x", "y", "vx", "vy", "tilt"] {
        assert!(heard[1]["rocket"][key].is_number() && heard[1]["boat"][key].is_number(), "{key}");
    }
    assert_eq!((&heard[1]["rocket"]["spin"], &heard[1]["rocket"]["fuel"]), (&json!(0.0), &json!(8000.0)));

    let mut end = lines[0].clone();
    end["type"] = "end".into();
    assert!(heard[4]["miss"].as_f64().unwrap() > 400.0);
    end["miss"] = heard[4]["miss"].clone();
    assert_eq!(heard[4], end);
    let full_burn = (845_000.0 + 200_000.0) / 2770.0 * 0.1;
    assert!((end["fuel_used"].as_f64().unwrap() - full_burn).abs() < 1e-6);
}

#[test]
fn an_outside_flight_can_be_recorded() {
    let home = Home::new();
    let line = stdout(&run(&home, LISTENER, "--json --record r.json").success());
    assert_eq!(home.output("replay r.json --verify"), line);
}

#[test]
fn a_pilot_that_exits_is_a_failure_and_no_closed_pipe() {
    assert_mentions(&failure("exit 0"), &["seed 1", "pilot exited", "status: 0"]);
    assert_mentions(&failure("read a; read b; echo {}; echo oops >&2; exit 3"), &["oops", "status: 3"]);
    assert_mentions(&failure("exec >&-; sleep 200"), &["closed its stdin or stdout"]);
}

#[test]
fn nonsense_is_quoted() {
    assert_mentions(&failure("echo hello"), &["nonsense", "`hello` is not a JSON object"]);
    assert_mentions(&failure(r#"echo '{"throttle":true}'; sleep 200"#), &["throttle that is not a number"]);
}

#[test]
fn an_endless_line_is_nonsense() {
    assert_mentions(&failure("cat /dev/zero"), &["nonsense", "longer than 65536 bytes"]);
}

#[test]
fn a_silent_pilot_is_stopped_after_the_timeout_unless_that_is_0() {
    let message = stderr(&run(&Home::new(), "sleep 200; exit", "--pilot-timeout 0.2").code(1));
    assert_mentions(&message, &["silent for 0.2 s", "--pilot-timeout"]);
    run(&Home::new(), &format!("sleep 0.4; {LISTENER}"), "--pilot-timeout 0").success();
    for bad in ["-1", "nan", "soon", "1e99"] {
        let message = stderr(&run(&Home::new(), "", &format!("--pilot-timeout {bad}")).code(2));
        assert_mentions(&message, &["seconds"]);
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_the_usual_timeout_is_10_s() {
    assert_mentions(&failure("sleep 200; exit"), &["silent for 10 s"]);
}

#[test]
fn an_extra_line_ends_the_run_with_no_result_however_late_it_comes() {
    let pilot = |greeting: &str, on_start: &str, on_state: &str, on_end: &str| {
        format!(
            r#"{greeting}
            while read -r line; do case $line in
                *'"type":"start"'*) {on_start};; *'"type":"state"'*) {on_state}; echo {{}};; *) {on_end};;
            esac; done"#
        )
    };
    for script in [
        pilot("echo {}", ":", ":", ":"),
        pilot("sleep 0.1; echo {}", ":", "sleep 0.1", ":"),
        pilot(":", "echo {}", ":", ":"),
        pilot(":", ":", "echo {}", ":"),
        pilot(":", ":", ":", "echo {}"),
        pilot(":", ":", ":", "sleep 0.5; echo {}"),
        "yes {}; exit".into(),
    ] {
        let home = Home::new();
        let run = run(&home, &script, "--json --record r.json --set world.time_limit=0.1").code(1).stdout("");
        assert_mentions(&stderr(&run), &["more lines than it was asked for"]);
        assert!(!home.path("r.json").exists(), "{script}");
    }
    assert_mentions(&failure(&pilot(":", "echo {}", ":", ":")), &["more lines than it was asked for"]);
}

#[test]
fn an_answer_with_no_known_key_gets_the_likely_one() {
    assert_mentions(&failure(r#"echo '{"thrust":1}'; cat >/dev/null"#), &["did you mean \"throttle\"?"]);
    assert_mentions(&failure(r#"echo '{"Steering":1}'; cat >/dev/null"#), &["did you mean \"steer\"?"]);
    let unrelated = run(&Home::new(), r#"echo '{"hello":1}'; cat >/dev/null"#, "--pilot-timeout 1").code(1);
    assert!(!stderr(&unrelated).contains("did you mean"));
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_pilot_may_tidy_up_after_the_run_but_not_stay() {
    let home = Home::new();
    let script = format!("{LISTENER}; echo bye; echo '{{\"games\":1}}'; echo saved > notes; sleep 200; exit");
    run(&home, &script, "").success();
    assert_eq!(home.read("notes"), "saved\n");
}

#[test]
fn interrupting_the_game_stops_the_pilot() {
    for signal in ["HUP", "INT", "QUIT", "TERM"] {
        // Tests that a shell runs in the background ignore some signals, and the game inherits that. Skip those
        // signals.
        let probe = format!("ulimit -c 0; kill -{signal} $$");
        if Command::new("sh").args(["-c", &probe]).status().unwrap().success() {
            continue;
        }
        run(&Home::new(), &format!("kill -{signal} $PPID; sleep 200; exit"), "").interrupted();
    }
}

#[test]
fn under_nohup_a_hang_up_stops_nothing() {
    let home = Home::with_file("pilot.sh", format!("kill -HUP $PPID; {LISTENER}"));
    let arguments = [PROGRAM, "simulate", "--pilot-command", "sh pilot.sh"];
    home.other_program("nohup").args(arguments).assert().success();
}

#[test]
#[ignore = "needs python3"]
fn the_python_example_lands_nearly_every_flight() {
    let home = Home::with_file("pilot.py", include_str!("../../examples/pilot.py"));
    let lines = home.output("simulate --json --flights 100 --pilot-command 'python3 pilot.py'");
    assert!(lines.matches("\"landed\"").count() >= 95);
}

#[test]
#[ignore = "needs Python"]
fn the_python_examples_for_tilt_steering_land_at_sea_and_in_the_cave() {
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");
    let cave = format!("--config '{examples}/ice-cave.toml'");
    for (pilot, world) in [("tilt_pilot", ""), ("cave_pilot", &cave)] {
        let command = format!("--pilot-command \"python3 -B '{examples}/{pilot}.py'\"");
        let lines = Home::new()
            .output(&format!("simulate --json --flights 10 --set rocket.steering=tilt {world} {command}"));
        assert_eq!(lines.matches("\"landed\"").count(), 10, "{pilot}");
    }
}

#[test]
fn an_answer_with_only_the_pilots_own_fields_asks_for_nothing() {
    let home = Home::new();
    let script = r#"while read -r line; do case $line in *'"type":"state"'*) echo '{"note":"coasting","time":3}';; esac; done"#;
    assert_eq!(stdout(&run(&home, script, "--json").success()), home.output("simulate --json --pilot none"));
}
