//! Flights in the window are the flights of the rules.

use std::fs;
use std::path::Path;
use std::time::Duration;

use hoverslam::config::Config;
use hoverslam::flight::{Controls, Flight, Outcome, Verdict};
use tempfile::TempDir;

use crate::support::{PATIENCE, Window, hoverslam, output};

/// A start beside the boat, in thick air. The rocket falls into the sea unless thrust and right are both held all the
/// way down.
pub const GLIDE: &str = "boat.x=700 boat.speed=0 start.x=630 start.y=138 rocket.drag=0.5 \
                     rocket.thrust=200000 rocket.side_thrust=75000";

/// Flies [`GLIDE`] without a window, holding the same controls all the way.
pub fn glide_verdict(controls: Controls) -> Verdict {
    let mut flight = Flight::new(&Config::default().with(GLIDE.split_whitespace()).unwrap(), 5);
    hoverslam::pilot::fly(&mut flight, &mut |_: &Flight| controls)
}

pub fn flags(pairs: &str) -> String {
    pairs.split_whitespace().fold("--json --seed 5".into(), |flags, pair| format!("{flags} --set {pair}"))
}

fn first_line(home: &Path, arguments: &str) -> String {
    let output = hoverslam(home, arguments).env_remove("DISPLAY").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().next().unwrap().into()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_keys_land_a_flight_and_its_recording_verifies() {
    let home = TempDir::new().unwrap();
    let window = Window::open(home.path(), &format!("play --record flight.json {}", flags(GLIDE)));
    assert_eq!(window.next_verdict().outcome, Outcome::HitWater);

    // Keys that are down before the retry are down in its every tick, however slow the machine is.
    window.xdotool("keydown w keydown d key r");
    let line = window.next_line();
    let expected = glide_verdict(Controls::new(1.0, 1.0));
    assert_eq!(expected.outcome, Outcome::Landed);
    assert_eq!(serde_json::from_str::<Verdict>(&line).unwrap(), expected);
    assert_eq!(first_line(home.path(), "replay flight.json --verify"), line);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_key_the_window_prints_the_line_of_simulate() {
    let (home, flags) = (TempDir::new().unwrap(), flags("wind.speed=4 wind.gusts=5"));
    let line = Window::open(home.path(), &format!("play {flags}")).next_line();
    assert_eq!(line, first_line(home.path(), &format!("simulate --pilot none {flags}")));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_outside_pilot_flies_in_the_window_as_it_does_without() {
    let home = TempDir::new().unwrap();
    let pilot = r#"while read -r line; do
        case $line in *'"type":"state"'*) echo '{"throttle":1,"steer":1}';; esac
    done"#;
    fs::write(home.path().join("pilot.sh"), pilot).unwrap();
    let flags = format!("--pilot-command 'sh pilot.sh' {}", flags(GLIDE));
    let line = Window::open(home.path(), &format!("play {flags}")).next_line();
    assert_eq!(serde_json::from_str::<Verdict>(&line).unwrap().outcome, Outcome::Landed);
    assert_eq!(line, first_line(home.path(), &format!("simulate {flags}")));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_picture_is_the_same_file_each_time_whatever_is_drawn_before_it() {
    let home = TempDir::new().unwrap();
    output(home.path(), "studio pictures a --size 640x480 --only explosion-result");
    output(home.path(), "studio pictures b --size 640x480 --only title --only explosion-result");
    let read = |name| fs::read(home.path().join(name)).unwrap();
    assert!(read("a/explosion-result.png") == read("b/explosion-result.png"));
    assert!(read("b/title.png") != read("b/explosion-result.png"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_result_that_is_copied_to_the_system_s_clipboard_is_pasted_and_raced() {
    let home = TempDir::new().unwrap();
    let window = Window::open(home.path(), &format!("play {}", flags(GLIDE)));
    let flown = window.next_line();
    // The G key starts a race only once the pasted code has opened. A slow machine may need these keys more than
    // once.
    let raced = (0..PATIENCE.as_secs() / 3).find_map(|_| {
        window.xdotool("key c sleep 1 key ctrl+v sleep 1 key g");
        window.lines.recv_timeout(Duration::from_secs(1)).ok()
    });
    assert_eq!(raced, Some(flown));
}
