//! Outcomes, faults and the score.

use hoverslam::flight::Fault::{OffEdge, Sideways, Tilted, TooFast};
use hoverslam::flight::{Controls, Flight, Outcome};
use hoverslam::pilot::fly;

use crate::common::case::{Case, assert_near};

fn above_the_deck() -> Case {
    Case::sea().rocket(320.0, 80.0).set("landing.max_descent=10 landing.max_drift=6 landing.max_tilt=10")
}

#[test]
fn a_value_exactly_at_its_limit_is_safe() {
    assert_eq!(above_the_deck().moving(-6.0, -10.0).tilted(10.0).outcome(), Outcome::Landed);
}

#[test]
fn a_value_just_past_its_limit_is_a_fault() {
    assert_eq!(above_the_deck().moving(0.0, -10.001).faults(), [TooFast]);
    assert_eq!(above_the_deck().moving(-6.001, -10.0).faults(), [Sideways]);
    assert_eq!(above_the_deck().moving(0.0, -1.0).tilted(-10.001).faults(), [Tilted]);
}

#[test]
fn faults_come_in_order() {
    let verdict = above_the_deck().rocket(352.0, 82.0).moving(7.0, -30.0).tilted(20.0).verdict();
    assert_eq!(Vec::from(verdict.faults), [TooFast, Sideways, Tilted, OffEdge]);
    assert_eq!((verdict.outcome, verdict.score), (Outcome::CrashedOnDeck, 0));
}

#[test]
fn drift_is_against_the_deck_when_the_boat_is_touched() {
    let sailing = above_the_deck().set("boat.speed=-8");
    assert_eq!(sailing.clone().moving(0.0, -5.0).faults(), [Sideways]);
    let verdict = sailing.clone().moving(-7.0, -5.0).verdict();
    assert_eq!((verdict.outcome, verdict.vx, verdict.drift), (Outcome::Landed, -7.0, 1.0));
    let verdict = sailing.rocket(100.0, 80.0).moving(-7.0, -5.0).verdict();
    assert_eq!((verdict.outcome, verdict.descent, verdict.drift), (Outcome::HitWater, 5.0, 7.0));
}

#[test]
fn descent_is_against_the_heaving_deck_under_the_rocket() {
    let mut flight = above_the_deck().set("sea.wave_height=8").rocket(335.0, 95.0).moving(0.0, -5.0).flight();
    let verdict = fly(&mut flight, &mut |_: &Flight| Controls::NONE);
    let deck = |offset| flight.world().boat(flight.clock() + offset).deck_y(335.0);
    let rising = (deck(1e-4) - deck(-1e-4)) / 2e-4;
    assert!(rising.abs() > 0.2);
    assert_near(verdict.descent, 5.0 + rising, 1e-4);
}

#[test]
fn the_gentlest_touch_of_land_is_no_landing() {
    let verdict = Case::sea().ground(0..100, 60.0).rocket(50.0, 84.1).moving(0.0, -0.1).verdict();
    assert_eq!((verdict.outcome, verdict.score), (Outcome::HitGround, 0));
}

#[test]
fn time_runs_out_on_the_tick_and_nothing_moves_afterwards() {
    let mut flight = Case::sea().set("world.time_limit=2").moving(0.0, 1000.0).after(2.0, Controls::NONE);
    let (verdict, rocket) = (flight.verdict().unwrap(), *flight.rocket());
    assert_eq!((verdict.outcome, verdict.time), (Outcome::TimedOut, 2.0), "there is no top edge");
    assert!(!flight.step(Controls::new(1.0, 1.0)).ended);
    assert_eq!((flight.verdict(), *flight.rocket(), flight.tick()), (Some(verdict), rocket, 240));
}

#[test]
fn the_score_rewards_softness_the_middle_and_thrift() {
    let score = |case: Case, burn_ticks| {
        let mut pilot = |flight: &Flight| Controls::new(f64::from(flight.tick() < burn_ticks), 0.0);
        // The weak, wasteful engine burns fuel and hardly changes the touch.
        fly(&mut case.set("rocket.thrust=1000 rocket.exhaust_speed=1").flight(), &mut pilot).score
    };
    let fair = || above_the_deck().moving(0.0, -4.0);
    assert_eq!(score(fair(), 0), 1850);
    assert!(score(fair().moving(0.0, -3.0), 0) > 1850);
    assert!(score(fair().rocket(323.0, 80.0), 0) < 1850);
    assert!(score(fair(), 30) < 1850);
    assert_eq!(score(fair().rocket(320.0, 78.0).moving(0.0, 0.0), 0), 2000);
}
