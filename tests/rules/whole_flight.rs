//! The same config, seed and controls give the same flight, bit for bit.

use hoverslam::flight::{Controls, Flight, Outcome, Phase, TICK_S};

use crate::common::case::{assert_near, flight_hash, hold};
use crate::support::new_flight;

fn gusty_flight() -> Flight {
    new_flight("rocket.steering=tilt wind.speed=-6 wind.gusts=8 sea.wave_height=3", 7)
}

/// The hash of a flight that works every control in turn, whatever the rocket does.
fn fingerprint(mut flight: Flight) -> u64 {
    flight_hash(&mut flight, |flight| {
        let beat = flight.landing_tick() / 40;
        Controls::new(f64::from(beat % 3) * 0.2, [1.0, -1.0, -1.0, 1.0][beat as usize % 4])
    })
}

#[test]
fn one_whole_flight_is_pinned() {
    let hash = fingerprint(gusty_flight());
    assert_eq!(
        hash, 0x2b86_af45_9921_dc95,
        "the rules or the defaults changed: saved replays may now differ"
    );
}

#[test]
fn controls_in_the_boost_and_skipping_it_change_nothing() {
    let (mut watched, mut skipped) = (gusty_flight(), gusty_flight());
    while watched.phase() == Phase::Boost {
        watched.step(Controls::new(1.0, 1.0));
    }
    hold(&mut skipped, 2.0, Controls::NONE);
    assert!(skipped.skip_boost().handed_over);
    assert_eq!(fingerprint(watched), fingerprint(skipped));
}

#[test]
fn stepping_a_copy_leaves_the_flight_alone() {
    let flight = gusty_flight();
    hold(&mut flight.clone(), 20.0, Controls::new(1.0, 1.0));
    assert_eq!(fingerprint(flight), fingerprint(gusty_flight()));
}

#[test]
fn the_boost_is_smooth_into_the_landing_phase() {
    let mut flight = gusty_flight();
    while flight.landing_tick() < 10 {
        let before = *flight.rocket();
        flight.step(Controls::NONE);
        let after = flight.rocket();
        assert_near((after.x - before.x) / TICK_S, (before.vx + after.vx) / 2.0, 0.01);
        assert_near((after.y - before.y) / TICK_S, (before.vy + after.vy) / 2.0, 0.01);
        assert_near(after.tilt, before.tilt, 0.5);
    }
}

#[test]
fn time_and_fuel_count_the_landing_phase_alone() {
    let mut flight = new_flight("world.time_limit=1", 1);
    hold(&mut flight, 10.0, Controls::new(1.0, 0.0));
    let (verdict, rocket) = (flight.verdict().unwrap(), &flight.config().rocket);
    assert_eq!((verdict.outcome, verdict.time), (Outcome::TimedOut, 1.0));
    assert_near(verdict.fuel_used, rocket.thrust / rocket.exhaust_speed, 1e-6);
}
