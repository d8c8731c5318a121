//! The model of a player: it has a player's limits, and still lands most flights.

use hoverslam::flight::Controls;
use hoverslam::pilot::{Pilot, PlayerModel};

use crate::action_worlds::ACTION_WORLDS;
use crate::common::case::config;
use crate::support::{STEERINGS, misses, new_flight, parse_config};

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
fn keys_are_on_or_off_and_change_a_few_times_a_second_but_never_within_100_ms() {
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
        assert!(changes.windows(2).all(|pair| pair[1] - pair[0] >= 12), "{changes:?}");
        let per_second = changes.len() as f64 / flight.time();
        assert!((2.0..6.5).contains(&per_second), "{steering}: {per_second}");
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

#[test]
fn a_quicker_turn_or_a_stronger_engine_lands_as_often() {
    let mare = parse_config(include_str!("../../assets/missions/moon-mare.toml"));
    let thrust = format!("rocket.thrust={}", 2.5 * mare.rocket.thrust);
    let missed = |settings: &[&str]| misses(&mare.with(settings).unwrap(), 60, PlayerModel::new).len();
    let (usual, quick) = (missed(&[]), ["rocket.turn_rate=180", "rocket.turn_accel=720"]);
    for settings in [&quick[..], &[&thrust], &[quick[0], quick[1], &thrust]] {
        assert!(missed(settings) <= usual + 4, "{settings:?}: {} against {usual}", missed(settings));
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_it_gets_through_machines_gates_and_loads_some_of_the_time() {
    for world in ACTION_WORLDS {
        let landed = 30 - misses(&parse_config(world.text), 30, PlayerModel::new).len();
        println!("{}: {landed} of 30", world.name);
        assert!(landed >= 4, "{}: {landed}", world.name);
    }
}
