//! How fast flights run on one core, in CPU time. `docs/performance.md` has the method and the figures.

use std::hint::black_box;

use cpu_time::ThreadTime;
use hoverslam::config::Config;
use hoverslam::flight::{Controls, Flight, TICKS_PER_SECOND};
use hoverslam::pilot::{Autopilot, Pilot, PlayerModel, fly};

const FLIGHTS: u64 = 2000;
/// The median of this many rounds is reported.
const ROUNDS: usize = 5;
/// The same coast and boat, with sea added on the right.
const NARROW: [&str; 3] = ["boat.x=800", "world.width=1280", "terrain.land_share=0.2"];
const WIDE: [&str; 3] = ["boat.x=800", "world.width=12800", "terrain.land_share=0.02"];

/// Whether building each flight's world is counted.
#[derive(Clone, Copy, PartialEq)]
enum Setup {
    Timed,
    Untimed,
}

fn main() {
    println!("{:<28} {:>9} {:>22}", "case", "ns a tick", "simulated s per CPU s");
    report("autopilot", &[], Setup::Timed, Autopilot::new);
    report("autopilot, tilt", &["rocket.steering=tilt"], Setup::Timed, Autopilot::new);
    report("model of a player", &[], Setup::Timed, PlayerModel::new);
    report("no pilot", &[], Setup::Timed, |_| |_: &Flight| Controls::NONE);
    report("ticks alone, 1,280 m wide", &NARROW, Setup::Untimed, Autopilot::new);
    report("ticks alone, 12,800 m wide", &WIDE, Setup::Untimed, Autopilot::new);
}

fn report<P: Pilot>(name: &str, settings: &[&str], setup: Setup, pilot: impl Fn(&Flight) -> P) {
    // Cargo passes `--bench`; any other argument names the one case to run.
    if std::env::args().skip(1).any(|argument| !argument.starts_with('-') && argument != name) {
        return;
    }
    let config = Config::default().with(settings).expect("the benchmark's settings are valid");
    let mut rounds = [(); ROUNDS].map(|()| seconds_a_tick(&config, setup, &pilot));
    rounds.sort_by(f64::total_cmp);
    let tick = rounds[ROUNDS / 2];
    println!("{name:<28} {:>9.1} {:>22.0}", tick * 1e9, 1.0 / (tick * f64::from(TICKS_PER_SECOND)));
}

/// Only ticks of the landing phase count, since the boost is skipped.
fn seconds_a_tick<P: Pilot>(config: &Config, setup: Setup, pilot: impl Fn(&Flight) -> P) -> f64 {
    let (mut seconds, mut ticks) = (0.0, 0.0);
    for seed in 1..=FLIGHTS {
        let mut start = ThreadTime::now();
        let mut flight = Flight::new(config, seed);
        if setup == Setup::Untimed {
            start = ThreadTime::now();
        }
        let mut pilot = pilot(&flight);
        black_box(fly(&mut flight, &mut pilot));
        seconds += start.elapsed().as_secs_f64();
        ticks += f64::from(flight.landing_tick());
    }
    seconds / ticks
}
