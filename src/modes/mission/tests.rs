use std::time::{Duration, UNIX_EPOCH};

use super::*;
use crate::budget::Budget;
use crate::flight::{Controls, Flight};
use crate::pilot;

fn at(seconds: u64) -> Date {
    (UNIX_EPOCH + Duration::from_secs(seconds)).into()
}

/// 2024-02-29, 00:00 UTC.
const LEAP_DAY_S: u64 = 1_709_164_800;

fn config(pairs: &str) -> Config {
    Config::default().with(pairs.split_whitespace()).unwrap()
}

/// These settings make the rocket move in a straight line, over a moored boat on a flat sea.
const CALM: &str = "world.gravity=0 rocket.drag=0 sea.wave_height=0 boat.speed=0 boat.x=800";

/// Returns the stars that seed 1 earns with no key pressed.
fn stars_hands_off(pairs: &str, par_fuel: Option<f64>) -> Stars {
    let config = config(pairs);
    Goals::new(&config, par_fuel).stars(&hands_off(&config, 1))
}

fn hands_off(config: &Config, seed: u64) -> Flight {
    let mut flight = Flight::new(config, seed);
    pilot::fly(&mut flight, &mut |_: &Flight| Controls::NONE);
    flight
}

#[test]
fn a_date_turns_at_midnight_utc() {
    assert_eq!(at(LEAP_DAY_S - 1).to_string(), "2024-02-28");
    assert_eq!(at(LEAP_DAY_S).to_string(), "2024-02-29");
    assert_eq!(at(LEAP_DAY_S + 86_399), at(LEAP_DAY_S));
}

#[test]
fn a_fair_pick_is_the_first_seed_that_lands() {
    let hopeless = config("rocket.thrust=0");
    // With no fuel, only the seeds that put the boat under the rocket can be landed.
    let config = config("start.x=760 rocket.fuel=0 landing.max_descent=1000 boat.speed=0 boat.length=250");
    let mut skipped = 0;
    for first in [1, 20, 40, u64::MAX] {
        let pick = pick_fair(&config, first, &Budget::unlimited());
        assert!(pick.par_fuel.is_some());
        assert!(pick.par_fuel == par_fuel(&config, pick.seed, &Budget::unlimited()));
        for tried in 0..pick.seed.wrapping_sub(first) {
            assert_eq!(par_fuel(&config, first.wrapping_add(tried), &Budget::unlimited()), None);
            skipped += 1;
        }
    }
    assert!(skipped > 0);
    assert_eq!(pick_fair(&hopeless, 5, &Budget::unlimited()), FairSeed { seed: 5, par_fuel: None });
}

#[test]
fn each_star_has_its_own_test() {
    let stars = |x: f64, descent: f64, par_fuel: Option<f64>| {
        let pairs = format!("{CALM} start.x={x} start.y=95 start.vy=-{descent}");
        let Stars { landed, second, third } = stars_hands_off(&pairs, par_fuel);
        [landed, second, third]
    };
    assert_eq!(stars(816.5, 5.0, Some(0.0)), [true, true, true]);
    assert_eq!(stars(783.0, 5.0, None), [true, false, true]);
    assert_eq!(stars(800.0, 5.1, Some(-1.0)), [true, false, false]);
    assert_eq!(stars(800.0, 10.1, None), [false, false, false]);
}

#[test]
fn a_mission_s_own_conditions_replace_the_usual_ones_and_all_must_be_met() {
    // The rocket comes down 7 m at 7 m/s, drifting at 2 m/s to 32 m off the middle, with a full tank.
    let start = format!("{CALM} start.x=830 start.y=95 start.vx=2 start.vy=-7");
    for (conditions, is_earned) in [
        ("max_descent=7", true),
        ("max_descent=6.9", false),
        ("max_drift=2", true),
        ("max_drift=1.9", false),
        ("max_offset=33", true),
        ("max_offset=31", false),
        ("max_time=1.1", true),
        ("max_time=0.9", false),
        ("min_fuel_left=8000", true),
        ("min_fuel_left=8001", false),
        ("within_par=true", false),
        ("within_par=false,max_time=2,max_drift=3", true),
        ("max_time=2,max_drift=1", false),
    ] {
        let stars = |key| stars_hands_off(&format!("{start} mission.{key}={{{conditions}}}"), Some(-1.0));
        let landed = Stars { landed: true, ..Stars::default() };
        assert_eq!(stars("second_star"), Stars { second: is_earned, ..landed }, "{conditions}");
        assert_eq!(stars("third_star"), Stars { third: is_earned, ..landed }, "{conditions}");
    }
}

#[test]
fn a_star_can_ask_for_one_deck() {
    let second = |x: &str| {
        let pads = "pads=[{name='wide',x=300,y=100,width=80},{name='small',x=500,y=100,width=40}]";
        let stars =
            stars_hands_off(&format!("{pads} mission.second_star={{deck='small'}} start.y=124.1 {x}"), None);
        assert!(stars.landed);
        stars.second
    };
    assert_eq!([second("start.x=500"), second("start.x=300")], [true, false]);
    let error = Config::default().with(["mission.third_star={deck='bot'}"]).unwrap_err().to_string();
    assert!(error.contains("did you mean \"boat\"?"), "{error}");
}

#[test]
fn the_middle_of_a_pad_is_measured_by_the_pad() {
    let second =
        |x| stars_hands_off(&format!("pads=[{{x=500,y=100,width=40}}] start.y=124.1 {x}"), None).second;
    assert_eq!([second("start.x=505.9"), second("start.x=506.1")], [true, false]);
}

#[test]
fn fuel_that_the_last_pad_gives_does_not_count_for_a_star() {
    let third = |least: f64| {
        let pairs = "pads=[{x=640,y=100,width=200,fuel=8000}] start.x=640 start.y=140 landing.max_descent=100 \
                     landing.route=['pad-1']";
        let config = config(&format!("{pairs} mission.third_star={{min_fuel_left={least}}}"));
        let mut flight = Flight::new(&config, 1);
        let verdict = pilot::fly(&mut flight, &mut |_: &Flight| Controls::new(0.3, 0.0));
        assert!(verdict.fuel_left == 8000.0 && (50.0..500.0).contains(&verdict.fuel_used), "{verdict:?}");
        Goals::new(&config, None).stars(&flight).third
    };
    assert_eq!([third(7500.0), third(7990.0)], [true, false]);
}
