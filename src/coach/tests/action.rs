//! In worlds with a hull, machinery, gates and loads, the coach either says what is true or says nothing.

use super::*;

/// A load that hangs under the rocket from the first tick.
const LOAD: &str = "loads=[{x=800,y=570,to='boat'}] landing.route=['load-1','boat']";

#[test]
fn the_paths_of_the_rocket_and_its_load_are_where_they_then_go() {
    let mut flight = Flight::new(&drop_with(&format!("{LOAD} start.vx=9 start.vy=6")), 1);
    hold(&mut flight, Controls::NONE, 30);
    let Forecast { path, load_path, cue, .. } = crate::coach::Forecaster::default().update(&flight).clone();
    assert!(path.len() >= 8 && cue == Cue::None);
    for (rocket, load) in path.into_iter().zip(load_path) {
        hold(&mut flight, Controls::NONE, 30);
        assert_eq!((flight.rocket().centre(), flight.load().unwrap().centre()), (rocket, load));
    }
}

#[test]
fn the_path_ends_where_a_moving_rock_will_be() {
    let shutter = "rocks=[{points=[[400,400],[600,400],[600,420],[400,420]],motion={by=[300,0],time=3}}]";
    let mut flight = Flight::new(&drop_with(shutter), 1);
    let arrival = Forecast::of(&flight).arrival.unwrap();
    hold(&mut flight, Controls::NONE, 9999);
    assert_eq!(flight.verdict().unwrap().outcome, Outcome::HitGround);
    assert!((flight.time() - arrival.seconds).abs() < 0.02);
}

#[test]
fn advice_says_what_ended_the_flight() {
    let press = "start.y=88.5 start.vy=-1 landing.route=['boat','boat'] rocket.hull=999 \
        rocks=[{points=[[700,130],[900,130],[900,140],[700,140]],motion={by=[0,-60],time=4}}]";
    for (settings, expected) in [
        ("rocket.hull=12", "You hit at 99.1 m/s, and the hull could take only 12"),
        ("gates=[{x=500,y=500}] landing.route=['gate-1','boat'] boat.x=400", "m from ring \"gate-1\""),
        (press, "You were caught with nowhere to go"),
        (&format!("{LOAD} rocket.height=8"), "The load hit at 99."),
        (&format!("{LOAD} rocket.height=8 boat.x=500"), "The load touched the water"),
    ] {
        let advice = advice(settings, Controls::NONE);
        assert!(advice.contains(expected), "{settings}: {advice}");
    }
}
