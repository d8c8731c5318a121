//! Finds fair seeds, which are those that the game itself can land, and sets the par fuel from that landing.

use crate::budget::Budget;
use crate::config::{Config, Steering};
use crate::flight::{Flight, work};
use crate::pilot::planner::Plan;
use crate::pilot::{Autopilot, Landing};

/// Par is the landing's fuel plus this fraction, to allow for a human pilot. Steering by tilt costs a person more
/// fuel than thrusters do.
const THRUSTERS_ALLOWANCE: f64 = 0.3;
const TILT_ALLOWANCE: f64 = 0.6;
/// The allowance is at most this fraction of the fuel that was left, which matters with a small tank.
const MAX_OF_RESERVE: f64 = 0.5;
/// The autopilot tries up to this many seeds, so that an unplayable config does not hold the game up.
const AUTOPILOT_SEEDS: u64 = 16;
/// It tries no more once its flights have taken this much work.
const AUTOPILOT_WORK: u64 = 10_000_000;
/// The racer then tries up to this many, and no more once it has done this much work.
const RACER_SEEDS: u64 = 3;
const RACER_WORK: u64 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FairSeed {
    pub seed: u64,
    /// The par, in kg. `None` if none of the seeds that were tried was landed; `seed` is then the first one.
    pub par_fuel: Option<f64>,
}

/// The first seed, counting up from `first`, that the autopilot lands, or else the first that the racer lands.
pub(crate) fn pick_fair(config: &Config, first: u64, budget: &Budget) -> FairSeed {
    let among = |seeds: u64, enough: u64, land: fn(&Flight, &Budget) -> Option<Landing>| {
        let budget = budget.part(work::WHOLE_FLIGHT);
        let seeds = (0..seeds).map(|tried| first.wrapping_add(tried));
        seeds.take_while(|_| budget.spent() < enough && !budget.is_spent()).find_map(|seed| {
            budget.spend(work::of_world(config));
            let landing = land(&Flight::new(config, seed), &budget)?;
            Some(FairSeed { seed, par_fuel: Some(par_for(config, &landing.plan)) })
        })
    };
    among(AUTOPILOT_SEEDS, AUTOPILOT_WORK, |flight, budget| {
        Landing::by_autopilot(flight, Autopilot::new(flight), budget)
    })
    .or_else(|| among(RACER_SEEDS, RACER_WORK, Landing::by_racer))
    .unwrap_or(FairSeed { seed: first, par_fuel: None })
}

/// The par of exactly this seed, in whole kg. `None` if no landing is found.
pub(crate) fn par_fuel(config: &Config, seed: u64, budget: &Budget) -> Option<f64> {
    Landing::find(&Flight::new(config, seed), budget).map(|landing| par_for(config, &landing.plan))
}

/// The par that a landing sets. On a route the par covers every leg, so it may be more than a tank holds.
pub(crate) fn par_for(config: &Config, landing: &Plan) -> f64 {
    let fraction = match config.rocket.steering {
        Steering::Thrusters => THRUSTERS_ALLOWANCE,
        Steering::Tilt => TILT_ALLOWANCE,
    };
    let used = landing.verdict().fuel_used;
    libm::ceil(used + (fraction * used).min(MAX_OF_RESERVE * landing.fuel_at_touchdown()))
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
    fn a_flight_that_the_autopilot_cannot_make_has_a_par() {
        let ring = Config::default()
            .with(["gates=[{x=600,y=400,radius=40}]", "landing.route=['gate-1','boat']"])
            .unwrap();
        let pick = pick_fair(&ring, 3, &Budget::unlimited());
        assert!(pick.seed == 3 && pick.par_fuel.is_some_and(|par| par < ring.rocket.fuel), "{pick:?}");
    }

    #[test]
    fn par_covers_a_whole_route_and_the_fuel_taken_on_the_way() {
        let pick = pick_fair(&route(&["rocket.fuel=1000"]), 3, &Budget::unlimited());
        assert!(pick.seed == 3 && pick.par_fuel.is_some_and(|par| par > 1000.0 && par < 1300.0), "{pick:?}");
    }

    #[test]
    #[ignore = "long sweep"]
    fn sweep_a_route_with_fuel_for_only_its_first_leg_has_no_par() {
        assert_eq!(
            pick_fair(&route(&["rocket.fuel=450"]), 3, &Budget::unlimited()),
            FairSeed { seed: 3, par_fuel: None }
        );
    }
}
