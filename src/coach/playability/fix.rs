//! Suggests a fix for a hard config: a change to one key that has been flown and seen to help.

use super::trial::Trial;
use crate::budget::Budget;
use crate::config::{Config, Steering};
use crate::flight::{Outcome, Verdict, work};

/// A change is tried on this many seeds, and helps if it at least halves the failures there.
const SEEDS: u32 = 40;
/// Long flights are tried on fewer seeds, but no fewer than this.
const FEWEST_SEEDS: u32 = 10;
/// With fewer failures than this on those seeds, halving them could be luck.
const MIN_FAILURES: u32 = 4;
/// A change is abandoned if this many flights fail before the first one lands.
const HOPELESS_AFTER: u32 = 5;
/// The work limit for testing one change.
const CHANGE_WORK: u64 = 20_000_000;
/// The work limit for testing all the changes.
pub(super) const TOTAL_WORK: u64 = 140_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SuggestedFix {
    /// The change as `key=value`, the form that `--set` takes.
    pub setting: String,
    pub landed: u32,
    pub flown: u32,
}

#[derive(Clone, Copy)]
enum Adjustment {
    Raise,
    Lower,
}

/// Finds the first change that helps the pilot of the `failing` trial.
pub(super) fn find(config: &Config, failing: &Trial, budget: &Budget) -> Option<SuggestedFix> {
    let affordable = u64::from(failing.flown()) * CHANGE_WORK / (2 * failing.work.max(1));
    let seeds = failing.flown().min(SEEDS).min((affordable as u32).max(FEWEST_SEEDS));
    let is_early = |seed: u64| seed.wrapping_sub(failing.first_seed) < seeds.into();
    let failures = failing.failures.iter().filter(|end| is_early(end.seed)).count() as u32;
    if failures < MIN_FAILURES || seeds < FEWEST_SEEDS {
        return None;
    }
    // A third of the budget is kept for another pilot.
    let (budget, mut settings) = (budget.part(TOTAL_WORK * 2 / 3), settings(config));
    let is_mostly = |ends_so: fn(&Verdict) -> bool| {
        2 * failing.failures.iter().filter(|end| ends_so(end)).count() > failing.failures.len()
    };
    for (is_likely, key) in [
        (is_mostly(|end| end.fuel_left == 0.0), "rocket.fuel"),
        (is_mostly(|end| end.outcome == Outcome::TimedOut), "world.time_limit"),
    ] {
        settings.sort_by_key(|setting| !(is_likely && setting.starts_with(key)));
    }
    for setting in settings.into_iter().take_while(|_| !budget.is_spent()) {
        budget.spend(work::of_config_check(config));
        let Ok(changed) = config.with([&setting]) else { continue };
        let should_continue = |trial: &Trial| {
            let failed = trial.failures.len() as u32;
            trial.flown() < seeds && 2 * failed <= failures && (trial.landed > 0 || failed < HOPELESS_AFTER)
        };
        let trial = Trial::fly(
            &changed,
            failing.pilot,
            failing.first_seed,
            &budget.part(CHANGE_WORK),
            should_continue,
        );
        if trial.flown() == seeds && 2 * trial.failures.len() as u32 <= failures {
            return Some(SuggestedFix { setting, landed: trial.landed, flown: seeds });
        }
    }
    None
}

/// The changes to try, in order. Small changes come before large ones, the rocket's own keys come before those of the
/// world, and the landing's limits come last.
fn settings(config: &Config) -> Vec<String> {
    let usual = Config::default();
    let tunable_keys = || tunable_keys(config).into_iter().zip(tunable_keys(&usual));
    let small = tunable_keys().filter_map(|((key, direction, value), _)| match direction {
        Adjustment::Raise => Some((key, value?, 2.0 * value?)),
        Adjustment::Lower => Some((key, value?, value? / 2.0)),
    });
    let large = tunable_keys().filter_map(|((key, direction, value), (.., usual))| match direction {
        Adjustment::Raise => Some((key, value?, (4.0 * value?).max(usual.unwrap_or(1.0)))),
        Adjustment::Lower => Some((key, value?, 0.0)),
    });
    let leans = config.rocket.steering == Steering::Tilt;
    let applies = |key: &str| match key {
        "rocket.turn_accel" | "rocket.turn_rate" | "landing.max_tilt" => leans,
        "rocket.side_thrust" => !leans,
        "boat.length" | "boat.speed" | "sea.wave_height" => config.has_boat(),
        _ => true,
    };
    // A harder landing is no cure, so a limit that is stricter than usual may be eased only as far as the usual one.
    let is_limit = |key: &str| key.starts_with("landing.");
    let eased =
        |(key, old, new): (&'static str, f64, f64)| match usual.get(key).and_then(|value| value.as_float()) {
            Some(usual) if is_limit(key) => (key, old, new.min(usual).max(old)),
            _ => (key, old, new),
        };
    let mut changes: Vec<_> =
        small.chain(large).map(eased).filter(|&(key, old, new)| old != new && applies(key)).collect();
    changes.sort_by_key(|&(key, ..)| is_limit(key));
    changes.into_iter().map(|(key, _, new)| format!("{key}={new}")).collect()
}

/// Each key that may be changed, the direction that makes landing easier, and the key's value if it has one.
fn tunable_keys(config: &Config) -> [(&'static str, Adjustment, Option<f64>); 21] {
    let (rocket, landing) = (&config.rocket, &config.landing);
    [
        ("rocket.turn_accel", Adjustment::Raise, Some(rocket.turn_accel)),
        ("rocket.turn_rate", Adjustment::Raise, Some(rocket.turn_rate)),
        ("rocket.side_thrust", Adjustment::Raise, Some(rocket.side_thrust)),
        ("rocket.thrust", Adjustment::Raise, Some(rocket.thrust)),
        ("rocket.fuel", Adjustment::Raise, Some(rocket.fuel)),
        ("rocket.ignitions", Adjustment::Raise, rocket.ignitions.map(f64::from)),
        ("rocket.min_throttle", Adjustment::Lower, Some(rocket.min_throttle)),
        ("world.time_limit", Adjustment::Raise, Some(config.world.time_limit)),
        ("boat.length", Adjustment::Raise, Some(config.boat.length)),
        ("wind.speed", Adjustment::Lower, Some(config.wind.speed)),
        ("wind.gusts", Adjustment::Lower, Some(config.wind.gusts)),
        ("sea.wave_height", Adjustment::Lower, Some(config.sea.wave_height)),
        ("boat.speed", Adjustment::Lower, Some(config.boat.speed)),
        ("start.vy", Adjustment::Lower, config.start.vy),
        ("start.vx", Adjustment::Lower, config.start.vx),
        ("start.y", Adjustment::Raise, config.start.y),
        ("landing.max_drift", Adjustment::Raise, Some(landing.max_drift)),
        ("landing.max_descent", Adjustment::Raise, Some(landing.max_descent)),
        ("landing.max_tilt", Adjustment::Raise, Some(landing.max_tilt)),
        ("rocket.width", Adjustment::Lower, Some(rocket.width)),
        ("world.gravity", Adjustment::Raise, Some(config.world.gravity).filter(|&gravity| gravity == 0.0)),
    ]
}
