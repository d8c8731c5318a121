//! Each flight is built to end one way, and its sentence is checked against the flight or against arithmetic.

use super::*;
use crate::flight::PlayerInput;

/// Starts with the feet 1 m above the deck, so the fall takes 0.45 s and ends at 4.4 m/s.
const LOW: &str = "start.y=89";
const ONE_IGNITION: &str = "rocket.ignitions=1 rocket.min_throttle=0.57";

fn thrust_if(held: bool) -> Controls {
    Controls::new(f64::from(held), 0.0)
}

fn hover(flight: &Flight) -> Controls {
    thrust_if(flight.rocket().vy < 0.0)
}

/// Asserts that the advice is `words`, where each `#` stands for the next expected number, allowing for rounding.
#[track_caller]
fn assert_says(replay: &Replay, words: &str, expected: &[f64]) {
    let advice = debrief_of(replay).advice;
    let (mut rest, mut expected) = (advice.as_str(), expected.iter());
    for part in words.split('#') {
        rest = rest.strip_prefix(part).unwrap_or_else(|| panic!("{advice:?} is not {words:?}"));
        let Some(value) = expected.next() else { break };
        let digits =
            rest.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap().trim_end_matches('.');
        let said: f64 = digits.parse().unwrap();
        let rounding = if *value < 10.0 { 0.07 } else { 0.6 };
        assert!((said - value).abs() <= rounding + 0.01 * value, "{advice:?} should say {value}");
        rest = &rest[digits.len()..];
    }
    assert_eq!(rest, "", "{advice:?}");
    super::wording::assert_only_the_player_is_you(replay);
}

fn height_after(seconds: f64) -> f64 {
    500.0 - 9.81 * seconds * seconds / 2.0
}

/// Returns the rocket's height at the first tick at which `condition` holds.
fn height_when(replay: &Replay, condition: impl Fn(&Flight) -> bool) -> f64 {
    let mut flight = replay.flight_at(0);
    while !condition(&flight) {
        assert!(flight.verdict().is_none());
        flight.step(replay.inputs.at(flight.landing_tick()));
    }
    flight.approach().height
}

#[test]
fn a_late_burn() {
    let due = closed_form_ignition(500.0);
    let words = "You never lit the engine: start braking # m up.";
    assert_says(&fallen(""), words, &[height_after(due)]);

    let late = flown("", |flight| thrust_if(flight.time() >= due + 0.6));
    assert_says(&late, "You lit the engine # s too late.", &[0.6]);
    let wavering = flown("", |flight| thrust_if((0.6..1.2).contains(&(flight.time() - due))));
    assert_says(&wavering, "You lit the engine # s too late, and then did not hold full thrust.", &[0.6]);
}

#[test]
fn a_weak_burn() {
    let gentle = flown("start.y=188 start.vy=-60", |_| Controls::new(0.5, 0.0));
    let debrief = debrief_of(&gentle);
    let due = debrief.plot.last_chance.unwrap().height;
    assert_says(&gentle, "Full thrust was needed from # m up, and you gave only #%.", &[due, 50.0]);

    for settings in ["start.y=128", "start.y=128 rocket.hull=10"] {
        let released = flown(settings, |flight| thrust_if(flight.time() < 1.0 && flight.rocket().vy < 0.0));
        let words = "You let go of the thrust # m up, but had to burn again # m up.";
        assert_says(&released, words, &[40.0, 40.0 - 9.81 * closed_form_ignition(40.0).powi(2) / 2.0]);
    }

    let settings = "rocket.steering=tilt start.tilt=60 start.y=188 start.vy=-20 boat.length=600";
    let leaning = flown(settings, |flight| thrust_if(flight.time() > 2.0));
    let words = "You leaned #° when the engine was needed to brake: straighten up first.";
    assert_says(&leaning, words, &[60.0]);
}

#[test]
fn a_rising_deck() {
    let config = drop_with("sea.wave_height=8 start.y=100 start.vy=-9.5 world.gravity=0");
    let mut replays = (1..20).map(|seed| record(&config, seed, |_| Controls::NONE));
    let replay = replays.find(|replay| replay.verdict.descent > 11.0).unwrap();
    let words = "The deck rose # m/s to meet you, so the hit was # m/s: watch the waves.";
    assert_says(&replay, words, &[replay.verdict.descent - 9.5, replay.verdict.descent]);
}

#[test]
fn a_dry_tank() {
    let is_dry = |flight: &Flight| flight.rocket().fuel == 0.0;
    let hovered = flown("start.y=128 rocket.fuel=1000", hover);
    let hover_s = 2770.0 / 9.81 * libm::log(23.0 / 22.0);
    let words = "The tank ran dry # m up, after # s of hovering: let it fall, then brake late.";
    assert_says(&hovered, words, &[40.0, hover_s]);

    let climbed = flown("start.vy=6 rocket.fuel=2000", |_| full_thrust());
    let expected = [height_when(&climbed, is_dry), 2000.0 * 2770.0 / 845e3];
    let words = "The tank ran dry # m up, after # s of climbing: let it fall, then brake late.";
    assert_says(&climbed, words, &expected);

    let settings = "start.y=2088 start.vy=-100 rocket.fuel=2500 rocket.drag=0.1";
    let early = flown(settings, |flight| thrust_if(flight.rocket().vy < -40.0));
    let Cue::In { seconds, .. } = Forecast::of(&early.flight_at(0)).cue else {
        panic!("there was no cue");
    };
    let words = "The tank ran dry # m up: you lit the engine # s too early, and braking late saves fuel.";
    assert_says(&early, words, &[height_when(&early, is_dry), seconds]);
}

#[test]
fn one_ignition() {
    let due = closed_form_ignition(500.0);
    let cut =
        flown("rocket.ignitions=1", |flight| thrust_if((due - 0.1..due + 2.0).contains(&flight.time())));
    let up = height_when(&cut, |flight| !flight.rocket().can_burn());
    assert_says(&cut, "You cut the engine # m up, with no starts left: keep it lit down to the deck.", &[up]);

    let tap = |flight: &Flight| {
        PlayerInput { thrust: f64::from(flight.tick() == 360), ..PlayerInput::default() }.controls(flight)
    };
    let words = "You lit the engine # s too early, and it is too strong to hover: wait longer.";
    assert_says(&flown(ONE_IGNITION, tap), words, &[due - 3.0 - 0.03]);

    let held = flown(ONE_IGNITION, |flight| thrust_if(flight.time() >= due - 0.6));
    let words = "You braked to a stop # m up, and this engine is too strong to hover: ease off sooner.";
    assert_says(&held, words, &[height_when(&held, |flight| flight.rocket().vy > 0.0)]);
}

#[test]
fn each_fault_on_the_deck() {
    for (settings, words, expected) in [
        ("start.vx=-9", "You were still drifting # m/s to the left; the limit is #.", &[9.0, 6.0][..]),
        ("start.vx=6.004", "You were still drifting 6.1 m/s to the right; the limit is 6.", &[]),
        ("boat.speed=8", "You slid # m/s across the deck: match the boat's # m/s to the right.", &[8.0, 8.0]),
        (
            "rocket.steering=tilt start.tilt=-15 start.y=91",
            "You were still leaning #° to the left; the limit is #°.",
            &[15.0, 10.0],
        ),
        ("start.x=849", "Your right foot was # m past the end of the deck: aim for the middle.", &[3.0]),
        (
            "start.x=735 start.y=86 start.vx=5 world.gravity=0",
            "You hit the hull # m below the deck: stay above it until both feet are over it.",
            &[2.0],
        ),
    ] {
        let replay = fallen(&format!("{LOW} {settings}"));
        assert_eq!(replay.verdict.outcome, Outcome::CrashedOnDeck, "{settings}");
        assert_says(&replay, words, expected);
    }
}

#[test]
fn a_miss() {
    let words =
        "You came down # m left of the boat's middle without steering or braking: steer right, then brake.";
    assert_says(&fallen("start.x=600"), words, &[200.0]);

    let steer =
        |steer: f64| move |flight: &Flight| Controls::new(0.0, steer * f64::from(flight.time() < 1.0));
    let push = 200e3 / 30e3;
    let away = flown("start.x=600", steer(-1.0));
    let words =
        "You came down # m left of the boat's middle, drifting away at # m/s: steer right, and brake.";
    assert_says(&away, words, &[800.0 - away.verdict.x, push]);
    let short = flown("start.x=600", steer(1.0));
    let words = "You fell # m short of the boat's middle: steer right sooner, and brake.";
    assert_says(&short, words, &[800.0 - short.verdict.x]);
    let over = flown("start.x=600 start.vx=30", steer(1.0));
    let words = "You crossed the boat at # m/s and overshot by # m: slow the drift sooner, and brake.";
    assert_says(&over, words, &[30.0 + push, over.verdict.x - 800.0]);

    let left_behind = fallen("boat.speed=8");
    let words = "The boat sailed out from under you, # m to the right: match its # m/s, and brake.";
    assert_says(&left_behind, words, &[8.0 * left_behind.verdict.time, 8.0]);
    let words =
        "You came down # m left of the boat's middle: leaning moves the rocket only while the engine burns.";
    assert_says(&flown("start.x=600 rocket.steering=tilt", |_| Controls::new(0.0, 0.001)), words, &[200.2]);

    let words = "You hit the land # m left of the boat's middle without steering: brake, stay up and steer right early.";
    assert_says(&fallen("start.x=100"), words, &[700.0]);
}

#[test]
fn an_edge_and_the_clock() {
    let off = flown("start.vx=20", hover);
    let sooner = off.verdict.time - debrief_of(&off).last_chance.unwrap().time;
    let words = "You flew off the right edge, drifting # m/s: turn back # s sooner.";
    assert_says(&off, words, &[20.0, sooner]);

    let blown = flown("wind.speed=20 rocket.drag=0.2", hover);
    let sooner = blown.verdict.time - debrief_of(&blown).last_chance.map_or(0.0, |last| last.time);
    let words = "The wind carried you off the right edge, drifting # m/s: turn back # s sooner.";
    assert_says(&blown, words, &[blown.verdict.vx, sooner]);

    let words = "Time ran out # m up, after # s of hovering: let it fall, then brake late.";
    assert_says(&flown("start.y=128 world.time_limit=20", hover), words, &[40.0, 20.0]);
    let words = "Time ran out after # s, with the rocket # m above the boat.";
    assert_says(&fallen("world.time_limit=5"), words, &[5.0, height_after(5.0)]);
}

#[test]
fn a_lost_cause() {
    let words = "It was lost from the start: full thrust cannot stop a fall of # m/s from # m up.";
    assert_says(&fallen("start.vy=-300"), words, &[300.0, 500.0]);
    let words = "It was lost from the start: # kg of fuel cannot brake a fall from # m up.";
    assert_says(&fallen("rocket.fuel=200"), words, &[200.0, 500.0]);
}

#[test]
fn a_landing() {
    let after_hovering = |seconds: f64| {
        let mut pilot = None;
        flown("", |flight| match flight.time() < seconds {
            true => hover(flight),
            false => pilot.get_or_insert_with(|| Autopilot::new(flight)).controls(flight),
        })
    };
    let (par, slow) = (after_hovering(0.0), after_hovering(12.0));
    let words = "You landed on the boat at # m/s and used # kg of fuel; the autopilot uses # kg.";
    assert_says(&par, words, &[par.verdict.descent, par.verdict.fuel_used, par.verdict.fuel_used]);
    let hovered = debrief_of(&slow).fuel.hovering.seconds;
    assert!((12.0..14.0).contains(&hovered), "{hovered}");
    let words = "You used # kg more fuel than the autopilot, mostly on hovering: keep coming down.";
    assert_says(&slow, words, &[slow.verdict.fuel_used - par.verdict.fuel_used]);
}
