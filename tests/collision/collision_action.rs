//! Plain cases of bumps, things that move, gates and loads.

use hoverslam::flight::{Controls, DeckId, Outcome};

use crate::case::{Case, assert_near, hold};

const WALL: &[[f64; 2]] = &[[200.0, 200.0], [210.0, 200.0], [210.0, 400.0], [200.0, 400.0]];
const IDLE: Controls = Controls::NONE;

/// Level ground at 100 m from 0 to 280 m, with the rocket's feet 6 m above it.
fn over_a_plain() -> Case {
    Case::sea().ground(0..280, 100.0).rocket(150.0, 130.0)
}

#[test]
fn a_bump_costs_the_closing_speed_and_the_rocket_comes_away() {
    let flight = over_a_plain().hull(12.0).moving(5.0, -10.0).after(1.0, IDLE);
    assert_eq!((flight.verdict(), flight.hull()), (None, 2.0));
    assert_eq!((flight.rocket().vx, flight.rocket().vy), (4.0, 3.0));
}

#[test]
fn the_lightest_touch_costs_one_and_comes_away_at_one() {
    let flight = over_a_plain().hull(12.0).moving(0.0, -0.5).after(13.0, IDLE);
    assert_eq!((flight.hull(), flight.rocket().vy), (11.0, 1.0));
}

#[test]
fn a_hull_pays_to_its_last_and_no_further() {
    let falling = over_a_plain().moving(0.0, -10.0).set("world.time_limit=2");
    assert_eq!(falling.clone().hull(10.0).outcome(), Outcome::TimedOut);
    assert_eq!(falling.clone().hull(9.9).outcome(), Outcome::HitGround);
    assert_eq!(falling.outcome(), Outcome::HitGround);
}

#[test]
fn water_and_the_edges_end_a_flight_whatever_the_hull() {
    assert_eq!(Case::sea().hull(999.0).moving(0.0, -20.0).outcome(), Outcome::HitWater);
    assert_eq!(Case::sea().hull(999.0).moving(-20.0, 0.0).outcome(), Outcome::OutOfBounds);
}

#[test]
fn a_slope_is_hit_along_its_drawn_normal_and_only_once() {
    let ramp = [[100.0, 150.0], [300.0, 150.0], [300.0, 350.0]];
    let verdict = Case::sea().rock(&ramp).hull(50.0).moving(20.0, 0.0).set("world.time_limit=6").verdict();
    assert_eq!((verdict.outcome, verdict.bumps), (Outcome::TimedOut, 1));
    assert_near(50.0 - verdict.hull_left, 20.0 / 2f64.sqrt(), 1e-9);
}

#[test]
fn a_hard_landing_bounces_and_then_earns_nothing_for_softness() {
    let over_the_boat = Case::sea().hull(20.0).set("world.gravity=2 landing.max_descent=8");
    let bounced = over_the_boat.clone().rocket(320.0, 78.1).moving(0.0, -10.0).verdict();
    let clean = over_the_boat.rocket(320.0, 78.1).moving(0.0, -3.0).verdict();
    assert_eq!((bounced.outcome, bounced.bumps, clean.bumps), (Outcome::Landed, 1, 0));
    assert_near(bounced.descent, clean.descent, 0.1);
    assert!(bounced.score + 100 < clean.score, "{bounced:?} {clean:?}");
}

#[test]
fn a_moving_rock_hits_a_rocket_at_rest() {
    let case = Case::sea().rock(WALL).motion("by=[-100,0] time=4");
    assert_eq!(case.outcome(), Outcome::HitGround);
    // The wall has 41 m to go, and has gone 100 × (1 − cos(π t / 4)) / 2.
    assert_near(case.verdict().time, 4.0 * (1.0_f64 - 0.82).acos() / std::f64::consts::PI, 0.03);
}

#[test]
fn a_bump_is_measured_against_the_rocks_own_motion() {
    let flight = Case::sea().rock(WALL).motion("by=[-82,0] period=8").hull(99.0).after(2.1, IDLE);
    let wall_speed = 82.0 * std::f64::consts::PI / 8.0;
    assert_near(99.0 - flight.hull(), wall_speed, 0.1);
    assert_near(flight.rocket().vx, -1.3 * wall_speed, 0.1);
}

#[test]
fn a_rock_spins_clockwise() {
    let hand =
        Case::sea().rock(&[[98.0, 300.0], [102.0, 300.0], [100.0, 400.0]]).motion("spin=90 about=[100,300]");
    assert!(hand.clone().rocket(160.0, 300.0).verdict().time < 1.0);
    assert!(hand.rocket(40.0, 300.0).verdict().time > 2.0);
}

#[test]
fn a_gate_opens_a_door() {
    let door = Case::sea()
        .rock(WALL)
        .motion("by=[0,200] time=1 after='lever'")
        .rocket(50.0, 300.0)
        .moving(40.0, 0.0);
    assert_eq!(door.clone().gate("lever", 80.0, 300.0, 10.0).outcome(), Outcome::OutOfBounds);
    assert_eq!(door.gate("lever", 80.0, 311.0, 10.0).outcome(), Outcome::HitGround);
}

#[test]
fn a_stop_sets_a_rock_off_but_starting_on_the_deck_does_not() {
    let case = Case::sea().rock(WALL).motion("by=[0,200] time=1 after='a'").pad("a", 150.0, 270.0, 40.0);
    let bottom = |case: Case| {
        let flight = case.route(&["a", "boat"]).after(5.0, IDLE);
        flight.world().rocks(flight.clock()).flatten().map(|[_, y]| y).fold(f64::MAX, f64::min)
    };
    assert_eq!(bottom(case.clone().moving(0.0, -3.0)), 400.0);
    assert_eq!(bottom(case.standing_on("a")), 200.0);
}

#[test]
fn a_landing_is_judged_against_a_moving_pads_velocity() {
    // After 5 s the lift is half-way up, at 270 m, and rises at 15.7 m/s.
    let lift = Case::sea().pad("lift", 150.0, 220.0, 40.0).motion("by=[0,100] period=20");
    assert_eq!(lift.clone().rocket(150.0, 294.0).outcome(), Outcome::CrashedOnDeck);
    assert_eq!(
        lift.rocket(150.0, 270.0).moving(0.0, 5.0).set("landing.max_descent=11").outcome(),
        Outcome::Landed
    );
}

#[test]
fn a_rocket_that_a_lift_carries_into_the_roof_is_crushed() {
    let lift =
        Case::sea().roof(100.0..200.0, 300.0).pad("lift", 150.0, 220.0, 40.0).motion("by=[0,100] period=20");
    let verdict = lift.route(&["boat"]).standing_on("lift").hull(999.0).set("world.gravity=9").verdict();
    assert_eq!((verdict.outcome, verdict.bumps), (Outcome::HitGround, 0));
    assert_near(verdict.y, 276.0, 0.05);
}

#[test]
fn a_crusher_ends_a_flight_whatever_the_hull() {
    let press = over_a_plain().roof(100.0..200.0, 160.0).motion("by=[0,-60] period=10").hull(9999.0);
    assert_eq!(press.outcome(), Outcome::HitGround);
    assert!(press.verdict().hull_left > 5000.0 && press.verdict().time < 3.0, "{:?}", press.verdict());
}

#[test]
fn a_gate_is_passed_at_any_speed_and_counts_once() {
    let verdict = Case::sea().gate("ring", 300.3, 300.0, 1.0).moving(1000.0, 0.0).verdict();
    assert_eq!(verdict.gates, 1);
    assert_eq!(Case::sea().gate("ring", 150.0, 300.0, 20.0).moving(9.0, 0.0).verdict().gates, 1);
}

#[test]
fn a_gate_on_the_route_counts_only_in_its_turn() {
    let gates = Case::sea().gate("a", 200.0, 300.0, 5.0).gate("b", 250.0, 300.0, 5.0).moving(50.0, 0.0);
    assert_eq!(gates.clone().route(&["a", "b", "boat"]).after(3.0, IDLE).stop_names(), ["a", "b"]);
    assert_eq!(gates.route(&["b", "a", "boat"]).after(3.0, IDLE).stop_names(), ["b"]);
}

#[test]
fn a_fuel_can_never_overfills_the_tank() {
    let can = Case::sea().gate("can", 150.0, 400.0, 20.0).with("fuel=100000").set("rocket.fuel=5000");
    let mut flight = can.after(2.0, Controls::new(1.0, 0.0));
    let burnt = flight.fuel_used();
    hold(&mut flight, 3.0, IDLE);
    assert!(burnt > 0.0);
    assert_eq!((flight.rocket().fuel, flight.fuel_used()), (5000.0, burnt));
}

/// A load that hangs 20 m below the rocket on a taut line, and is for the boat.
fn with_a_load(x: f64, y: f64) -> Case {
    Case::sea().rocket(x, y + 20.0).load("core", x, y, "boat").route(&["core", "boat"]).set("rocket.height=8")
}

#[test]
fn a_load_is_hooked_only_in_reach_and_in_plain_sight() {
    assert!(with_a_load(150.0, 280.0).after(0.1, IDLE).load().is_some());
    assert!(with_a_load(150.0, 280.0).rocket(150.0, 300.1).after(0.1, IDLE).load().is_none());
    assert!(with_a_load(150.0, 280.0).roof(100.0..200.0, 284.0).after(0.1, IDLE).load().is_none());
}

#[test]
fn a_line_that_comes_taut_shares_the_momentum_with_no_rebound() {
    let heavy = with_a_load(150.0, 280.0).with("mass=3000").set("rocket.dry_mass=900 rocket.fuel=100");
    let flight = heavy.rocket(150.0, 290.0).moving(0.0, 20.0).after(2.0, IDLE);
    assert_near(flight.rocket().vy, 5.0, 1e-9);
    assert_near(flight.load().unwrap().vy, 5.0, 1e-9);
}

#[test]
fn a_load_is_delivered_gently_and_the_last_entry_waits_for_the_rocket() {
    let mut flight = with_a_load(320.0, 60.0).set("world.gravity=0.5").after(4.5, IDLE);
    assert_eq!((flight.load(), flight.stop_names(), flight.verdict()), (None, vec!["core".into()], None));
    hold(&mut flight, 9.0, IDLE);
    assert_eq!(
        (flight.verdict().unwrap().outcome, flight.stops().last()),
        (Outcome::Landed, Some(&DeckId::Boat))
    );
}

#[test]
fn a_dropped_load_is_a_bump_or_else_is_lost() {
    let dropped = with_a_load(150.0, 150.0).ground(0..280, 100.0).set("world.gravity=4 world.time_limit=5");
    assert_eq!(dropped.outcome(), Outcome::LostLoad);
    let verdict = dropped.hull(30.0).verdict();
    assert_eq!(verdict.bumps, 1);
    assert_near(30.0 - verdict.hull_left, (2.0_f64 * 4.0 * 48.0).sqrt(), 0.1);
}

#[test]
fn a_load_is_lost_in_the_water_past_an_edge_or_under_a_crusher() {
    let sunk = with_a_load(150.0, 60.0).set("world.gravity=1");
    let draught = "currents=[{x=10,y=280,width=30,height=60,vx=-60,drag=9}]";
    let blown_out = with_a_load(8.0, 280.0).rocket(19.0, 280.0).set(draught).set("rocket.width=2");
    let ground = with_a_load(150.0, 102.0).ground(0..280, 100.0).rocket(168.0, 108.0).set("rocket.width=4");
    let crushed = ground.roof(140.0..160.0, 106.0).motion("by=[0,-6] time=9").hull(99.0);
    for case in [sunk, blown_out, crushed] {
        assert_eq!(case.outcome(), Outcome::LostLoad);
    }
}

#[test]
fn a_sliding_load_feels_a_friction_of_six_tenths_of_its_weight() {
    // The load is hooked on a pad that is starting off at 10 m/s², so the pad slides away beneath it.
    let case = with_a_load(150.0, 202.0).rocket(150.0, 220.0).pad("belt", 150.0, 200.0, 200.0);
    let flight = case.motion("by=[-20,0] period=6.28").set("world.gravity=1").after(1.0, IDLE);
    assert_near(flight.load().unwrap().vx, -0.6, 0.1);
    assert_near(flight.load().unwrap().y, 202.0, 0.01);
}
