//! The racer: it lands under every rule on keys alone, and its plan depends only on the flight and the budget.

use std::ops::ControlFlow;
use std::sync::Mutex;

use hoverslam::flight::{Controls, Flight, Outcome, Verdict};
use hoverslam::pilot::racer::{self, Options};
use hoverslam::pilot::{Autopilot, Pilot, fly, planner};

use crate::action_worlds::ACTION_WORLDS;
use crate::support::{STEERINGS, finish, new_flight, parse_config};

const SMALL_BUDGET: u64 = 3_000_000;

fn options(budget: u64) -> Options<'static> {
    Options::default().threads(1).budget(budget)
}

/// Flies the racer's plan, and checks that a keyboard could have given it.
fn raced(flight: &Flight, budget: u64) -> Option<Verdict> {
    let mut plan = racer::plan(flight, &options(budget))?;
    let (mut held, mut changes) = (None, Vec::new());
    let verdict = fly(&mut flight.clone(), &mut |flight: &Flight| {
        let controls = plan.controls(flight);
        assert!([0.0, 1.0].contains(&controls.throttle()) && [0.0, 1.0].contains(&controls.steer().abs()));
        changes.extend((held.replace(controls) != Some(controls)).then_some(flight.tick()));
        controls
    });
    assert!(changes.windows(2).all(|pair| pair[1] - pair[0] >= 12), "{changes:?}");
    assert_eq!((verdict.outcome, verdict), (Outcome::Landed, plan.verdict()));
    Some(verdict)
}

#[test]
fn it_lands_sooner_than_the_autopilot_from_the_start_or_the_middle_of_a_flight() {
    for (steering, ticks_flown) in STEERINGS.into_iter().zip([0, 150]) {
        let mut flight = new_flight(steering, 3);
        flight.skip_boost();
        (0..ticks_flown).for_each(|_| _ = flight.step(Controls::new(0.4, -0.5)));
        let (raced, flown) = (raced(&flight, SMALL_BUDGET).unwrap(), finish(flight, Autopilot::new));
        assert!(raced.time < 0.9 * flown.time, "{steering}: {} s against {}", raced.time, flown.time);
    }
}

#[test]
fn it_turns_aside_for_the_switch_of_a_door_and_not_for_any_other() {
    let flight = Flight::new(&parse_config(ACTION_WORLDS[0].text), 1);
    assert_eq!(raced(&flight, Options::QUICK_BUDGET / 2).unwrap().gates, 1);
}

#[test]
#[ignore = "long sweep"]
fn sweep_it_lands_among_machines_gates_and_loads_without_dawdling() {
    for world in ACTION_WORLDS {
        let flight = Flight::new(&parse_config(world.text), 1);
        let time = raced(&flight, Options::FULL_BUDGET).expect(world.name).time;
        assert!(time < world.brisk_s, "{}: {time} s", world.name);
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_the_planner_falls_back_on_it_and_saves_fuel() {
    let flight = Flight::new(&parse_config(ACTION_WORLDS[0].text), 1);
    let planned = planner::plan(&flight, &options(Options::QUICK_BUDGET)).unwrap().verdict();
    assert!(planned.fuel_used < raced(&flight, Options::QUICK_BUDGET).unwrap().fuel_used);
}

#[test]
fn the_plan_is_the_same_on_any_number_of_threads() {
    let flight = new_flight("rocket.steering=tilt wind.gusts=5", 2);
    let [one, three] = [1, 3].map(|threads| racer::plan(&flight, &options(SMALL_BUDGET).threads(threads)));
    assert!(one.is_some() && one == three);
}

#[test]
fn its_progress_only_rises_and_it_stops_when_told_to() {
    for (stop_at, has_plan) in [(0.05, false), (2.0, true)] {
        let heard = Mutex::new(Vec::new());
        let progress = |done: f64| {
            heard.lock().unwrap().push(done);
            if done > stop_at { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let plan = racer::plan(&new_flight("", 1), &options(SMALL_BUDGET).progress(&progress));
        let heard = heard.into_inner().unwrap();
        let before_the_end = heard[heard.len() - 2];
        assert!(plan.is_some() == has_plan && heard.is_sorted() && before_the_end < stop_at + 0.05);
    }
}

#[test]
fn it_has_no_plan_for_a_flight_that_cannot_land_or_is_over() {
    for settings in ["rocket.fuel=0", "world.time_limit=2", "start.x=-50"] {
        assert_eq!(raced(&new_flight(settings, 1), SMALL_BUDGET), None, "{settings}");
    }
}
