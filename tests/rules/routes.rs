//! Stops, standing and lifting off.

use hoverslam::collision::is_simulation_over;
use hoverslam::flight::{Controls, DeckId, Flight, Outcome, TICK_S};

use crate::common::case::{Case, assert_near, hold};
use crate::support::STEERINGS;

const ON_PAD_A: Option<DeckId> = Some(DeckId::Pad(0));

fn full_thrust() -> Controls {
    Controls::new(1.0, 0.0)
}

/// The feet are 10 cm above pad `a`, which lies on level land. The route goes on to the boat.
fn arriving(pad: &str) -> Case {
    let land = Case::sea().ground(0..200, 100.0).set("world.gravity=9.81");
    land.pad("a", 100.0, 100.0, 60.0).with(pad).route(&["a", "boat"]).rocket(100.0, 124.1).moving(0.0, -3.0)
}

/// Holds the controls until a stop or the verdict.
fn until_down(flight: &mut Flight, controls: Controls) {
    while !flight.step(controls).stopped && flight.verdict().is_none() {}
}

fn stopped(case: Case) -> Flight {
    let mut flight = case.flight();
    until_down(&mut flight, full_thrust());
    flight
}

/// Waits for the second that a stop holds the rocket, burns for `burn` seconds, and falls back.
fn hop(flight: &mut Flight, burn: f64) {
    hold(flight, 1.0, Controls::NONE);
    hold(flight, burn, full_thrust());
    until_down(flight, Controls::NONE);
}

fn outcome(flight: &Flight) -> Option<Outcome> {
    flight.verdict().map(|verdict| verdict.outcome)
}

#[test]
fn a_stop_loads_cargo_and_moves_the_target_on() {
    let flight = stopped(arriving("cargo=2000"));
    assert_eq!((flight.verdict(), flight.rocket().standing, flight.rocket().cargo), (None, ON_PAD_A, 2000.0));
    assert_eq!((flight.stop_names(), flight.target()), (vec!["a".into()], DeckId::Boat));
    assert_eq!(stopped(arriving("cargo=-2000")).rocket().cargo, 0.0);
}

#[test]
fn cargo_adds_to_the_mass() {
    let mut flight = stopped(arriving("cargo=10000 fuel=100"));
    hold(&mut flight, 1.0 + TICK_S, full_thrust());
    assert_near(flight.rocket().vy / TICK_S, 845_000.0 / 40_000.0 - 9.81, 1e-6);
}

#[test]
fn a_stop_off_the_route_gives_fuel_but_no_cargo() {
    let flight = stopped(arriving("cargo=2000 fuel=500").route(&["boat", "a"]));
    assert_eq!(
        (flight.rocket().standing, flight.rocket().cargo, flight.rocket().fuel),
        (ON_PAD_A, 0.0, 8000.0)
    );
    assert!(flight.stops().is_empty() && flight.fuel_used() > 5.0);
}

#[test]
fn a_pad_gives_its_fuel_once_and_all_that_is_burnt_counts() {
    let mut flight = stopped(arriving("fuel=3").route(&["a", "a", "a"]));
    assert_near(flight.rocket().fuel + flight.fuel_used(), 8003.0, 1e-9);
    hop(&mut flight, 0.3);
    hop(&mut flight, 0.3);
    let verdict = flight.verdict().unwrap();
    assert_eq!((verdict.outcome, flight.stops().len()), (Outcome::Landed, 3));
    assert_near(verdict.fuel_left + verdict.fuel_used, 8003.0, 1e-9);
}

#[test]
fn the_score_is_the_mean_of_the_stops_each_before_refuelling_and_times_its_bonus() {
    let case = arriving("fuel=500 bonus=3").set("rocket.fuel=200");
    let first = stopped(case.clone().route(&[])).verdict().unwrap().score;
    let mut flight = stopped(case.route(&["a", "a"]));
    hop(&mut flight, 0.3);
    let verdict = flight.verdict().unwrap();
    let second = 1000.0 + (500.0 - 37.5 * verdict.descent).round() + (2.5 * verdict.fuel_left).round();
    assert_eq!(f64::from(verdict.score), ((f64::from(first) + 3.0 * second) / 2.0).round());
}

#[test]
fn any_other_touch_ends_a_route_with_no_score() {
    let mut flight = stopped(arriving(""));
    hop(&mut flight, 1.0);
    assert_eq!((outcome(&flight), flight.verdict().unwrap().score), (Some(Outcome::CrashedOnDeck), 0));
    assert_eq!(flight.stop_names(), ["a"]);
}

#[test]
fn a_stop_holds_the_rocket_for_a_second_with_its_engine_off() {
    let mut flight = stopped(arriving(""));
    let stood = *flight.rocket();
    hold(&mut flight, 1.0, Controls::new(1.0, 1.0));
    assert_eq!((*flight.rocket(), stood.throttle), (stood, 0.0));
    assert!(flight.step(full_thrust()).ignited && flight.rocket().standing.is_none());
}

#[test]
fn a_stop_gives_back_one_ignition() {
    assert_eq!(stopped(arriving("").set("rocket.ignitions=1")).rocket().ignitions_left, Some(1));
    let unlit = arriving("").set("rocket.ignitions=2").after(0.5, Controls::NONE);
    assert_eq!((unlit.rocket().standing, unlit.rocket().ignitions_left), (ON_PAD_A, Some(2)));
}

#[test]
fn standing_time_runs_and_steering_does_nothing_and_burns_nothing() {
    for steering in STEERINGS {
        let case =
            arriving("").standing_on("a").set(steering).set("world.time_limit=3 wind.speed=50 rocket.drag=1");
        let flight = case.after(5.0, Controls::new(0.0, 1.0));
        assert_eq!(flight.rocket(), case.flight().rocket());
        assert_eq!(outcome(&flight), Some(Outcome::TimedOut));
        assert_eq!((flight.time(), flight.rocket().x), (3.0, 100.0));
    }
}

#[test]
fn it_leaves_a_start_at_once_but_only_when_thrust_is_more_than_weight() {
    let standing = |throttle| arriving("").standing_on("a").after(TICK_S, Controls::new(throttle, 0.0));
    // The weight is 0.3483 of full thrust.
    assert_eq!([0.348, 0.349].map(|throttle| standing(throttle).rocket().standing), [ON_PAD_A, None]);
    assert!(standing(0.348).fuel_used() > 0.0);
}

#[test]
fn it_leaves_with_the_deck_s_velocity() {
    let sailing = arriving("").set("boat.speed=-6 sea.wave_height=4").standing_on("boat");
    let mut flight = sailing.after(2.0, Controls::NONE);
    let deck = flight.boat();
    flight.step(full_thrust());
    assert!(deck.vx < -5.0 && deck.vy.abs() > 0.1 && flight.rocket().standing.is_none());
    assert_near(flight.rocket().vx, deck.vx, 1e-9);
    assert_near(flight.rocket().vy, deck.vy + (845.0 / 30.0 - 9.81) * TICK_S, 1e-6);
}

#[test]
fn until_it_has_been_half_a_metre_clear_meeting_the_deck_is_only_standing_again() {
    // Burns of 0.125 and 0.15 s reach 0.41 and 0.59 m, and any touch that is judged is too fast.
    let fragile = arriving("").standing_on("a").set("landing.max_descent=0.1 world.time_limit=5");
    let hopped = |burn| {
        let mut flight = fragile.after(burn, full_thrust());
        hold(&mut flight, 2.0, Controls::NONE);
        (flight.rocket().standing, outcome(&flight), flight.stops().len())
    };
    assert_eq!([hopped(0.125), hopped(0.15)], [(ON_PAD_A, None, 0), (None, Some(Outcome::CrashedOnDeck), 0)]);
}

#[test]
fn a_rocket_that_steers_from_the_first_moment_gets_away() {
    for deck in ["a", "boat"] {
        let case = arriving("").set("rocket.steering=tilt sea.wave_height=4 boat.speed=4").standing_on(deck);
        let flight = case.after(0.8, Controls::new(1.0, 1.0));
        assert_eq!((flight.verdict(), flight.rocket().standing), (None, None), "{deck}");
        assert!(flight.rocket().y > case.flight().rocket().y + 3.0, "{deck}");
    }
}

#[test]
fn standing_ignores_its_own_deck_and_nothing_else() {
    let over_water = Case::sea().pad("a", 100.0, 100.0, 60.0).set("world.gravity=9.81").standing_on("a");
    let flight = over_water.flight();
    let mut scene = flight.scene();
    scene.rocket.y -= 5.0;
    assert!(!is_simulation_over(&scene));
    scene.rocket.standing = None;
    assert!(is_simulation_over(&scene));
    assert_eq!(over_water.clone().roof(50.0..150.0, 147.0).outcome(), Outcome::HitGround);
    assert_eq!(over_water.set("terrain.water_level=99 sea.wave_height=6").outcome(), Outcome::HitWater);
}

#[test]
fn with_no_route_coming_back_to_the_start_is_only_a_stop() {
    let mut flight = arriving("fuel=900 cargo=900").route(&[]).standing_on("a").flight();
    hop(&mut flight, 0.3);
    assert_eq!((flight.verdict(), flight.rocket().standing, flight.target()), (None, ON_PAD_A, DeckId::Boat));
    assert_eq!((flight.rocket().fuel, flight.rocket().cargo, flight.stops().len()), (8000.0, 0.0, 0));
}

#[test]
fn a_rocket_that_can_never_leave_is_stranded_at_once() {
    for case in
        [arriving("").set("rocket.fuel=1"), arriving("").set("rocket.ignitions=0"), arriving("cargo=64200")]
    {
        let flight = stopped(case);
        assert_eq!((outcome(&flight), flight.stop_names()), (Some(Outcome::Stranded), vec!["a".into()]));
    }
    assert_eq!(outcome(&stopped(arriving("fuel=1").set("rocket.fuel=1"))), None);
    let dry = arriving("").standing_on("a").set("rocket.fuel=0").verdict();
    assert_eq!((dry.outcome, dry.time, dry.score), (Outcome::Stranded, TICK_S, 0));
}

#[test]
fn a_rocket_that_is_too_heavy_only_with_its_fuel_can_burn_some_and_leave() {
    let mut flight = stopped(arriving("cargo=60000"));
    hold(&mut flight, 10.0, full_thrust());
    assert_eq!((flight.verdict(), flight.rocket().standing), (None, ON_PAD_A));
    hold(&mut flight, 10.0, full_thrust());
    assert_eq!((flight.verdict(), flight.rocket().standing), (None, None));
}
