//! What the coach costs, in CPU time. `docs/developing/performance.md` has the method and the figures.

use std::hint::black_box;
use std::io::{self, Write};

use cpu_time::ThreadTime;

use crate::budget::Budget;
use crate::coach::{Debrief, Forecaster};
use crate::config::Config;
use crate::flight::{Controls, Flight};
use crate::pilot::{Pilot, PlayerModel, Recorder};
use crate::replay::{FlownBy, Replay};

const SEEDS: u64 = 10;
/// Each job is run this many times and its fastest run counts, which filters out other load on the machine.
const ROUNDS: usize = 3;
const STORM: &str = "rocket.steering=tilt sea.wave_height=8 sea.wave_period=9 wind.gusts=12";
const HOUR: &str = "rocket.exhaust_speed=1e6 world.time_limit=3600";
const TALL: &str = "world.width=100000 rocket.height=1000 rocket.steering=tilt";

pub(crate) fn benchmark_coach() -> anyhow::Result<()> {
    writeln!(io::stdout(), "{:<34} {:>9} {:>9}", "ms", "median", "worst")?;
    for (name, settings) in [
        ("defaults", ""),
        ("storm", STORM),
        ("weak gravity", "world.gravity=0.3 rocket.thrust=30000 rocket.steering=tilt"),
        ("rocket 1 km wide", "rocket.width=1000 world.width=9000 boat.length=2000 world.time_limit=30"),
    ] {
        let config = config(settings);
        report(&format!("frame, {name}"), (1..=SEEDS).flat_map(|seed| quickest_frames(&config, seed)))?;
    }
    for (name, settings, hover_s) in [
        ("60 s, defaults", "", 50.0),
        ("60 s, storm", &format!("{STORM} world.width=4000"), 50.0),
        ("an hour", HOUR, 3580.0),
        ("rocket 1 km tall", &format!("{TALL} boat.length=1 sea.wave_period=1"), 0.0),
        (
            "1 km square, 100 m waves",
            &format!("{TALL} rocket.width=1000 sea.wave_height=100 sea.wave_period=1"),
            0.0,
        ),
        (
            "an hour, no way to land",
            &format!("{HOUR} {STORM} world.width=100000 rocket.drag=0 boat.length=1"),
            3580.0,
        ),
    ] {
        let config = config(settings);
        let mut hover_then_fall = move |flight: &Flight| {
            Controls::new(f64::from(flight.time() < hover_s && flight.rocket().vy < 0.0), 0.0)
        };
        let times = (1..=SEEDS).map(|seed| {
            let mut recorder = Recorder::new(Flight::new(&config, seed));
            recorder.fly_with(&mut hover_then_fall);
            let replay = Replay::new(&config, seed, None, FlownBy::PLAYER, recorder.inputs());
            let job = || _ = black_box(Debrief::of(&replay, &Budget::unlimited()));
            (0..ROUNDS).map(|_| milliseconds(job)).fold(f64::INFINITY, f64::min)
        });
        report(&format!("debrief, {name}"), times)?;
    }
    Ok(())
}

fn config(settings: &str) -> Config {
    Config::default().with(settings.split_whitespace()).expect("the benchmark's settings are valid")
}

fn quickest_frames(config: &Config, seed: u64) -> Vec<f64> {
    (1..ROUNDS).fold(frames(config, seed), |best, _| {
        best.into_iter().zip(frames(config, seed)).map(|(a, b)| a.min(b)).collect()
    })
}

/// The coach's CPU time in each frame, in milliseconds, while the model player flies at 60 frames a second.
fn frames(config: &Config, seed: u64) -> Vec<f64> {
    let mut flight = Flight::new(config, seed);
    flight.skip_boost();
    let (mut pilot, mut forecaster) = (PlayerModel::new(&flight), Forecaster::default());
    let mut times = Vec::new();
    while flight.verdict().is_none() {
        times.push(milliseconds(|| _ = black_box(forecaster.update(&flight))));
        for _ in 0..2 {
            flight.step(pilot.controls(&flight));
        }
    }
    times
}

fn milliseconds(job: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    job();
    start.elapsed().as_secs_f64() * 1e3
}

fn report(name: &str, times: impl Iterator<Item = f64>) -> io::Result<()> {
    let mut times: Vec<_> = times.collect();
    times.sort_by(f64::total_cmp);
    writeln!(io::stdout(), "{name:<34} {:>9.3} {:>9.3}", times[times.len() / 2], times[times.len() - 1])
}
