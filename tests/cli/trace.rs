//! The columns of `--trace`.

use hoverslam::config::Config;
use hoverslam::flight::{Controls, Flight, Phase};
use hoverslam::pilot::{Autopilot, Pilot};

use crate::support::Home;

/// Returns the values in the CSV column whose heading is `name`.
fn column<'a>(trace: &'a str, name: &str) -> Vec<&'a str> {
    let mut rows = trace.lines().map(|row| row.split(','));
    let index = rows.next().unwrap().position(|heading| heading == name).unwrap();
    rows.map(|mut row| row.nth(index).unwrap()).collect()
}

#[test]
fn every_number_is_the_flights_own_to_the_last_digit() {
    let settings = ["rocket.steering=tilt", "wind.gusts=8", "sea.wave_height=4"];
    let home = Home::new();
    home.output(&format!("simulate --seed 3 --trace t.csv --set {}", settings.join(" --set ")));
    let trace = home.read("t.csv");

    let mut flight = Flight::new(&Config::default().with(settings).unwrap(), 3);
    let mut ticks = Vec::new();
    let mut pilot = Autopilot::new(&flight);
    while flight.verdict().is_none() {
        let is_flown = flight.phase() == Phase::Landing;
        flight.step(if is_flown { pilot.controls(&flight) } else { Controls::NONE });
        ticks.push(flight.clone());
    }
    let check = |name: &str, value: fn(&Flight) -> f64| {
        let expected: Vec<_> = ticks.iter().map(|flight| value(flight).to_string()).collect();
        assert_eq!(column(&trace, name), expected, "{name}");
    };
    check("x", |flight| flight.rocket().x);
    check("vy", |flight| flight.rocket().vy);
    check("tilt", |flight| flight.rocket().tilt);
    check("fuel", |flight| flight.rocket().fuel);
    check("boat_y", |flight| flight.boat().y);
    check("time", Flight::time);
    check("wind", Flight::wind);
    check("spin", |flight| flight.rocket().spin);
    check("boat_vx", |flight| flight.boat().vx);
    check("boat_vy", |flight| flight.boat().vy);
    check("boat_tilt", |flight| flight.boat().tilt());
}
