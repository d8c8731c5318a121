//! The rocket's motion and fuel, against closed forms.

use hoverslam::flight::{Controls, Flight};

use crate::common::case::{Case, assert_near, hold};
use crate::support::STEERINGS;

/// High over the sea, with round numbers: full thrust burns 300 kg/s, and full steering 10 kg/s.
fn aloft(pairs: &str) -> Case {
    Case::sea()
        .rocket(200.0, 5000.0)
        .set("rocket.dry_mass=20000 rocket.fuel=10000 rocket.exhaust_speed=3000")
        .set("rocket.thrust=900000 rocket.side_thrust=30000 rocket.turn_rate=45 rocket.turn_accel=180")
        .set(pairs)
}

fn burn(throttle: f64) -> Controls {
    Controls::new(throttle, 0.0)
}

fn steer(steer: f64) -> Controls {
    Controls::new(0.0, steer)
}

#[test]
fn free_fall_is_a_parabola() {
    let rocket = *aloft("world.gravity=9.81").moving(3.0, 20.0).after(10.0, Controls::NONE).rocket();
    assert_near(rocket.x, 230.0, 1e-8);
    assert_near(rocket.y, 5000.0 + 200.0 - 9.81 * 50.0, 1e-8);
    assert_near(rocket.vy, 20.0 - 98.1, 1e-9);
}

#[test]
fn a_drop_hits_at_the_speed_that_its_height_gives() {
    let verdict = Case::sea().set("world.gravity=10").rocket(150.0, 574.0).verdict();
    assert_near(verdict.descent, 100.0, 1e-3);
    assert_near(verdict.time, 10.0, 0.01);
}

#[test]
fn drag_brings_a_fall_to_terminal_speed() {
    let case = aloft("world.gravity=10 rocket.drag=0.5");
    assert_near(case.after(2.0, Controls::NONE).rocket().vy, -20.0 * (1.0 - f64::exp(-1.0)), 0.02);
    assert_near(case.after(60.0, Controls::NONE).rocket().vy, -20.0, 1e-9);
}

#[test]
fn wind_acts_through_drag_alone() {
    let drift = |drag| aloft(drag).set("wind.speed=-10").after(4.0, Controls::NONE).rocket().vx;
    assert_near(drift("rocket.drag=0.25"), -10.0 * (1.0 - f64::exp(-1.0)), 0.01);
    assert_eq!(drift("rocket.drag=0"), 0.0);
}

#[test]
fn a_whole_tank_gives_what_the_rocket_equation_says() {
    for throttle in [1.0, 0.5] {
        assert_near(aloft("").after(70.0, burn(throttle)).rocket().vy, 3000.0 * f64::ln(1.5), 0.1);
    }
}

#[test]
fn the_engine_and_the_steering_each_burn_force_over_exhaust_speed() {
    for steering in STEERINGS {
        let used = |controls| 10_000.0 - aloft(steering).after(1.0, controls).rocket().fuel;
        assert_near(used(burn(0.5)), 150.0, 1e-6);
        assert_near(used(steer(-1.0)), 10.0, 1e-6);
        assert_near(used(Controls::new(1.0, 0.5)), 305.0, 1e-6);
    }
}

#[test]
fn an_empty_tank_gives_no_thrust_of_any_kind() {
    for steering in STEERINGS {
        let empty = aloft(steering).set("rocket.fuel=0");
        assert_eq!(empty.after(1.0, Controls::new(1.0, 1.0)).rocket(), empty.flight().rocket());
    }
}

#[test]
fn the_last_drop_gives_only_its_own_push() {
    let mut flight = aloft("rocket.fuel=1").flight();
    assert!(flight.step(burn(1.0)).ran_dry);
    assert!(!flight.step(burn(1.0)).ran_dry);
    assert_near(flight.rocket().vy, 3000.0 / 20_001.0, 1e-12);
    assert_eq!((flight.rocket().fuel, flight.rocket().throttle), (0.0, 0.0));
}

#[test]
fn any_throttle_above_zero_gives_at_least_the_minimum() {
    let given = |asked| aloft("rocket.min_throttle=0.4").after(0.1, burn(asked)).rocket().throttle;
    assert_eq!([0.0, 1e-9, 0.39, 0.7, 5.0, -1.0, f64::NAN].map(given), [0.0, 0.4, 0.4, 0.7, 1.0, 0.0, 0.0]);
}

#[test]
fn the_engine_lights_only_as_often_as_it_may() {
    let mut flight = aloft("rocket.ignitions=2").flight();
    let lit = [1.0, 0.3, 0.0, 1.0, 0.0, 1.0].map(|throttle| {
        let ignited = flight.step(burn(throttle)).ignited;
        (ignited, flight.rocket().throttle)
    });
    assert_eq!(lit, [(true, 1.0), (false, 0.3), (false, 0.0), (true, 1.0), (false, 0.0), (false, 0.0)]);
    hold(&mut flight, 0.1, steer(1.0));
    assert!(flight.rocket().vx > 0.0, "steering needs no ignition");
}

#[test]
fn thrusters_push_sideways_and_keep_it_upright() {
    let rocket = *aloft("start.tilt=30").after(2.0, steer(1.0)).rocket();
    assert_near(rocket.vx, 3000.0 * f64::ln(30_000.0 / 29_980.0), 1e-4);
    assert_eq!((rocket.tilt, rocket.vy), (0.0, 0.0));
}

#[test]
fn tilt_steering_reaches_its_spin_and_stops_when_released() {
    let spin_and_tilt = |flight: &Flight, spin, tilt| {
        assert_near(flight.rocket().spin, spin, 1e-9);
        assert_near(flight.rocket().tilt, tilt, 1e-9);
    };
    let mut flight = aloft("").tilted(0.0).after(0.125, steer(1.0));
    spin_and_tilt(&flight, 22.5, 90.0 * 0.125 * 0.125);
    hold(&mut flight, 0.875, steer(1.0));
    spin_and_tilt(&flight, 45.0, 45.0 - 5.625);
    hold(&mut flight, 1.0, Controls::NONE);
    spin_and_tilt(&flight, 0.0, 45.0);
    assert_eq!(flight.rocket().vx, 0.0, "turning does not push");
}

#[test]
fn a_tilted_engine_pushes_along_its_axis() {
    let rocket = *aloft("").tilted(-30.0).after(1.0, burn(1.0)).rocket();
    let gain = 3000.0 * f64::ln(30_000.0 / 29_700.0);
    assert_near(rocket.vx, -gain / 2.0, 0.01);
    assert_near(rocket.vy, gain * 0.75f64.sqrt(), 0.01);
}
