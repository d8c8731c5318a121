//! How quickly the racer lands, and in how much CPU time. `docs/developing/racer.md` has the figures.

#[path = "../tests/rules/action_worlds.rs"]
mod action_worlds;

use std::fs;

use cpu_time::ProcessTime;
use hoverslam::config::{Config, Layer};
use hoverslam::flight::Flight;
use hoverslam::pilot::racer::{self, Options};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("{:<22} {:>9} {:>7}", "world", "flight s", "CPU s");
    for world in action_worlds::ACTION_WORLDS {
        if report(world.name, world.text)?.is_some_and(|time| time > world.brisk_s) {
            println!("  which is slower than {} s", world.brisk_s);
        }
    }
    let mut missions = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/missions"))?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    missions.sort();
    let mut total_s = 0.0;
    for path in missions {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        total_s += report(&name, &fs::read_to_string(&path)?)?.unwrap_or(f64::INFINITY);
    }
    println!("{:<22} {total_s:>9.1}", "all missions");
    Ok(())
}

/// Races a config on its own seed, prints a row, and returns the time of the flight if it lands.
fn report(name: &str, text: &str) -> Result<Option<f64>, Box<dyn std::error::Error>> {
    let config = Config::resolve([Layer::parse(name, text)?])?;
    let (flight, start) = (Flight::new(&config, config.mission.seed.unwrap_or(1)), ProcessTime::now());
    let time = racer::plan(&flight, &Options::default().threads(1)).map(|plan| plan.verdict().time);
    let shown = time.map_or("none".into(), |time| format!("{time:.1}"));
    println!("{name:<22} {shown:>9} {:>7.1}", start.elapsed().as_secs_f64());
    Ok(time)
}
