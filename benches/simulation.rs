//! How fast flights run on one core, in CPU time. `docs/developing/performance.md` has the method and the figures.

use std::hint::black_box;

use cpu_time::ThreadTime;
use hoverslam::config::{Config, Layer};
use hoverslam::flight::{Controls, Flight, TICKS_PER_SECOND};
use hoverslam::pilot::{Autopilot, Pilot, PlayerModel, fly};

const FLIGHTS: u64 = 2000;
/// The median of this many rounds is reported.
const ROUNDS: usize = 5;
/// The same coast and boat, with sea added on the right.
const NARROW: [&str; 3] = ["boat.x=800", "world.width=1280", "terrain.land_share=0.2"];
const WIDE: [&str; 3] = ["boat.x=800", "world.width=12800", "terrain.land_share=0.02"];

/// A minute's drift across the sky, which touches nothing.
const OPEN_AIR: [&str; 6] =
    ["start.x=300", "start.y=500", "start.vx=10", "world.gravity=0", "rocket.drag=0", "world.time_limit=60"];
/// So that the rocket is over the sea in a world of any width.
const LITTLE_LAND: &str = "terrain.land_share=0.001";

/// Whether building each flight's world is counted.
#[derive(Clone, Copy, PartialEq)]
enum Setup {
    Timed,
    Untimed,
}

fn main() {
    println!("{:<28} {:>9} {:>22} {:>12}", "case", "ns a tick", "simulated s per CPU s", "allocations");
    report("autopilot", &[], Setup::Timed, Autopilot::new);
    report("autopilot, tilt", &["rocket.steering=tilt"], Setup::Timed, Autopilot::new);
    report("model of a player", &[], Setup::Timed, PlayerModel::new);
    report("no pilot", &[], Setup::Timed, |_| |_: &Flight| Controls::NONE);
    report("ticks alone, 1,280 m wide", &NARROW, Setup::Untimed, Autopilot::new);
    report("ticks alone, 12,800 m wide", &WIDE, Setup::Untimed, Autopilot::new);
    report("open air", &[&OPEN_AIR[..], &[LITTLE_LAND]].concat(), Setup::Untimed, |_| {
        |_: &Flight| Controls::NONE
    });
    for (name, width) in [("open air, 200 rocks", 1280), ("open air, 200 huge rocks", 100_000)] {
        let (rocks, width) = (rocks(f64::from(width)), format!("world.width={width}"));
        let settings = [&OPEN_AIR[..], &[&rocks, &width, LITTLE_LAND]].concat();
        report(name, &settings, Setup::Untimed, |_| |_: &Flight| Controls::NONE);
    }
    let (movers, gates) = movers_and_gates();
    let settings = [&OPEN_AIR[..], &[&movers, &gates, LITTLE_LAND]].concat();
    report("open air, movers and gates", &settings, Setup::Untimed, |_| |_: &Flight| Controls::NONE);
    report_legs("legs of the ice cave", include_str!("../examples/ice-cave.toml"));
    report_legs("legs of the Mars route", include_str!("../examples/mars-route.toml"));
}

/// The autopilot's slowest tick in a flight, in which it finds a leg's course and rehearses it.
fn report_legs(name: &str, text: &str) {
    if is_left_out(name) {
        return;
    }
    let layer = Layer::parse(name, text).expect("the example is valid TOML");
    let config = Config::resolve([layer]).expect("the example is valid");
    let mut rounds = [(); ROUNDS].map(|()| {
        let mut flight = Flight::new(&config, 1);
        let (mut pilot, mut slowest) = (Autopilot::new(&flight), 0.0_f64);
        while flight.verdict().is_none() {
            let start = ThreadTime::now();
            flight.step(pilot.controls(&flight));
            slowest = slowest.max(start.elapsed().as_secs_f64());
        }
        slowest
    });
    rounds.sort_by(f64::total_cmp);
    println!("{name:<28} {:.1} ms in the slowest tick", rounds[ROUNDS / 2] * 1e3);
}

/// Cargo passes `--bench`; any other argument names the one case to run.
fn is_left_out(name: &str) -> bool {
    std::env::args().skip(1).any(|argument| !argument.starts_with('-') && argument != name)
}

/// 200 rocks of 50 points each, in two rows across the world: one above [`OPEN_AIR`] and one below it.
fn rocks(world_width: f64) -> String {
    let reach = world_width / 200.0;
    let rock = |index: u32| {
        let (x, y) = (reach * f64::from(index | 1), if index.is_multiple_of(2) { 300.0 } else { 700.0 });
        let point = |step: u32| {
            let (sin, cos) = libm::sincos(f64::from(step) * std::f64::consts::TAU / 50.0);
            [x + reach * cos, y + 100.0 * sin]
        };
        format!("{{points={:?}}}", Vec::from_iter((0..50).map(point)))
    };
    format!("rocks=[{}]", Vec::from_iter((0..200).map(rock)).join(","))
}

/// 50 moving rocks and 200 gates, in rows across the world that come within 20 m of [`OPEN_AIR`] above and below.
fn movers_and_gates() -> (String, String) {
    let side = |index: u32| if index.is_multiple_of(2) { 1.0 } else { -1.0 };
    let mover = |index: u32| {
        let (x, y) = (25.0 * f64::from(index), 500.0 + 130.0 * side(index));
        let motion = match index % 3 {
            0 => format!("spin=30,about=[{x},{y}]"),
            1 => format!("by=[20,{}],period=5", -40.0 * side(index)),
            _ => format!("by=[-20,{}],time=30", -40.0 * side(index)),
        };
        let points = [[x - 20.0, y - 40.0], [x + 20.0, y - 40.0], [x + 20.0, y + 40.0], [x - 20.0, y + 40.0]];
        format!("{{points={points:?},motion={{{motion}}}}}")
    };
    let gate = |index: u32| format!("{{x={},y={},radius=20}}", 6 * index, 500.0 + 40.0 * side(index));
    let (movers, gates) = (Vec::from_iter((0..50).map(mover)), Vec::from_iter((0..200).map(gate)));
    (format!("rocks=[{}]", movers.join(",")), format!("gates=[{}]", gates.join(",")))
}

fn report<P: Pilot>(name: &str, settings: &[&str], setup: Setup, pilot: impl Fn(&Flight) -> P) {
    if is_left_out(name) {
        return;
    }
    let config = Config::default().with(settings).expect("the benchmark's settings are valid");
    let mut rounds = [(); ROUNDS].map(|()| seconds_a_tick(&config, setup, &pilot));
    rounds.sort_by(f64::total_cmp);
    let tick = rounds[ROUNDS / 2];
    let mut flight = Flight::new(&config, 1);
    let mut pilot = pilot(&flight);
    let allocations = allocation_counter::measure(|| _ = black_box(fly(&mut flight, &mut pilot))).count_total;
    let speed = 1.0 / (tick * f64::from(TICKS_PER_SECOND));
    println!("{name:<28} {:>9.1} {speed:>22.0} {allocations:>12}", tick * 1e9);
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
