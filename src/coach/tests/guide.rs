//! Tests the beginner's hints with a scripted pilot that does what they say.

use std::collections::VecDeque;

use super::*;
use crate::coach::{Forecaster, Guide, Reason, Thrust};
use crate::flight::Verdict;

/// Flies on by the hints alone, reacting `late` ticks after each. Tapping holds a key for 0.1 s in every 0.3 s.
fn obey(mut flight: Flight, late: usize) -> Verdict {
    let mut latest = Guide { thrust: Thrust::Fall, steer: None };
    let (mut forecaster, mut seen) = (Forecaster::default(), VecDeque::from(vec![latest; late]));
    let mut beginner = |flight: &Flight| {
        if flight.tick().is_multiple_of(4) {
            latest = Guide::of(flight, forecaster.update(flight));
        }
        seen.push_back(latest);
        let (Guide { thrust, steer }, tap) = (seen.pop_front().unwrap(), flight.tick() % 36 < 12);
        let burns = match thrust {
            Thrust::Fall | Thrust::LetGo => false,
            Thrust::Tap | Thrust::Carry => tap,
            Thrust::Hold | Thrust::StayUp => true,
        };
        let steer = steer.filter(|steer| tap || !steer.gently);
        Controls::new(f64::from(burns), steer.map_or(0.0, |steer| if steer.rightward { 1.0 } else { -1.0 }))
    };
    crate::pilot::fly(&mut flight, &mut beginner)
}

/// Counts the landings with reaction times of 0.25, 0.375 and 0.5 s.
fn landings(config: &Config, seeds: u64) -> [usize; 3] {
    let lands = |seed, late| obey(Flight::new(config, seed), late).outcome == Outcome::Landed;
    [30, 45, 60].map(|late| (1..=seeds).filter(|&seed| lands(seed, late)).count())
}

fn harder_worlds() -> [(&'static str, Config); 6] {
    [
        ("tilt", config("rocket.steering=tilt")),
        ("tilt in a swell", sample("tilt-in-a-swell")),
        ("thick air", sample("thick-air")),
        ("Moon gravity", config("world.gravity=1.62")),
        ("Moon gravity and tilt", config("world.gravity=1.62 rocket.steering=tilt")),
        ("apollo", example("apollo")),
    ]
}

fn guide(settings: &str) -> Guide {
    let flight = Flight::new(&config("start.x=800 boat.x=800").with(settings.split(' ')).unwrap(), 1);
    Guide::of(&flight, &Forecast::of(&flight))
}

#[test]
fn only_a_boat_that_sails_has_a_speed_to_match() {
    let reason = |settings| guide(settings).steer.map(|steer| (steer.reason, steer.rightward));
    assert_eq!(reason("boat.speed=5"), Some((Reason::MatchSpeed, true)));
    assert_eq!(reason("boat.speed=0 start.vx=9"), Some((Reason::StopDrift, false)));
    assert_eq!(reason("boat.speed=0 start.x=760"), Some((Reason::ReachMiddle, true)));
}

#[test]
fn a_path_that_overshoots_is_not_steered_further() {
    let reason = |gravity| {
        let settings = format!("boat.speed=0 rocket.drag=0 start.x=500 start.vx=20 world.gravity={gravity}");
        guide(&settings).steer.map(|steer| steer.reason)
    };
    assert_eq!([reason(9.81), reason(1.62)], [Some(Reason::ReachDeck), None]);
}

#[test]
fn the_hints_are_off_where_the_way_is_not_straight() {
    let knows = |config: Config| Guide::knows_the_way(&Flight::new(&config, 1));
    assert!(knows(example("apollo")) && knows(Config::default()));
    assert!(!knows(example("ice-cave")) && !knows(example("mars-route")));
    assert!(!knows(config("pads=[{x=800,y=400,width=60}] boat.present=false start.y=300")));
}

#[test]
fn doing_only_what_the_hints_say_lands_for_quick_and_slow_hands() {
    assert_eq!([mission("first-hop"), Config::default()].map(|config| landings(&config, 4)), [[4; 3]; 2]);
}

#[test]
#[ignore = "long sweep"]
fn sweep_doing_only_what_the_hints_say_lands_for_quick_and_slow_hands() {
    assert_eq!([mission("first-hop"), Config::default()].map(|config| landings(&config, 20)), [[20; 3]; 2]);
}

#[test]
fn the_hints_hold_for_tilt_steering_and_weak_gravity() {
    for (name, config) in harder_worlds() {
        assert_eq!(obey(Flight::new(&config, 1), 45).outcome, Outcome::Landed, "{name}");
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_the_hints_hold_for_tilt_steering_and_weak_gravity() {
    let landed = harder_worlds().map(|(name, config)| (name, landings(&config, 3)));
    println!("{landed:?}");
    assert!(landed.iter().all(|(_, counts)| counts.iter().sum::<usize>() >= 8), "{landed:?}");
}

#[test]
fn the_hints_land_first_hop_from_wherever_a_clumsy_hand_has_left_it() {
    let hop = mission("first-hop");
    let deck = Flight::new(&hop, 3).target_deck();
    for (height, climbs) in
        [(9.0, &[-4.0, 0.0, 6.0][..]), (25.0, &[-10.0, 0.0, 12.0]), (120.0, &[-30.0, 20.0])]
    {
        for (climb, drift) in climbs.iter().flat_map(|climb| [(climb, 0.0), (climb, 7.0)]) {
            let y = deck.y + hop.rocket.height / 2.0 + height;
            let start = format!("start.x={} start.y={y} start.vx={drift} start.vy={climb}", deck.x);
            let flight = Flight::new(&hop.with(start.split(' ')).unwrap(), 3);
            for late in [30, 45] {
                assert_eq!(obey(flight.clone(), late).outcome, Outcome::Landed, "{start}, {late} ticks late");
            }
        }
    }
}
