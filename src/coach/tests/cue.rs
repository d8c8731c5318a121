use super::*;
use crate::flight::{PlayerInput, TICKS_PER_SECOND};
use crate::pilot::fly;
use crate::random::{Random, Stream};

fn cue_ticks(flight: &Flight) -> Option<u32> {
    let Cue::In { seconds, .. } = Forecast::of(flight).cue else { return None };
    Some((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
}

/// Flies with no key for `wait` ticks and then at full thrust. Returns `None` if the rocket leaves the world.
fn stops_in_time(flight: &Flight, wait: u32) -> Option<bool> {
    let (mut flight, limit) = (flight.clone(), flight.config().landing.max_descent);
    for tick in 0.. {
        let before = flight.rocket().vy;
        flight.step(if tick < wait { PlayerInput::default().controls(&flight) } else { full_thrust() });
        let approach = flight.approach();
        match flight.verdict() {
            Some(verdict) if verdict.outcome == Outcome::OutOfBounds => break,
            Some(verdict) => return Some(verdict.descent <= limit),
            None if approach.height <= 0.0 => return Some(approach.descent <= limit),
            None if tick >= wait && approach.descent <= 0.0 && flight.rocket().vy > before.max(0.0) => {
                return Some(true);
            }
            None => {}
        }
    }
    None
}

fn random_flight(seed: u64) -> Flight {
    let mut random = Random::new(seed, Stream::Player);
    let mut settings = vec!["rocket.steering=tilt".to_owned(), "world.width=3000".to_owned()];
    for (key, low, high) in [
        ("start.x", 300.0, 2000.0),
        ("start.y", 250.0, 1200.0),
        ("start.vx", -25.0, 25.0),
        ("start.vy", -140.0, 20.0),
        ("start.tilt", -25.0, 25.0),
        ("world.gravity", 1.5, 14.0),
        ("rocket.fuel", 800.0, 9000.0),
        ("rocket.thrust", 500e3, 1500e3),
        ("rocket.drag", 0.0, 0.12),
        ("sea.wave_height", 0.0, 8.0),
        ("boat.length", 80.0, 900.0),
        ("wind.gusts", 0.0, 12.0),
        ("landing.max_descent", 3.0, 12.0),
    ] {
        settings.push(format!("{key}={}", random.between(low, high)));
    }
    match seed % 4 {
        0 => settings[0] = "rocket.steering=thrusters".to_owned(),
        1 => settings.push("rocket.ignitions=1 rocket.min_throttle=0.1".to_owned()),
        _ => {}
    }
    let mut flight = Flight::new(&config(&settings.join(" ")), seed);
    hold(&mut flight, Controls::new(1.0, random.between(-1.0, 1.0)), random.between(0.0, 30.0) as u32);
    flight
}

#[test]
fn the_cue_is_never_late_and_at_most_a_quarter_second_early() {
    check_cues(200);
}

#[test]
#[ignore = "long sweep"]
fn sweep_the_cue_is_never_late_and_at_most_a_quarter_second_early() {
    check_cues(1000);
}

fn check_cues(seeds: u32) {
    let (mut cued, mut refused) = (0, 0);
    for seed in 0..u64::from(seeds) {
        let flight = random_flight(seed);
        if let Some(ticks) = cue_ticks(&flight) {
            let on_cue = stops_in_time(&flight, ticks);
            cued += u32::from(on_cue.is_some());
            assert_ne!(on_cue, Some(false), "late on seed {seed}");
            assert_ne!(stops_in_time(&flight, ticks + 30), Some(true), "early on seed {seed}");
        } else if Forecast::of(&flight).cue == Cue::TooLate {
            refused += 1;
            assert_ne!(stops_in_time(&flight, 0), Some(true), "not too late on seed {seed}");
        }
    }
    assert!(cued * 10 > seeds * 7 && refused * 200 > seeds, "{cued} cued, {refused} too late");
}

#[test]
fn in_a_vacuum_drop_the_cue_is_the_rocket_equations() {
    let ticks = cue_ticks(&Flight::new(&config(DROP), 1)).unwrap();
    let early_by = closed_form_ignition(500.0) - crate::flight::seconds(ticks);
    assert!((0.0..0.06).contains(&early_by), "{early_by}");
}

#[test]
fn it_says_why_there_is_no_cue() {
    for (settings, cue) in [
        ("start.y=90", Cue::None),
        ("world.gravity=0", Cue::None),
        ("start.vy=-200", Cue::TooLate),
        ("rocket.thrust=0", Cue::TooLate),
        ("rocket.steering=tilt start.tilt=100", Cue::Leaning),
        ("rocket.fuel=300", Cue::NoFuel),
        ("rocket.fuel=0", Cue::NoFuel),
        ("rocket.ignitions=0", Cue::NoIgnition),
    ] {
        assert_eq!(Forecast::of(&Flight::new(&drop_with(settings), 1)).cue, cue, "{settings}");
    }
    assert_eq!(Forecast::of(&Flight::new(&Config::default(), 1)), Forecast::default());
}

#[test]
fn the_path_ends_where_the_real_fall_does() {
    for seed in 0..100 {
        let mut flight = random_flight(seed);
        let (forecast, start) = (Forecast::of(&flight), flight.time());
        let mut dots = Vec::new();
        let verdict = fly(&mut flight, &mut |flight: &Flight| {
            if flight.time() > start && flight.tick().is_multiple_of(30) {
                dots.push((flight.rocket().x, flight.rocket().y));
            }
            PlayerInput::default().controls(flight)
        });
        let Some(arrival) = forecast.arrival else {
            assert!(verdict.time - start > 60.0, "seed {seed}");
            continue;
        };
        assert_eq!(forecast.path.iter().map(|dot| (dot.x, dot.y)).collect::<Vec<_>>(), dots, "seed {seed}");
        assert!((arrival.seconds - (verdict.time - start)).abs() < 0.01, "seed {seed}");
        assert!((arrival.at.x - verdict.x).abs() < 1.0 && (arrival.boat.x - flight.boat().x).abs() < 0.1);
    }
}

#[test]
fn a_burn_that_is_too_early_is_not_blamed_on_the_fuel() {
    let mut flight = Flight::new(&sample("one-ignition"), 3);
    flight.skip_boost();
    hold(&mut flight, Controls::NONE, 240);
    while flight.rocket().vy < 1.0 {
        flight.step(full_thrust());
    }
    assert!(flight.rocket().fuel > 0.4 * flight.config().rocket.fuel);
    assert_eq!(Forecast::of(&flight).cue, Cue::TooEarly);
}
