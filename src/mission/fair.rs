//! Seeds that are proved to be landable, and the par fuel that the proof sets.

use crate::config::{Config, Steering};
use crate::flight::{Flight, Outcome, TICKS_PER_SECOND};
use crate::pilot::{self, Autopilot, CoursePilot};

/// Par is the autopilot's fuel and this share more, for human hands. Tilting costs them more than thrusters do.
const THRUSTERS_ALLOWANCE: f64 = 0.3;
const TILT_ALLOWANCE: f64 = 0.6;
/// In a tight tank, the allowance is at most this share of what the autopilot had left.
const MOST_OF_RESERVE: f64 = 0.5;
/// An unplayable config must not hold the game up: the search ends after so many seeds,
const MAX_SEEDS: u64 = 16;
/// or once they have taken this many ticks between them.
const MAX_TICKS: u32 = 600 * TICKS_PER_SECOND;
/// or once finding and rehearsing courses has taken this much [work](crate::flight::work).
const MAX_COURSE_WORK: u64 = 15_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FairSeed {
    pub seed: u64,
    /// `None` if the autopilot landed no seed that it tried; the seed is then the first.
    pub par_fuel: Option<f64>,
}

/// The first seed, counting up from `first`, that the autopilot lands.
pub(crate) fn pick_fair(config: &Config, first: u64) -> FairSeed {
    let (mut ticks, mut work) = (0, 0);
    for seed in (0..MAX_SEEDS).map(|tried| first.wrapping_add(tried)) {
        let mut flight = Flight::new(config, seed);
        let par_fuel = fly_for_par(&mut flight, &mut work);
        if par_fuel.is_some() {
            return FairSeed { seed, par_fuel };
        }
        ticks += flight.landing_tick();
        if ticks >= MAX_TICKS || work >= MAX_COURSE_WORK {
            break;
        }
    }
    FairSeed { seed: first, par_fuel: None }
}

/// The par of a seed that is flown as given, in whole kg, if the autopilot lands it.
pub(crate) fn par_fuel(config: &Config, seed: u64) -> Option<f64> {
    fly_for_par(&mut Flight::new(config, seed), &mut 0)
}

/// On a route it covers every leg, and so may be more than a tank holds.
fn fly_for_par(flight: &mut Flight, course_work: &mut u64) -> Option<f64> {
    flight.skip_boost();
    let mut autopilot = Autopilot::new(flight);
    let verdict = pilot::fly(flight, &mut autopilot);
    *course_work += autopilot.course_work();
    let share = match flight.config().rocket.steering {
        Steering::Thrusters => THRUSTERS_ALLOWANCE,
        Steering::Tilt => TILT_ALLOWANCE,
    };
    let allowance = (share * verdict.fuel_used).min(MOST_OF_RESERVE * verdict.fuel_left);
    (verdict.outcome == Outcome::Landed).then(|| libm::ceil(verdict.fuel_used + allowance))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Layer;

    fn route(pairs: &[&str]) -> Config {
        let layer = Layer::parse("a test", include_str!("../../examples/mars-route.toml")).unwrap();
        Config::resolve([layer]).unwrap().with(pairs).unwrap()
    }

    #[test]
    fn par_covers_a_whole_route_and_the_fuel_taken_on_the_way() {
        let pick = pick_fair(&route(&["rocket.fuel=1000"]), 3);
        assert!(pick.seed == 3 && pick.par_fuel.is_some_and(|par| par > 1000.0 && par < 1300.0), "{pick:?}");
    }

    #[test]
    fn a_route_with_fuel_for_only_its_first_leg_has_no_par() {
        assert_eq!(pick_fair(&route(&["rocket.fuel=450"]), 3), FairSeed { seed: 3, par_fuel: None });
    }
}
