//! Recorded controls give the flights that they gave when they were recorded, bit for bit.
//!
//! Stored replays and codes depend on that. No pilot, live mission or live default takes part, so only a change to
//! the physics can fail this test.

use hoverslam::config::{Config, Layer};
use hoverslam::flight::{Controls, Flight, Outcome};
use serde::Deserialize;

use crate::common::case::flight_hash;

const FLIGHTS: &str = include_str!("../samples/golden-flights.jsonl");
/// The first line for each name is that world as version 0.2 had it.
const WORLDS: &str = include_str!("../../assets/code-bases.txt");

#[derive(Deserialize)]
struct GoldenFlight {
    world: String,
    /// Changes to the world, as `--set` takes them, with spaces between them.
    set: String,
    seed: u64,
    outcome: Outcome,
    hash: String,
    /// Each entry is a number of ticks, and the throttle and steer that are held for them, in thousandths.
    inputs: Vec<(usize, f64, f64)>,
}

fn world(name: &str) -> Layer {
    let values = WORLDS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).unwrap();
    serde_json::from_str(values).unwrap()
}

#[test]
fn recorded_controls_fly_as_they_did() {
    for line in FLIGHTS.lines() {
        let golden: GoldenFlight = serde_json::from_str(line).unwrap();
        let config = Config::resolve([world("defaults"), world(&golden.world)]).unwrap();
        let mut flight = Flight::new(&config.with(golden.set.split_whitespace()).unwrap(), golden.seed);
        let run = |&(ticks, throttle, steer): &(usize, f64, f64)| {
            std::iter::repeat_n(Controls::new(throttle / 1000.0, steer / 1000.0), ticks)
        };
        let inputs: Vec<_> = golden.inputs.iter().flat_map(run).collect();
        let recorded =
            |flight: &Flight| inputs.get(flight.landing_tick() as usize).copied().unwrap_or(Controls::NONE);
        let hash = format!("{:016x}", flight_hash(&mut flight, recorded));
        assert_eq!(
            (flight.verdict().unwrap().outcome, hash),
            (golden.outcome, golden.hash),
            "the physics changed in {} {}, so stored replays would no longer verify",
            golden.world,
            golden.set
        );
    }
}
