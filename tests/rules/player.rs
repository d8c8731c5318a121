//! The model of a player: it has a player's limits, and still lands most flights.

use hoverslam::flight::Controls;
use hoverslam::pilot::{Pilot, PlayerModel};

use crate::common::case::config;
use crate::support::{STEERINGS, misses, new_flight};

#[test]
fn lands_nine_in_ten_default_flights() {
    for steering in STEERINGS {
        let missed = misses(&config(steering), 300, PlayerModel::new);
        assert!(missed.len() <= 30, "{steering}: {missed:?}");
    }
}

#[test]
fn finds_harder_flights_harder() {
    let missed = [
        "boat.length=260 boat.speed=0 landing.max_descent=12 landing.max_drift=8",
        "wind.speed=-22 wind.gusts=10",
        "wind.speed=-22 wind.gusts=10 sea.wave_height=8 boat.length=70",
    ]
    .map(|pairs| misses(&config(pairs), 200, PlayerModel::new).len());
    assert!(missed[0] <= 4 && missed[0] < missed[1] && missed[1] < missed[2], "{missed:?}");
}

#[test]
fn keys_are_on_or_off_and_change_at_most_every_100_ms() {
    for steering in STEERINGS {
        let mut flight = new_flight(steering, 3);
        flight.skip_boost();
        let mut player = PlayerModel::new(&flight);
        let (mut held, mut changes) = (Controls::NONE, Vec::new());
        while flight.verdict().is_none() {
            let controls = player.controls(&flight);
            assert!([0.0, 1.0].contains(&controls.throttle()));
            assert!([0.0, 1.0].contains(&controls.steer().abs()));
            if controls != held {
                changes.push(flight.tick());
                held = controls;
            }
            flight.step(controls);
        }
        assert!(changes.len() > 10 && changes.windows(2).all(|pair| pair[1] - pair[0] >= 12), "{changes:?}");
    }
}

#[test]
fn notices_nothing_for_250_ms() {
    let start = "boat.x=800 boat.speed=0 start.x=800 start.y=400";
    for calm_ticks in 60..72 {
        let mut calm = new_flight(start, 1);
        let mut plunging = new_flight(&format!("{start} start.vy=-90"), 1);
        let mut player = PlayerModel::new(&calm);
        for _ in 0..calm_ticks {
            calm.step(player.controls(&calm));
            plunging.step(Controls::NONE);
        }
        // The same player is now shown the other flight, which needs the engine at once.
        let reaction = (0..120).position(|_| {
            let controls = player.controls(&plunging);
            plunging.step(controls);
            controls.throttle() > 0.0
        });
        assert!(reaction.is_some_and(|ticks| (30..=54).contains(&ticks)), "{reaction:?}");
    }
}
