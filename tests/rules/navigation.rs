//! The autopilot and the model of a player among pads, rocks and currents.

use std::ops::Range;

use hoverslam::config::Config;
use hoverslam::flight::{Flight, Outcome};
use hoverslam::pilot::{Autopilot, Pilot, PlayerModel, fly};
use proptest::prelude::*;

use crate::cave::cave;
use crate::common::any::{config_from, seeded, settings};
use crate::support::{APOLLO, ICE_CAVE, MARS_ROUTE, STEERINGS, lands, misses, parse_config};

fn example(text: &str, pairs: &str) -> Config {
    parse_config(text).with(pairs.split_whitespace()).unwrap()
}

/// Returns the seeds of the caves in which the pilot fails to land.
fn missed_caves<P: Pilot>(seeds: Range<u64>, pilot: fn(&Flight) -> P) -> Vec<u64> {
    let missed: Vec<_> =
        seeds.clone().filter(|&seed| !lands(Flight::new(&cave(seed), seed), pilot)).collect();
    println!("caves {seeds:?}: {} missed", missed.len());
    missed
}

/// Returns `count` snapshots, spread evenly over the model player's flight, or none if that flight does not land.
fn moments(config: &Config, seed: u64, count: usize) -> Vec<Flight> {
    let mut flight = Flight::new(config, seed);
    let (mut player, mut seen) = (PlayerModel::new(&flight), Vec::new());
    while flight.verdict().is_none() {
        seen.extend((flight.tick() % 30 == 7).then(|| flight.clone()));
        flight.step(player.controls(&flight));
    }
    let count = if flight.verdict().unwrap().outcome == Outcome::Landed { count } else { 0 };
    (1..=count).map(|moment| seen[moment * (seen.len() - 1) / count].clone()).collect()
}

#[test]
fn the_autopilot_lands_the_examples_with_either_steering_and_on_keys() {
    for (index, text) in [APOLLO, ICE_CAVE, MARS_ROUTE].into_iter().enumerate() {
        for steering in STEERINGS {
            // The lander's own thrusters are only strong enough to turn it.
            let config = example(text, &format!("{steering} rocket.exhaust_speed=5000"));
            let config = if index == 0 { config.with(["rocket.side_thrust=9000"]).unwrap() } else { config };
            assert_eq!(misses(&config, 3, Autopilot::new), [0_u64; 0], "example {index}, {steering}");
            let missed_on_keys = misses(&config, 3, Autopilot::on_keys);
            assert_eq!(missed_on_keys, [0_u64; 0], "example {index}, {steering}, on keys");
        }
    }
}

#[test]
fn the_model_lands_the_examples_and_a_lander_that_turns_slowly() {
    for (text, pairs) in [(APOLLO, ""), (APOLLO, "rocket.turn_accel=10"), (ICE_CAVE, ""), (MARS_ROUTE, "")] {
        let missed = misses(&example(text, pairs), 10, PlayerModel::new);
        assert!(missed.len() <= 2, "{} {pairs}: {missed:?}", &text[..30]);
    }
}

#[test]
fn the_autopilot_takes_over_at_any_moment_of_a_route() {
    for text in [APOLLO, ICE_CAVE, MARS_ROUTE] {
        let moments = moments(&parse_config(text), 1, 10);
        assert_eq!(moments.len(), 10);
        for flight in moments {
            let at = format!("{} at {} s", &text[..30], flight.time());
            assert!(lands(flight.clone(), Autopilot::new), "{at}");
            assert!(lands(flight, Autopilot::on_keys), "{at}, on keys");
        }
    }
}

#[test]
fn with_no_route_it_passes_over_a_pad_that_is_sealed_in() {
    let tomb = "rocks=[{points=[[320,0],[325,0],[325,110],[395,110],[395,0],[400,0],[400,115],[320,115]]}]";
    let mut flight = Flight::new(&example(APOLLO, &format!("{tomb} start.vx=8 start.x=260")), 1);
    assert_eq!(flight.world().deck_name(flight.target()), "base");
    let mut pilot = Autopilot::new(&flight);
    assert_eq!(fly(&mut flight, &mut pilot).outcome, Outcome::Landed);
    assert_eq!(flight.stop_names(), ["crater"]);
}

#[test]
fn no_tick_allocates_once_a_leg_has_its_course() {
    let mut flight = Flight::new(&parse_config(ICE_CAVE), 1);
    let (mut pilot, mut allocating) = (Autopilot::new(&flight), 0);
    while flight.verdict().is_none() {
        let counted = allocation_counter::measure(|| _ = flight.step(pilot.controls(&flight)));
        allocating += usize::from(counted.count_total > 0);
    }
    assert_eq!((flight.stops().len(), allocating), (2, 2));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn stays_finite_in_any_config_with_a_current(settings in settings(&["world.time_limit"]), seed: u64) {
        let pairs = ["world.time_limit=5", "currents=[{x=100,y=100,width=200,height=200,vx=9,vy=30,drag=0.5}]"];
        let config = config_from(&settings).with(pairs).unwrap();
        let start = Flight::new(&config, seed);
        let pilots: [Box<dyn Pilot>; 2] = [Box::new(Autopilot::new(&start)), Box::new(PlayerModel::new(&start))];
        for mut pilot in pilots {
            let end = fly(&mut start.clone(), &mut *pilot);
            prop_assert!([end.x, end.y, end.vx, end.vy, end.fuel_used].iter().all(|number| number.is_finite()));
        }
    }
}

#[test]
fn the_autopilot_lands_a_few_caves() {
    let missed = missed_caves(0..20, Autopilot::new);
    assert!(missed.len() <= 1, "{missed:?}");
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_caves_lands_95_in_100() {
    for pilot in [Autopilot::new, Autopilot::on_keys] {
        let missed = missed_caves(50_000..50_300, pilot);
        assert!(missed.len() <= 15, "{missed:?}");
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_caves_by_the_model_lands_most() {
    let missed = missed_caves(50_000..50_300, PlayerModel::new);
    assert!(missed.len() <= 75, "{missed:?}");
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_take_overs_in_caves_lands_95_in_100() {
    let moments: Vec<_> = (60_000..60_100).flat_map(|seed| moments(&cave(seed), seed, 5)).collect();
    let landed = moments.iter().filter(|&flight| lands(flight.clone(), Autopilot::new)).count();
    println!("take-overs: {landed} of {} land", moments.len());
    assert!(moments.len() >= 300 && 100 * landed >= 95 * moments.len());
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_the_examples() {
    for (text, pairs) in [(APOLLO, ""), (APOLLO, "rocket.turn_accel=10"), (ICE_CAVE, ""), (MARS_ROUTE, "")] {
        let config = example(text, pairs);
        let missed = [
            misses(&config, 100, Autopilot::new),
            misses(&config, 100, Autopilot::on_keys),
            misses(&config, 100, PlayerModel::new),
        ]
        .map(|missed| missed.len());
        println!("{} {pairs}: {missed:?} of 100 missed", &text[..30]);
        assert!(missed[0] <= 1 && missed[1] <= 1 && missed[2] <= 20);
    }
}
