//! Pilots that crash in many different ways.

use std::collections::VecDeque;

use crate::flight::{Controls, Flight, PlayerInput};
use crate::pilot::{Autopilot, Pilot, PlayerModel};
use crate::random::{Random, Stream};

pub(super) const KINDS: [&str; 10] =
    ["idle", "held", "right", "hover", "mashing", "slow", "slower", "model", "timid", "distracted"];

pub(super) fn pilot(kind: &str, start: &Flight) -> Box<dyn Pilot> {
    match kind {
        "idle" => Box::new(|_: &Flight| Controls::NONE),
        "held" => Box::new(|_: &Flight| Controls::new(1.0, 0.0)),
        "right" => Box::new(|_: &Flight| Controls::new(0.0, 1.0)),
        "hover" => Box::new(|flight: &Flight| Controls::new(f64::from(flight.rocket().vy < -2.0), 0.0)),
        "mashing" => Box::new(mashing(start.world().seed())),
        "slow" => Box::new(sluggish(start, 25)),
        "slower" => Box::new(sluggish(start, 60)),
        "model" => Box::new(PlayerModel::new(start)),
        "timid" => Box::new(timid(start)),
        "distracted" => Box::new(distracted(start)),
        _ => panic!("there is no {kind} pilot"),
    }
}

fn mashing(seed: u64) -> impl Pilot {
    let (mut random, mut player_input) = (Random::new(seed, Stream::Player), PlayerInput::default());
    move |flight: &Flight| {
        if random.between(0.0, 40.0) < 1.0 {
            player_input.thrust = f64::from(random.between(0.0, 1.0) < 0.3);
            player_input.steer = random.between(-1.3, 1.3).round();
            player_input.cut = random.between(0.0, 1.0) < 0.1;
        }
        player_input.controls(flight)
    }
}

/// A good pilot whose key presses take effect `ticks` late.
fn sluggish(flight: &Flight, ticks: usize) -> impl Pilot + use<> {
    let mut pilot = Autopilot::on_keys(flight);
    let mut queue = VecDeque::from(vec![Controls::NONE; ticks]);
    move |flight: &Flight| {
        queue.push_back(pilot.controls(flight));
        queue.pop_front().unwrap()
    }
}

/// A good pilot who lets go of the thrust for half of each second of a fall.
fn timid(flight: &Flight) -> impl Pilot + use<> {
    let mut pilot = Autopilot::on_keys(flight);
    move |flight: &Flight| {
        let controls = pilot.controls(flight);
        if flight.tick() % 120 < 60 && flight.rocket().vy < 0.0 {
            PlayerInput { steer: controls.steer(), ..PlayerInput::default() }.controls(flight)
        } else {
            controls
        }
    }
}

/// A good pilot who steers one way for four seconds in every twelve.
fn distracted(flight: &Flight) -> impl Pilot + use<> {
    let (mut pilot, way) =
        (Autopilot::on_keys(flight), Random::new(flight.world().seed(), Stream::Player).sign());
    move |flight: &Flight| {
        let controls = pilot.controls(flight);
        if flight.time() % 12.0 > 8.0 { Controls::new(controls.throttle(), way) } else { controls }
    }
}
