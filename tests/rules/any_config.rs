//! What holds for every valid config, the ends of every range included.

use hoverslam::collision::is_simulation_over;
use hoverslam::config::Config;
use hoverslam::flight::{Controls, Flight, Outcome, Phase, Rocket, TICK_S};
use proptest::prelude::*;

use crate::common::any::{config_from, limits, seeded, settings};
use crate::common::case::config;
use crate::support::assert_survives_being_written_out;

/// Holds each of the controls for half a second in turn, and checks every tick up to the verdict.
fn assert_finite_to_the_end(config: &Config, seed: u64, controls: &[Controls]) {
    let mut flight = Flight::new(config, seed);
    while flight.verdict().is_none() {
        let fuel_before = flight.rocket().fuel;
        flight.step(controls[flight.tick() as usize / 60 % controls.len()]);
        let Rocket { x, y, vx, vy, tilt, spin, fuel, throttle, steer, .. } = *flight.rocket();
        assert!([x, y, vx, vy, tilt, spin, throttle, steer].iter().all(|number| number.is_finite()));
        assert!((0.0..=fuel_before).contains(&fuel));
        assert!(flight.time() < config.world.time_limit + 2.0 * TICK_S);
    }
    let verdict = flight.verdict().unwrap();
    let line = serde_json::to_string(&verdict).unwrap();
    assert!(!line.contains("null"), "a number is not finite in {line}");
    assert_eq!(verdict.score > 0, verdict.outcome == Outcome::Landed);
    assert_eq!(!verdict.faults.is_empty(), verdict.outcome == Outcome::CrashedOnDeck);
}

fn assert_boost_keeps_its_promises(config: &Config, seed: u64) {
    let mut flight = Flight::new(config, seed);
    let mut skipped = flight.clone();
    skipped.skip_boost();
    while flight.phase() == Phase::Boost {
        assert!(!flight.step(Controls::new(1.0, -1.0)).ended, "lift-off is never judged");
        // The feet start on the pad, so raise the rocket very slightly before looking for contact.
        let mut scene = flight.scene();
        scene.rocket.y += 1e-6;
        if flight.tick().is_multiple_of(8) {
            let is_land = |column: usize| flight.world().ground()[column] >= config.terrain.water_level;
            assert!(!scene.touches().any(|touch| is_land(touch.column)), "in the land: {:?}", scene.rocket);
        }
    }
    let rocket = *flight.rocket();
    assert_eq!((rocket, flight.boat(), flight.tick()), (*skipped.rocket(), skipped.boat(), skipped.tick()));
    assert!((5.0..=8.0).contains(&flight.clock()));
    assert_eq!((rocket.tilt, rocket.spin, rocket.throttle), (0.0, 0.0, 0.0));
    assert_eq!((rocket.fuel, rocket.ignitions_left), (config.rocket.fuel, config.rocket.ignitions));
    assert!(rocket.y > config.world.height / 2.0 && rocket.vx.abs() < 50.0 && rocket.vy.abs() < 50.0);
    assert!(!is_simulation_over(&flight.scene()));
    assert!(is_over_water(&flight, rocket.x, config.rocket.width), "not over water: {rocket:?}");
}

fn is_over_water(flight: &Flight, middle: f64, length: f64) -> bool {
    let (left, right) = (middle - length / 2.0 + 1e-9, middle + length / 2.0 - 1e-9);
    let under = flight.world().ground().get(left as usize..right.ceil() as usize);
    left >= 0.0 && under.is_some_and(|under| under.iter().all(|&y| y < flight.config().terrain.water_level))
}

#[test]
fn each_end_of_each_range_gives_a_finite_flight() {
    for limits in limits() {
        for value in [limits.low, limits.high] {
            for base in ["rocket.steering=thrusters", "rocket.steering=tilt rocket.width=1 boat.length=1"] {
                match config(base).with([format!("{}={value}", limits.key)]) {
                    Ok(config) => {
                        assert_finite_to_the_end(&config, 1, &[Controls::new(1.0, 1.0), Controls::NONE])
                    }
                    Err(conflict) => assert!(!conflict.to_string().contains("it must be a"), "{conflict}"),
                }
            }
        }
    }
}

#[test]
fn the_default_boost_keeps_its_promises() {
    (0..200).for_each(|seed| assert_boost_keeps_its_promises(&Config::default(), seed));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_flight_is_finite_and_ends(
        settings in prop_oneof![settings(&[]), settings(&["start."])],
        seed: u64,
        controls in prop::collection::vec((-1.0..1.5, prop_oneof![Just(0.0), -1.5..1.5]), 1..6),
    ) {
        let controls: Vec<_> = controls.iter().map(|&(throttle, steer)| Controls::new(throttle, steer)).collect();
        assert_finite_to_the_end(&config_from(&settings), seed, &controls);
    }

    #[test]
    fn the_boost_keeps_its_promises(settings in settings(&["start."]), seed: u64) {
        assert_boost_keeps_its_promises(&config_from(&settings), seed);
    }

    #[test]
    fn the_boat_stays_in_the_water(settings in settings(&[]), seed: u64) {
        let flight = Flight::new(&config_from(&settings), seed);
        for time in (0..600).step_by(7) {
            let boat = flight.world().boat(f64::from(time));
            prop_assert!(is_over_water(&flight, boat.x, flight.config().boat.length), "{:?}", boat);
        }
    }

    #[test]
    fn the_seed_puts_the_boat_within_900_m(
        settings in prop_oneof![settings(&["boat.x", "start.x"]), settings(&["boat.x", "start."])],
        seed: u64,
    ) {
        let mut flight = Flight::new(&config_from(&settings), seed);
        flight.skip_boost();
        for boat in [flight.world().boat(0.0), flight.boat()] {
            prop_assert!((boat.x - flight.rocket().x).abs() <= 900.0, "{:?} {:?}", boat, flight.rocket());
        }
    }

    #[test]
    fn a_config_survives_being_written_out(settings in settings(&[])) {
        assert_survives_being_written_out(&config_from(&settings));
    }
}
