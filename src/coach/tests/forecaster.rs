//! Compares `Forecaster` and `CueTracker`, which reuse earlier work, with a fresh `Forecast::of`.

use super::*;
use crate::coach::{CueTracker, Forecaster};
use crate::flight::{TICKS_PER_SECOND, seconds};
use crate::pilot::PlayerModel;

/// Flights that head straight for a deck, which are those that have a cue.
fn missions() -> impl Iterator<Item = (&'static str, Config)> {
    let todays = ["first-hop", "storm", "hoverslam"].map(|id| (id, mission(id)));
    todays
        .into_iter()
        .chain(["one-ignition", "tilt-in-a-swell", "thick-air"].map(|name| (name, sample(name))))
}

#[test]
fn over_the_sea_the_path_and_the_cue_come_within_a_quarter_second_at_any_frame_rate() {
    for (id, config) in missions() {
        for (seed, frames_a_second) in (1..=6).flat_map(|seed| [8, 30, 60].map(|rate| (seed, rate))) {
            let (mut flight, mut forecaster) = (Flight::new(&config, seed), Forecaster::default());
            let frame_ticks = TICKS_PER_SECOND / frames_a_second;
            while flight.landing_tick() + frame_ticks <= TICKS_PER_SECOND / 4 {
                forecaster.update(&flight);
                hold(&mut flight, Controls::NONE, frame_ticks);
            }
            let (seen, exact) = (forecaster.update(&flight), Forecast::of(&flight));
            assert!(!exact.path.is_empty() && exact.cue != Cue::None, "{id}, seed {seed}");
            assert_eq!(*seen, exact, "{id}, seed {seed}, at {frames_a_second} frames/s");
        }
    }
}

#[test]
fn the_path_is_shown_while_the_cue_is_still_being_sought() {
    let flight = Flight::new(&drop_with("start.y=9000 rocket.thrust=420000 rocket.fuel=12000"), 1);
    let (mut forecaster, exact) = (Forecaster::default(), Forecast::of(&flight));
    let mut frames = std::iter::repeat_with(|| forecaster.update(&flight).clone()).take(60);
    let first = frames.find(|forecast| !forecast.path.is_empty()).unwrap();
    assert_eq!(first, Forecast { cue: Cue::None, ..exact.clone() });
    assert_ne!(first, exact);
    assert_eq!(frames.last(), Some(exact));
}

#[test]
fn a_slow_frame_does_more_of_the_search_and_a_jump_does_not() {
    let config = drop_with("start.y=9000 rocket.thrust=420000 rocket.fuel=12000");
    let frames_to_cue = |jump_ticks, frame_ticks| {
        let (mut flight, mut forecaster) = (Flight::new(&config, 1), Forecaster::default());
        hold(&mut flight, Controls::NONE, jump_ticks);
        (1..60).find(|_| {
            let has_cue = forecaster.update(&flight).cue != Cue::None;
            hold(&mut flight, Controls::NONE, frame_ticks);
            has_cue
        })
    };
    let at_60 = frames_to_cue(0, 2).unwrap();
    assert!(2 * frames_to_cue(0, 15).unwrap() <= at_60, "{at_60}");
    assert!(frames_to_cue(30, 2).unwrap() + 1 >= at_60, "{at_60}");
}

#[test]
fn a_forecaster_agrees_with_the_exact_forecast_through_a_fall_and_a_restart() {
    let mut forecaster = Forecaster::default();
    for settings in ["", "start.y=400"] {
        let mut flight = Flight::new(&drop_with(settings), 1);
        while flight.verdict().is_none() {
            let (seen, exact) = (forecaster.update(&flight), Forecast::of(&flight));
            match (seen.cue, exact.cue) {
                _ if flight.tick() < 4 => assert!(seen.cue == Cue::None || seen.arrival == exact.arrival),
                (Cue::In { seconds: a, .. }, Cue::In { seconds: b, .. }) => assert_eq!(a, b),
                _ => assert_eq!(*seen, exact),
            }
            hold(&mut flight, Controls::NONE, 2);
        }
        assert_eq!(*forecaster.update(&flight), Forecast::default());
    }
}

#[test]
fn feathering_the_key_is_one_state() {
    let mut flight = Flight::new(&drop_with("start.y=150"), 1);
    let (mut forecaster, mut pilot) = (Forecaster::default(), Autopilot::on_keys(&flight));
    let mut states = Vec::new();
    while flight.verdict().is_none() {
        states.push(std::mem::discriminant(&forecaster.update(&flight).cue));
        flight.step(pilot.controls(&flight));
    }
    states.dedup();
    assert_eq!(states.last(), Some(&std::mem::discriminant(&Cue::Burning { next: None })));
    assert!(states.len() <= 3, "{states:?}");
}

#[test]
fn a_tracked_cue_is_the_one_that_a_new_search_finds() {
    check_tracked_cues(2);
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_tracked_cue_is_the_one_that_a_new_search_finds() {
    check_tracked_cues(usize::MAX);
}

fn check_tracked_cues(mission_count: usize) {
    let high_and_slow = config("start.x=800 start.y=2000 world.gravity=1 rocket.drag=0 world.time_limit=8");
    for (id, config) in missions().take(mission_count).chain([("beyond the horizon", high_and_slow)]) {
        let mut flight = Flight::new(&config, 1);
        flight.skip_boost();
        let (mut tracker, mut pilot) = (CueTracker::default(), PlayerModel::new(&flight));
        while flight.verdict().is_none() {
            let tracked = tracker.cue(&flight);
            if flight.tick().is_multiple_of(13) {
                let time = seconds(flight.landing_tick());
                match (tracked, Forecast::of(&flight).cue) {
                    // A leaning burn may end over higher or lower ground, so it can have more than one last moment.
                    (Cue::In { .. }, Cue::In { .. })
                        if flight.rocket().tilt.abs() > config.landing.max_tilt => {}
                    (_, fresh) => assert_eq!(tracked, fresh, "{id} at {time} s"),
                }
            }
            flight.step(pilot.controls(&flight));
        }
    }
}
