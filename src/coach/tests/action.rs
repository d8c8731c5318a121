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
        ("rocket.hull=12", "You never lit the engine: start braking 170 m up."),
        (
            "rocks=[{points=[[10,600],[20,600],[20,610]],motion={by=[9,0],period=4}}]",
            "You came down at 99.1 m/s, and the limit is 10: brake sooner.",
        ),
        ("gates=[{x=500,y=500}] landing.route=['gate-1','boat'] boat.x=400", "You met the water at"),
        (press, "You were crushed, which no hull survives: wait for a gap"),
        (&format!("{LOAD} rocket.height=8"), "The load came down at 99."),
        (&format!("{LOAD} rocket.height=8 boat.x=500"), "The load touched the water"),
    ] {
        let advice = advice(settings, Controls::NONE);
        assert!(advice.contains(expected), "{settings}: {advice}");
    }
}

#[test]
fn advice_about_a_mover_says_what_it_was_doing_with_no_figure() {
    // The rocket falls through the height of the slab after about 5.7 s.
    let slab = |left: u32, motion: &str| {
        let right = left + 200;
        format!(
            "rocks=[{{points=[[{left},380],[{right},380],[{right},400],[{left},400]],motion={{{motion}}}}}]"
        )
    };
    let switch = "gates=[{name='key',x=200,y=500}]";
    for (settings, expected) in [
        (
            slab(700, "by=[-300,0],time=2,after='key'") + " " + switch,
            "The door was still shut: fly through ring \"key\" first.",
        ),
        (slab(700, "by=[-300,0],time=60"), "The door was still opening: give it a moment."),
        (slab(400, "by=[300,0],time=7"), "The door was shutting: get there sooner."),
        (slab(400, "by=[300,0],time=2"), "The door had shut: get there sooner."),
        (slab(700, "by=[20,0],period=4"), "A moving rock caught you: wait for it, and go as it moves away."),
    ] {
        assert_eq!(advice(&format!("{settings} rocket.side_thrust=0"), Controls::NONE), expected);
    }
}
