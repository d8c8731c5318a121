//! The advice names who flew, and its figures are those on the screen.

use super::*;
use crate::coach::reading;
use crate::pilot::PilotKind;

fn says_you(advice: &str) -> bool {
    let lowercase = advice.to_lowercase();
    lowercase.split(|letter: char| !letter.is_alphabetic()).any(|word| ["you", "your"].contains(&word))
}

fn by_autopilot(config: &Config) -> Replay {
    let mut pilot = None;
    record(config, 1, |flight| pilot.get_or_insert_with(|| Autopilot::new(flight)).controls(flight))
}

fn advice_for(replay: &Replay, flown_by: FlownBy) -> String {
    let mut replay = replay.clone();
    replay.flown_by = flown_by;
    debrief_of(&replay).advice
}

/// Asserts that the advice does not say "you" when a program flew. `assert_says` calls this for every sentence.
#[track_caller]
pub(super) fn assert_only_the_player_is_you(replay: &Replay) {
    let advice = advice_for(replay, FlownBy::Alone(PilotKind::Model));
    assert!(!says_you(&advice), "{advice}");
}

#[test]
fn only_the_player_is_you() {
    use PilotKind::{Autopilot, Model, Nobody, Outside};
    for replay in [by_autopilot(&config(DROP)), fallen("")] {
        let programs = [Autopilot, Model, Nobody, Outside].map(FlownBy::Alone);
        for flown_by in programs.into_iter().chain([FlownBy::Assisted]) {
            assert!(!says_you(&advice_for(&replay, flown_by)), "{flown_by:?}");
        }
        assert!(says_you(&advice_for(&replay, FlownBy::PLAYER)));
        assert!(says_you(&advice_for(&replay, FlownBy::Practice)));
    }
}

#[test]
fn the_autopilot_is_not_compared_with_itself() {
    let mut replay = by_autopilot(&config(DROP));
    replay.flown_by = FlownBy::Alone(PilotKind::Autopilot);
    let (debrief, verdict) = (debrief_of(&replay), replay.verdict);
    let (descent, fuel) = (reading(verdict.descent), verdict.fuel_used);
    let expected =
        format!("The autopilot landed on the boat at {descent:.1} m/s and used {fuel:.0} kg of fuel.");
    assert_eq!(debrief.advice, expected);
    assert!(debrief.autopilot_fuel.is_none() && debrief.plot.autopilot.is_empty());
}

#[test]
fn a_steady_throttle_is_reported_as_it_was_set() {
    for (throttle, percent) in [(0.1, 10), (0.2, 20), (0.29, 29), (0.3, 30), (0.57, 57), (0.58, 58)] {
        let advice = advice("start.y=188 start.vy=-60", Controls::new(throttle, 0.0));
        assert!(advice.ends_with(&format!("you gave only {percent}%.")), "{advice}");
    }
}

#[test]
fn a_miss_is_told_in_the_figures_of_the_readouts() {
    let steer_left = |flight: &Flight| Controls::new(0.0, -f64::from(flight.time() < 1.0));
    let replay = flown("start.x=600 boat.speed=3", steer_left);
    let (approach, advice) = (replay.flight_at(u32::MAX).approach(), debrief_of(&replay).advice);
    assert_eq!(replay.verdict.outcome, Outcome::HitWater);
    let (offset, drift) = (reading(approach.offset), reading(approach.drift));
    assert!(advice.contains(&format!(" {offset} m left")), "{advice}");
    assert!(advice.contains(&format!(" {drift:.1} m/s")), "{advice}");

    let replay = fallen("start.x=1200 start.vx=20 boat.speed=-5");
    let advice = debrief_of(&replay).advice;
    assert!(advice.contains("right edge, drifting 25.0 m/s"), "{advice}");
}

#[test]
fn nobody_is_told_to_match_a_boat_that_is_all_but_still() {
    for settings in [
        "start.y=89 start.vx=7",
        "start.y=89 start.vx=5.9 boat.speed=-0.3",
        "start.x=755.5 start.y=9000 boat.speed=0.5",
    ] {
        let advice = advice(settings, Controls::NONE);
        assert!(!advice.contains("match"), "{settings}: {advice}");
    }
}
