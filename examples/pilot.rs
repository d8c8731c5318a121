//! A pilot written against the library, for thruster steering: `cargo run --release --example pilot`.

use hoverslam::config::Config;
use hoverslam::flight::{Controls, Flight, Outcome};
use hoverslam::pilot::fly;

const FLIGHTS: u64 = 100;
/// m/s.
const TOUCHDOWN: f64 = 2.0;
/// How hard a wrong speed is corrected, 1/s.
const GAIN: f64 = 3.0;

/// Any function from a flight to controls is a pilot.
fn pilot(flight: &Flight) -> Controls {
    let (config, approach) = (flight.config(), flight.approach());
    let mass = config.rocket.dry_mass + flight.rocket().fuel;
    let (lift, push) = (config.rocket.thrust / mass, config.rocket.side_thrust / mass);
    let gravity = config.world.gravity;

    // Stay up until lined up.
    let astray = approach.offset.abs() + 3.0 * approach.drift.abs();
    let keep_above = (astray - config.boat.length / 8.0).clamp(0.0, 100.0);
    let wanted_descent = TOUCHDOWN + safe_speed(approach.height - keep_above, lift - gravity);
    let wanted_drift = safe_speed(-approach.offset, push);
    Controls::new(
        (gravity + GAIN * (approach.descent - wanted_descent)) / lift,
        GAIN * (wanted_drift - approach.drift) / push,
    )
}

/// The speed from which half of `braking` stops within `distance`, eased off at the very end.
fn safe_speed(distance: f64, braking: f64) -> f64 {
    (braking * distance.abs()).sqrt().min(distance.abs()).copysign(distance)
}

fn landings() -> usize {
    let config = Config::default();
    let verdicts = (1..=FLIGHTS).map(|seed| fly(&mut Flight::new(&config, seed), &mut pilot));
    verdicts.filter(|verdict| verdict.outcome == Outcome::Landed).count()
}

fn main() {
    println!("Landed {} of {FLIGHTS}", landings());
}

#[test]
fn it_lands_nearly_every_flight() {
    assert!(landings() >= 95);
}
