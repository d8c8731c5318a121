//! What the planner lands, with how much fuel and in how much CPU time. `docs/developing/planner.md` has the figures.

#[path = "../tests/rules/planner_cases.rs"]
mod cases;

use cpu_time::ProcessTime;
use hoverslam::config::Config;
use hoverslam::flight::{Flight, Outcome};
use hoverslam::pilot::planner::{self, Options};
use hoverslam::pilot::{Autopilot, fly};

fn main() {
    println!(
        "{:<12} {:>8} {:<14} {:>20} {:>16}",
        "cases", "landed", "fuel against", "least, median, most", "CPU s: mean, most"
    );
    let tilt = Config::default().with(["rocket.steering=tilt"]).expect("a valid setting");
    let numbered =
        |config: fn(u64) -> Config, count: u64| (0..count).map(move |number| Flight::new(&config(number), 1));
    report("drops", numbered(cases::drop, 60), "the least", |flight| Some(cases::least_for_drop(flight)));
    report(
        "default",
        (1..=20).map(|seed| Flight::new(&Config::default(), seed)),
        "the autopilot",
        autopilot_fuel,
    );
    report("tilt", (1..=20).map(|seed| Flight::new(&tilt, seed)), "the autopilot", autopilot_fuel);
    report("switchbacks", numbered(cases::switchback, 6), "the autopilot", autopilot_fuel);
    let mut mirrors = numbered(|number| cases::canyon(number, true), 12);
    report("canyons", numbered(|number| cases::canyon(number, false), 12), "its mirror", |_| {
        planned_fuel(&mirrors.next()?)
    });
}

fn planned_fuel(flight: &Flight) -> Option<f64> {
    planner::plan(flight, &Options::default().threads(1)).map(|plan| plan.verdict().fuel_used)
}

fn autopilot_fuel(flight: &Flight) -> Option<f64> {
    let mut flight = flight.clone();
    flight.skip_boost();
    let mut pilot = Autopilot::new(&flight);
    let verdict = fly(&mut flight, &mut pilot);
    (verdict.outcome == Outcome::Landed).then_some(verdict.fuel_used)
}

fn report(
    name: &str,
    flights: impl Iterator<Item = Flight>,
    against: &str,
    mut other_fuel: impl FnMut(&Flight) -> Option<f64>,
) {
    let (mut landed, mut ratios, mut times) = (0, Vec::new(), Vec::new());
    for flight in flights {
        let start = ProcessTime::now();
        let fuel = planned_fuel(&flight);
        times.push(start.elapsed().as_secs_f64());
        landed += usize::from(fuel.is_some());
        ratios.extend(fuel.zip(other_fuel(&flight)).map(|(fuel, other)| fuel / other));
    }
    ratios.sort_by(f64::total_cmp);
    let [least, median, most] = [ratios.first(), ratios.get(ratios.len() / 2), ratios.last()]
        .map(|ratio| ratio.copied().unwrap_or(f64::NAN));
    let (mean, longest) =
        (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!(
        "{name:<12} {landed:>2} of {:<2} {against:<14} {least:>6.3} {median:>6.3} {most:>6.3} {mean:>10.2} {longest:>6.2}",
        times.len()
    );
}
