//! Finds fair seeds, which are those that the autopilot lands, and sets the par fuel from its flight.

use crate::budget::Budget;
use crate::config::{Config, Steering};
use crate::flight::{Flight, Outcome, TICKS_PER_SECOND, work};
use crate::pilot::{self, Autopilot};

/// Par is the autopilot's fuel plus this fraction, to allow for a human pilot. Steering by tilt costs a person more
/// fuel than thrusters do.
const THRUSTERS_ALLOWANCE: f64 = 0.3;
const TILT_ALLOWANCE: f64 = 0.6;
/// The allowance is at most this fraction of the fuel that the autopilot had left, which matters with a small tank.
const MAX_OF_RESERVE: f64 = 0.5;
/// The search for a fair seed ends after this many seeds, so that an unplayable config does not hold the game up.
const MAX_SEEDS: u64 = 16;
/// The search also ends once its flights have lasted this many ticks, or have taken this much work.
const MAX_TICKS: u32 = 600 * TICKS_PER_SECOND;
const MAX_WORK: u64 = 15_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FairSeed {
    pub seed: u64,
    /// The par, in kg. `None` if the autopilot landed none of the seeds that it tried; `seed` is then the first one.
    pub par_fuel: Option<f64>,
}

/// The first seed, counting up from `first`, that the autopilot lands.
pub(crate) fn pick_fair(config: &Config, first: u64, budget: &Budget) -> FairSeed {
    let (mut ticks, budget) = (0, budget.part(work::WHOLE_FLIGHT));
    for seed in (0..MAX_SEEDS).map(|tried| first.wrapping_add(tried)) {
        let mut flight = Flight::new(config, seed);
        let par_fuel = fly_for_par(&mut flight, &budget);
        if par_fuel.is_some() {
            return FairSeed { seed, par_fuel };
        }
        ticks += flight.landing_tick();
        if ticks >= MAX_TICKS || budget.spent() >= MAX_WORK || budget.is_spent() {
            break;
        }
    }
    FairSeed { seed: first, par_fuel: None }
}

/// The par of exactly this seed, in whole kg. `None` unless the autopilot lands it within the work limit for a flight.
pub(crate) fn par_fuel(config: &Config, seed: u64, budget: &Budget) -> Option<f64> {
    fly_for_par(&mut Flight::new(config, seed), &budget.part(work::WHOLE_FLIGHT))
}

/// Flies the autopilot and returns the par. On a route the par covers every leg, so it may be more than a tank holds.
fn fly_for_par(flight: &mut Flight, budget: &Budget) -> Option<f64> {
    flight.skip_boost();
    let verdict = pilot::fly_within(flight, &mut Autopilot::new(flight), budget)?;
    let fraction = match flight.config().rocket.steering {
        Steering::Thrusters => THRUSTERS_ALLOWANCE,
        Steering::Tilt => TILT_ALLOWANCE,
    };
    let allowance = (fraction * verdict.fuel_used).min(MAX_OF_RESERVE * flight.fuel_at_touchdown());
    (verdict.outcome == Outcome::Landed).then(|| libm::ceil(verdict.fuel_used + allowance))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Layer;

    fn route(pairs: &[&str]) -> Config {
        let layer = Layer::parse("a test", include_str!("../../../examples/mars-route.toml")).unwrap();
        Config::resolve([layer]).unwrap().with(pairs).unwrap()
    }

    #[test]
    fn par_covers_a_whole_route_and_the_fuel_taken_on_the_way() {
        let pick = pick_fair(&route(&["rocket.fuel=1000"]), 3, &Budget::unlimited());
        assert!(pick.seed == 3 && pick.par_fuel.is_some_and(|par| par > 1000.0 && par < 1300.0), "{pick:?}");
    }

    #[test]
    fn a_route_with_fuel_for_only_its_first_leg_has_no_par() {
        assert_eq!(
            pick_fair(&route(&["rocket.fuel=450"]), 3, &Budget::unlimited()),
            FairSeed { seed: 3, par_fuel: None }
        );
    }
}
