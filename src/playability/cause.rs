//! The likeliest reason why flights fail: first what the config rules out, then how most of them ended.

use super::performance::{Performance, figure};
use crate::config::{Config, Steering};
use crate::flight::{Fault, Flight, Outcome, TICK_S, Verdict};

/// A clause that names the keys to change.
pub(super) fn likely(config: &Config, failures: &[Verdict]) -> String {
    let mostly = |test: &dyn Fn(&Verdict) -> bool| 2 * count(failures, test) > failures.len();
    let (rocket, time_limit) = (&config.rocket, config.world.time_limit);
    if mostly(&|end| end.time <= TICK_S && end.outcome != Outcome::TimedOut) {
        return "the rocket starts on the surface or past an edge; change start.x or start.y".into();
    }
    if config.boat.length < rocket.width {
        let (deck, feet) = (config.boat.length, rocket.width);
        return format!("the feet span {feet} m and the deck only {deck} m; raise boat.length");
    }
    if let Some(cause) = weak_engine(config).or_else(|| weak_steering(config)) {
        return cause;
    }
    if mostly(&|end| end.outcome == Outcome::TimedOut) {
        return match config.world.gravity {
            0.0 => "there is no gravity to bring the rocket down; raise world.gravity".into(),
            _ => format!("time runs out after {time_limit} s; raise world.time_limit"),
        };
    }
    if mostly(&|end| is_past_stopping(config, end.seed)) {
        return "it starts too low and fast to stop; raise start.y or rocket.thrust".into();
    }
    if mostly(&|end| end.fuel_left == 0.0) {
        let delta_v = figure(Performance::of(config, rocket.fuel).delta_v, 0);
        return format!("the tank runs dry, with only {delta_v} m/s of delta-v; raise rocket.fuel");
    }
    commonest_ending(config, failures)
}

/// The causes that no better way to the deck would mend.
pub(super) fn whatever_the_way(config: &Config, failures: &[Verdict]) -> Option<String> {
    let starts_touching =
        |end: &Verdict| end.time <= TICK_S && ![Outcome::TimedOut, Outcome::Stranded].contains(&end.outcome);
    if failures.iter().all(starts_touching) {
        let keys =
            if config.start.on.is_some() { "make room round start.on" } else { "change start.x or start.y" };
        return Some(format!("the rocket starts touching something, or past an edge; {keys}"));
    }
    // A rocket on a deck can burn fuel until it is light enough, and a current may hold one up.
    let must_brake = config.start.on.is_none() && config.currents.is_empty();
    let is_stranded = failures.iter().all(|end| end.outcome == Outcome::Stranded && end.time <= TICK_S);
    weak_engine(config).filter(|_| must_brake || is_stranded)
}

fn count(failures: &[Verdict], test: &dyn Fn(&Verdict) -> bool) -> usize {
    failures.iter().filter(|end| test(end)).count()
}

fn weak_engine(config: &Config) -> Option<String> {
    let rocket = &config.rocket;
    if rocket.fuel == 0.0 {
        return Some("the tank is empty; raise rocket.fuel".into());
    }
    if rocket.ignitions == Some(0) {
        return Some("the engine may never be lit; raise rocket.ignitions".into());
    }
    let ratio = Performance::of(config, rocket.fuel).thrust_to_weight.filter(|&ratio| ratio <= 1.0)?;
    let rounded = libm::round(ratio * 100.0) / 100.0;
    Some(format!("thrust is {rounded} of weight; raise rocket.thrust"))
}

fn weak_steering(config: &Config) -> Option<String> {
    let rocket = &config.rocket;
    if rocket.steering == Steering::Tilt {
        return (rocket.turn_rate.min(rocket.turn_accel) == 0.0)
            .then(|| "the rocket cannot turn; raise rocket.turn_rate and rocket.turn_accel".into());
    }
    if rocket.side_thrust == 0.0 {
        return Some("the rocket cannot steer; raise rocket.side_thrust".into());
    }
    let top_airspeed = rocket.side_thrust / (rocket.dry_mass + rocket.fuel) / rocket.drag;
    let needed = config.wind.speed.abs() + config.boat.speed.abs() - config.landing.max_drift;
    (top_airspeed < needed).then(|| {
        format!(
            "the side thrusters make only {} m/s through the air, too little for wind.speed and boat.speed",
            figure(top_airspeed, 1)
        )
    })
}

/// Whether a full burn from the hand-over still comes down too fast, drag aside.
fn is_past_stopping(config: &Config, seed: u64) -> bool {
    let mut flight = Flight::new(config, seed);
    flight.skip_boost();
    let (approach, rocket) = (flight.approach(), &config.rocket);
    let braking = rocket.thrust / (rocket.dry_mass + rocket.fuel) - config.world.gravity;
    let (descent, safe) = (approach.descent.max(0.0), config.landing.max_descent);
    descent * descent - safe * safe > 2.0 * braking * approach.height
}

fn commonest_ending(config: &Config, failures: &[Verdict]) -> String {
    let outcome = |outcome| count(failures, &|end| end.outcome == outcome);
    let fault = |fault| count(failures, &|end| end.faults.contains(fault));
    let too_fast = match config.rocket.min_throttle {
        0.0 => "touch down too fast; see landing.max_descent, rocket.thrust and sea.wave_height",
        _ => "touch down too fast; see landing.max_descent, rocket.min_throttle and rocket.ignitions",
    };
    let endings = [
        (outcome(Outcome::TimedOut), "run out of time; see world.time_limit"),
        (outcome(Outcome::OutOfBounds), "leave the world; see world.width, wind.speed and start.vx"),
        (outcome(Outcome::HitGround), "hit the ground; see the terrain, and where the boat is"),
        (outcome(Outcome::HitWater), "miss the boat; see boat.length, boat.speed and the wind"),
        (fault(Fault::OffEdge), "put a foot off the deck; see boat.length"),
        (fault(Fault::Tilted), "lean too far on the deck; see landing.max_tilt and sea.wave_height"),
        (fault(Fault::Sideways), "drift too fast over the deck; see landing.max_drift and wind.gusts"),
        (fault(Fault::TooFast), too_fast),
    ];
    let (most, ending) = endings.into_iter().max_by_key(|&(times, _)| times).unwrap_or_default();
    format!("{most} of {} failed flights {ending}", failures.len())
}
