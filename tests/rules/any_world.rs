//! What holds for every valid config that has pads, rocks, currents or a route.

use hoverslam::config::Config;
use hoverslam::flight::{Controls, Flight, Outcome, Rocket};
use hoverslam::pilot::{Autopilot, Pilot, PlayerModel, racer};
use proptest::prelude::*;

use crate::common::any::{config_from, furnishings, seeded, settings};
use crate::support::assert_survives_being_written_out;

fn assert_finite_to_the_end(config: &Config, seed: u64, mut pilot: impl Pilot) {
    let mut flight = Flight::new(config, seed);
    flight.skip_boost();
    while flight.verdict().is_none() {
        let used = flight.fuel_used();
        flight.step(pilot.controls(&flight));
        let Rocket { x, y, vx, vy, tilt, spin, fuel, cargo, .. } = *flight.rocket();
        assert!([x, y, vx, vy, tilt, spin].iter().all(|number| number.is_finite()));
        assert!((0.0..=config.rocket.fuel).contains(&fuel));
        assert!(cargo >= 0.0 && flight.fuel_used() >= used - 1e-6);
        assert!(flight.time() < config.world.time_limit + 0.02);
    }
    let verdict = flight.verdict().unwrap();
    assert!(!serde_json::to_string(&verdict).unwrap().contains("null"));
    let is_landed = verdict.outcome == Outcome::Landed;
    assert_eq!(verdict.score > 0, is_landed);
    assert_eq!(flight.stops().len() == config.landing.route.len().max(1), is_landed);
}

/// A config with random pads, rocks, currents and routes. Some keep the defaults for every other key, so that their
/// flights get somewhere.
fn world() -> impl Strategy<Value = Config> {
    let others = prop_oneof![
        Just(Vec::new()),
        settings(&["start.", "world.time_limit"]),
        settings(&["world.time_limit"])
    ];
    (furnishings(), others).prop_map(|(features, others)| {
        config_from(&[vec!["world.time_limit=60".into()], others, features].concat())
    })
}

fn fly_with_any_pilot(cases: u32) {
    let controls = prop::collection::vec((-1.0..1.5, prop_oneof![Just(0.0), -1.5..1.5]), 1..6);
    proptest!(seeded(cases), |(config in world(), seed in any::<u64>(), controls in controls)| {
        assert_finite_to_the_end(&config, seed, |flight: &Flight| {
            let (throttle, steer) = controls[flight.tick() as usize / 20 % controls.len()];
            Controls::new(throttle, steer)
        });
        let start = Flight::new(&config, seed);
        assert_finite_to_the_end(&config, seed, Autopilot::new(&start));
        assert_finite_to_the_end(&config, seed, PlayerModel::new(&start));
        if let Some(plan) = racer::plan(&start, &racer::Options::default().threads(1).budget(300_000)) {
            assert_finite_to_the_end(&config, seed, plan);
        }
    });
}

#[test]
fn a_flight_is_finite_and_ends_with_any_pilot() {
    fly_with_any_pilot(20);
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_flight_is_finite_and_ends_with_any_pilot() {
    fly_with_any_pilot(150);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_config_survives_being_written_out(config in world()) {
        assert_survives_being_written_out(&config);
    }
}
