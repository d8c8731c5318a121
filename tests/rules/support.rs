//! The example worlds, and helpers that build a flight and fly it to its end.

use hoverslam::config::{Config, Layer};
use hoverslam::flight::{Flight, Outcome, Verdict};
use hoverslam::pilot::{Pilot, fly};

use crate::common::case::config;

pub const STEERINGS: [&str; 2] = ["rocket.steering=thrusters", "rocket.steering=tilt"];

pub const APOLLO: &str = include_str!("../../examples/apollo.toml");
pub const ICE_CAVE: &str = include_str!("../../examples/ice-cave.toml");
pub const MARS_ROUTE: &str = include_str!("../../examples/mars-route.toml");

pub fn parse_config(text: &str) -> Config {
    Config::resolve([Layer::parse("a test", text).unwrap()]).unwrap()
}

/// Starts a flight of the default config, changed by `key=value` pairs that have spaces between them.
pub fn new_flight(pairs: &str, seed: u64) -> Flight {
    Flight::new(&config(pairs), seed)
}

/// Flies the rest of the flight with a new pilot.
pub fn finish<P: Pilot>(mut flight: Flight, new_pilot: fn(&Flight) -> P) -> Verdict {
    let mut pilot = new_pilot(&flight);
    fly(&mut flight, &mut pilot)
}

pub fn lands<P: Pilot>(flight: Flight, new_pilot: fn(&Flight) -> P) -> bool {
    finish(flight, new_pilot).outcome == Outcome::Landed
}

/// Returns the seeds below `count` on which the pilot fails to land.
pub fn misses<P: Pilot>(config: &Config, count: u64, new_pilot: fn(&Flight) -> P) -> Vec<u64> {
    (0..count).filter(|&seed| !lands(Flight::new(config, seed), new_pilot)).collect()
}

/// Checks that a config reads back unchanged from TOML and from JSON.
pub fn assert_survives_being_written_out(config: &Config) {
    assert_eq!(&parse_config(&config.to_toml()), config);
    let json = serde_json::to_string(config).unwrap();
    assert_eq!(&serde_json::from_str::<Config>(&json).unwrap(), config);
}
