//! `replay --debrief`, and the trace's `burn_in`.

use serde_json::Value;

use crate::support::{Home, assert_mentions};

/// A fall of 500 m in a vacuum onto a moored boat. By the rocket equation, the last moment to burn is at 8.20 s.
const DROP: &str = "simulate --set start.x=800 --set start.y=588 --set boat.x=800 --set boat.speed=0 \
                    --set sea.wave_height=0 --set rocket.drag=0";
const LAST_MOMENT_S: f64 = 8.20;

fn debrief(home: &Home, options: &str) -> Value {
    home.output(&format!("{DROP} {options} --record flight.json"));
    let line = home.output("replay flight.json --debrief");
    assert_eq!(line.lines().count(), 1);
    serde_json::from_str(&line).unwrap()
}

#[test]
fn a_crash_has_advice_and_a_last_chance() {
    let line = debrief(&Home::new(), "--pilot none");
    assert_mentions(line["advice"].as_str().unwrap(), &["The pilot never lit the engine"]);
    assert!((line["last_chance"].as_f64().unwrap() - LAST_MOMENT_S).abs() < 0.05, "{line}");
}

#[test]
fn a_landing_and_a_lost_cause_have_no_last_chance() {
    for (options, advice) in [("--pilot auto", "fuel"), ("--set start.vy=-300", "lost from the start")] {
        let line = debrief(&Home::new(), options);
        assert_mentions(line["advice"].as_str().unwrap(), &[advice]);
        assert_eq!(line.get("last_chance"), Some(&Value::Null));
    }
}

#[test]
fn a_bad_request_is_refused() {
    let home = Home::with_file("cut.json", "{\"version\":1,");
    home.assert_fails(1, "replay cut.json --debrief", &["cut.json", "cut short"]);
    home.assert_fails(2, "replay cut.json --debrief --verify", &["--debrief", "--verify"]);
}

#[test]
fn the_trace_counts_down_to_the_burn_and_is_empty_after_it() {
    let home = Home::new();
    home.output(&format!("{DROP} --pilot none --trace trace.csv"));
    let trace = home.read("trace.csv");
    assert!(trace.lines().count() > 1200);
    for (tick, row) in (1..).zip(trace.lines().skip(1)) {
        let (time, burn_in) = (f64::from(tick) / 120.0, row.split(',').nth(12).unwrap());
        match burn_in.parse::<f64>() {
            Ok(seconds) => assert!((-0.01..0.06).contains(&(LAST_MOMENT_S - time - seconds)), "{row}"),
            Err(_) => assert!(burn_in.is_empty() && time > LAST_MOMENT_S - 0.02, "{row}"),
        }
    }
}
