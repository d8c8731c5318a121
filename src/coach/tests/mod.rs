mod acting;
mod action;
mod advice;
mod careless;
mod cue;
mod every_mission;
mod forecaster;
mod guide;
mod last_chance;
mod pupil;
mod truth;
mod wording;
mod worlds;

use crate::budget::Budget;
use crate::coach::{Cue, Debrief, Forecast};
use crate::config::Config;
use crate::flight::{Controls, Flight, Outcome};
use crate::modes::mission::{Chapter, Mission};
use crate::pilot::{Autopilot, Pilot, Recorder};
use crate::replay::{FlownBy, Replay};

/// A moored boat on a flat sea in a vacuum, with the rocket's feet 500 m above the middle of the deck.
const DROP: &str = "start.x=800 start.y=588 boat.x=800 boat.speed=0 sea.wave_height=0 rocket.drag=0";

fn config(settings: &str) -> Config {
    Config::default().with(settings.split_whitespace()).unwrap()
}

/// Returns the config of [`DROP`] with these settings changed.
fn drop_with(settings: &str) -> Config {
    config(DROP).with(settings.split_whitespace()).unwrap()
}

fn mission(id: &str) -> Config {
    Mission::built_in(id, std::time::UNIX_EPOCH.into()).unwrap().config
}

/// A world that the coach was tuned on, which no change to the campaign can alter.
fn sample(name: &str) -> Config {
    read("tests/samples/coach", name)
}

fn example(name: &str) -> Config {
    read("examples", name)
}

fn read(folder: &str, name: &str) -> Config {
    let text =
        std::fs::read_to_string(format!("{}/{folder}/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap();
    Config::resolve([crate::config::Layer::parse(name, &text).unwrap()]).unwrap()
}

fn full_thrust() -> Controls {
    Controls::new(1.0, 0.0)
}

fn hold(flight: &mut Flight, controls: Controls, ticks: u32) {
    for _ in 0..ticks {
        flight.step(controls);
    }
}

/// Uses the rocket equation to find the last moment to light the default engine in a vacuum drop from rest.
fn closed_form_ignition(height: f64) -> f64 {
    let (gravity, exhaust, mass, limit) = (9.81, 2770.0, 30_000.0, 10.0);
    let flow = 845_000.0 / exhaust;
    let root = |rising: &dyn Fn(f64) -> f64| {
        let halve = |(low, high): (f64, f64), _| {
            let middle = low.midpoint(high);
            if rising(middle) < 0.0 { (middle, high) } else { (low, middle) }
        };
        (0..50).fold((0.0, 25.0), halve).0
    };
    root(&|lit| {
        let gained = |burn: f64| exhaust * libm::log(mass / (mass - flow * burn));
        let burn = root(&|burn| gained(burn) - gravity * (lit + burn) + limit);
        let lifted = exhaust * burn - (mass / flow - burn) * gained(burn);
        gravity * (lit + burn) * (lit + burn) / 2.0 - lifted - height
    })
}

fn record(config: &Config, seed: u64, mut pilot: impl FnMut(&Flight) -> Controls) -> Replay {
    let mut recorder = Recorder::new(Flight::new(config, seed));
    recorder.fly_with(&mut pilot);
    Replay::new(config, seed, None, FlownBy::PLAYER, recorder.inputs())
}

/// Records a flight on seed 1 in [`DROP`] with these settings changed.
fn flown(settings: &str, pilot: impl FnMut(&Flight) -> Controls) -> Replay {
    record(&drop_with(settings), 1, pilot)
}

/// Records the same flight as [`flown`], with no key pressed.
fn fallen(settings: &str) -> Replay {
    flown(settings, |_| Controls::NONE)
}

fn debrief_of(replay: &Replay) -> Debrief {
    Debrief::of(replay, &Budget::unlimited()).unwrap()
}

/// Returns the advice after a drop in which these controls are held throughout.
fn advice(settings: &str, controls: Controls) -> String {
    debrief_of(&flown(settings, |_| controls)).advice
}
