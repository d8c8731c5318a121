//! The example worlds can be finished with keys, and the pilots aim at the target.

use hoverslam::config::Config;
use hoverslam::flight::{Controls, Flight, Outcome};
use hoverslam::pilot::{Autopilot, fly};

use crate::common::case::config;
use crate::support::{APOLLO, ICE_CAVE, MARS_ROUTE, lands, parse_config};

/// Flies at `speed` m/s through each leg's waypoints and then down to its deck, with keys that change every 50 ms.
fn fly_by_keys(config: &Config, speed: f64, legs: &[&[[f64; 2]]]) -> Flight {
    let mut flight = Flight::new(config, 1);
    let (mut keys, mut leg, mut passed) = (Controls::NONE, 0, 0);
    fly(&mut flight, &mut |flight: &Flight| {
        if flight.stops().len() != leg {
            (leg, passed) = (flight.stops().len(), 0);
        }
        let (rocket, deck) = (flight.rocket(), flight.target_deck());
        let (vx, vy) = match legs[leg].get(passed) {
            Some(&[x, y]) => {
                passed += usize::from(f64::hypot(x - rocket.x, y - rocket.y) < 8.0);
                let scale = (speed / f64::hypot(x - rocket.x, y - rocket.y)).min(0.4);
                (scale * (x - rocket.x), scale * (y - rocket.y))
            }
            None => {
                let gap = deck.x - rocket.x;
                (deck.vx + (0.4 * gap).clamp(-8.0, 8.0), if gap.abs() < 5.0 { -2.0 } else { 0.0 })
            }
        };
        if flight.tick().is_multiple_of(6) {
            let steer = if (vx - rocket.vx).abs() > 0.5 { (vx - rocket.vx).signum() } else { 0.0 };
            keys = Controls::new(f64::from(rocket.vy < vy), steer);
        }
        keys
    });
    flight
}

#[test]
fn the_ice_cave_is_flown_from_the_camp_to_the_mine_and_on_to_the_boat() {
    let to_mine = [
        [80.0, 205.0],
        [158.0, 200.0],
        [165.0, 115.0],
        [215.0, 78.0],
        [285.0, 70.0],
        [320.0, 84.0],
        [364.0, 92.0],
    ];
    let to_boat = [[370.0, 98.0], [450.0, 94.0], [540.0, 55.0]];
    let flight = fly_by_keys(&parse_config(ICE_CAVE), 7.0, &[&to_mine, &to_boat]);
    assert_eq!(flight.verdict().unwrap().outcome, Outcome::Landed, "{:?}", flight.verdict());
    assert_eq!(flight.stop_names(), ["mine", "boat"]);
    assert!(flight.rocket().cargo > 0.0);
}

#[test]
fn the_mars_route_is_flown_under_the_overhang_and_up_to_the_summit() {
    let to_ledge = [[90.0, 180.0], [370.0, 175.0], [490.0, 125.0], [570.0, 112.0]];
    let to_summit = [[560.0, 118.0], [445.0, 150.0], [440.0, 235.0], [780.0, 275.0], [860.0, 270.0]];
    let flight = fly_by_keys(&parse_config(MARS_ROUTE), 14.0, &[&to_ledge, &to_summit]);
    assert_eq!(flight.verdict().unwrap().outcome, Outcome::Landed, "{:?}", flight.verdict());
}

fn autopilot_landings(config: &Config, seeds: u64) -> usize {
    (1..=seeds).filter(|&seed| lands(Flight::new(config, seed), Autopilot::new)).count()
}

#[test]
fn the_autopilot_lands_on_the_moon() {
    assert_eq!(autopilot_landings(&parse_config(APOLLO), 50), 50);
}

#[test]
fn the_autopilot_lifts_off_and_flies_a_route_in_open_air() {
    let pads = "pads=[{name='a',x=100,width=60},{name='b',x=500,width=60,cargo=5000,fuel=8000}]";
    for steering in ["thrusters", "tilt"] {
        let route =
            config(&format!("{pads} start.on=a landing.route=['b','boat'] rocket.steering={steering}"));
        assert!(autopilot_landings(&route, 20) >= 19, "{steering}: {}", autopilot_landings(&route, 20));
    }
}
