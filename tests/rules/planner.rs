//! The planner: which flights it lands, how close it comes to the least possible fuel, and that its plan depends only
//! on the flight and the budget.

use std::ops::ControlFlow;
use std::sync::Mutex;

use hoverslam::config::Config;
use hoverslam::flight::{Controls, Flight, Outcome};
use hoverslam::pilot::planner::{self, Options, Plan};
use hoverslam::pilot::{Autopilot, fly};

use crate::planner_cases::{canyon, drop, least_for_drop, switchback};
use crate::support::{APOLLO, ICE_CAVE, MARS_ROUTE, finish, parse_config};

const SMALL_BUDGET: u64 = 3_000_000;

fn flight_with(settings: &[&str], seed: u64) -> Flight {
    let mut flight = Flight::new(&Config::default().with(settings).unwrap(), seed);
    flight.skip_boost();
    flight
}

fn options(budget: u64) -> Options<'static> {
    Options::default().threads(1).budget(budget)
}

/// Returns the fuel that the plan uses, after flying the plan to check that it lands as it predicts.
fn planned_fuel(flight: &Flight, budget: u64) -> Option<f64> {
    let mut plan = planner::plan(flight, &options(budget))?;
    let verdict = fly(&mut flight.clone(), &mut plan);
    assert_eq!((verdict.outcome, verdict), (Outcome::Landed, plan.verdict()));
    Some(verdict.fuel_used)
}

fn autopilot_fuel(flight: &Flight) -> Option<f64> {
    let verdict = finish(flight.clone(), Autopilot::new);
    (verdict.outcome == Outcome::Landed).then_some(verdict.fuel_used)
}

fn assert_beats_the_autopilot(flight: &Flight, budget: u64, case: &str) {
    let (planned, flown) = (planned_fuel(flight, budget).expect(case), autopilot_fuel(flight));
    assert!(flown.is_none_or(|flown| planned < 0.99 * flown), "{case}: {planned} kg against {flown:?}");
}

fn assert_near_the_least(number: u64, budget: u64) {
    let flight = Flight::new(&drop(number), 1);
    let ratio = planned_fuel(&flight, budget).unwrap() / least_for_drop(&flight);
    assert!((0.998..=1.01).contains(&ratio), "drop {number}: {ratio}");
}

fn assert_lands_both_ways_round(number: u64, budget: u64) {
    let [one, other] =
        [false, true].map(|is_mirrored| planned_fuel(&Flight::new(&canyon(number, is_mirrored), 1), budget));
    let ratio = one.zip(other).map(|(one, other)| one / other);
    assert!(ratio.is_some_and(|ratio| (ratio - 1.0).abs() < 0.02), "canyon {number}: {one:?} and {other:?}");
}

#[test]
fn a_drop_takes_within_a_hundredth_of_the_least_fuel() {
    (0..4).for_each(|number| assert_near_the_least(number, SMALL_BUDGET));
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_weak_craft_lands_in_a_cave_from_behind() {
    assert_lands_both_ways_round(2, 3 * SMALL_BUDGET);
}

const ENGINES_AND_WEATHER: [&[&str]; 5] = [
    &[],
    &["rocket.steering=tilt", "wind.speed=15", "wind.gusts=8", "sea.wave_height=5", "boat.speed=10"],
    &["rocket.min_throttle=0.6", "rocket.ignitions=1"],
    &["rocket.min_throttle=0.9", "rocket.steering=tilt", "rocket.turn_accel=20"],
    &["currents=[{x=640,y=200,width=900,height=120,vx=-20,vy=-10,drag=0.2,period=5}]"],
];

#[test]
fn it_beats_the_autopilot_with_any_engine_and_weather() {
    for settings in ENGINES_AND_WEATHER {
        assert_beats_the_autopilot(&flight_with(settings, 1), SMALL_BUDGET, &settings.join(" "));
    }
}

#[test]
fn it_plans_from_the_middle_of_a_flight() {
    let mut flight = flight_with(&["rocket.steering=tilt"], 3);
    for _ in 0..150 {
        flight.step(Controls::new(0.4, -0.5));
    }
    assert_beats_the_autopilot(&flight, SMALL_BUDGET, "while it spins");
}

#[test]
fn it_flies_a_route_from_a_deck() {
    let pads = "pads=[{name='a',x=500,width=60},{name='b',x=700,width=60,cargo=4000,fuel=500}]";
    let mut flight = flight_with(&[pads, "start.on=a", "landing.route=['b','a']", "rocket.ignitions=1"], 1);
    let mut plan = planner::plan(&flight, &options(3 * SMALL_BUDGET)).unwrap();
    fly(&mut flight, &mut plan);
    assert_eq!(flight.stop_names(), ["b", "a"]);
}

#[test]
fn with_no_budget_it_has_the_autopilots_landing() {
    let flight = flight_with(&[], 2);
    assert_eq!(planned_fuel(&flight, 0), Some(autopilot_fuel(&flight).unwrap()));
}

#[test]
fn it_has_no_plan_for_a_flight_that_cannot_land() {
    for setting in [
        "rocket.fuel=0",
        "rocket.fuel=100",
        "rocket.thrust=0",
        "rocket.ignitions=0",
        "world.time_limit=0.001",
    ] {
        let plan = planner::plan(&flight_with(&[setting], 1), &options(SMALL_BUDGET / 10));
        assert_eq!(plan, None, "{setting}");
    }
}

#[test]
fn threads_do_not_change_the_plan() {
    let flight = flight_with(&["rocket.steering=tilt"], 5);
    let [one, five] = [1, 5].map(|threads| planner::plan(&flight, &options(SMALL_BUDGET).threads(threads)));
    assert!(one.is_some() && one == five);
}

#[test]
fn progress_only_rises_and_can_cancel() {
    let plan_until = |most: f64| -> (Option<Plan>, Vec<f64>) {
        let heard = Mutex::new(Vec::new());
        let listen = |fraction: f64| {
            heard.lock().unwrap().push(fraction);
            if fraction > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let plan = planner::plan(&flight_with(&[], 1), &options(SMALL_BUDGET).threads(2).progress(&listen));
        (plan, heard.into_inner().unwrap())
    };
    let (plan, heard) = plan_until(1.0);
    assert!(plan.is_some() && heard.is_sorted() && heard.last() == Some(&1.0));
    let (plan, heard) = plan_until(0.0);
    assert!(plan.is_none() && heard.iter().filter(|&&fraction| fraction > 0.0).count() == 1);
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_drops_and_canyons() {
    (4..24).for_each(|number| assert_near_the_least(number, SMALL_BUDGET));
    (3..9).for_each(|number| assert_lands_both_ways_round(number, Options::QUICK_BUDGET / 2));
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_caves_and_examples() {
    for number in 0..4 {
        let flight = Flight::new(&switchback(number), 1);
        assert_beats_the_autopilot(&flight, Options::QUICK_BUDGET, &format!("cave {number}"));
    }
    for text in [APOLLO, ICE_CAVE, MARS_ROUTE] {
        let flight = Flight::new(&parse_config(text), 1);
        assert_beats_the_autopilot(&flight, 2 * Options::QUICK_BUDGET, text.lines().next().unwrap());
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_it_meets_limits_that_a_full_burn_cannot_be_timed_for() {
    let config = parse_config(include_str!("../samples/worlds/tight-descent.toml"));
    for fuel in ["rocket.fuel=400", "rocket.fuel=410"] {
        let flight = Flight::new(&config.with([fuel]).unwrap(), 1);
        assert!(planned_fuel(&flight, Options::FULL_BUDGET / 2).is_some(), "{fuel}");
    }
}
