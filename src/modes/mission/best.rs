//! Finds a mission's best flight: the quickest that the game's pilots can fly on keys for all three stars.

use rayon::prelude::*;

use super::Goals;
use crate::budget::Budget;
use crate::config::Config;
use crate::flight::{Flight, Outcome};
use crate::pilot::{self, Landing, PilotKind, racer};

/// The number of modelled players that try for the stars that the racer misses.
const PLAYERS: u64 = 400;

/// Returns the racer's landing if it earns all three stars. The racer cares for nothing but time, so if a star asks
/// for softness or thrift, the landing is that of the quickest modelled player who earns them all.
pub(crate) fn three_star_landing(config: &Config, seed: u64, goals: &Goals) -> Option<Landing> {
    let start = Flight::new(&aimed_at_the_stars(config)?, seed);
    let earns_all = |landing: &Landing| {
        let mut flight = Flight::new(config, seed);
        pilot::fly(&mut flight, &mut landing.plan.clone()).outcome == Outcome::Landed
            && goals.stars(&flight).count() == 3
    };
    let by_racer = racer::plan(&start, &racer::Options::default());
    by_racer.map(|plan| Landing { pilot: PilotKind::Racer, plan }).filter(earns_all).or_else(|| {
        let by_model = |player| Landing::by_model(&start, player, &Budget::unlimited());
        let landings: Vec<_> = (0..PLAYERS).into_par_iter().filter_map(by_model).filter(earns_all).collect();
        landings.into_iter().min_by(|a, b| a.plan.verdict().time.total_cmp(&b.plan.verdict().time))
    })
}

/// The pilots know nothing of stars, so this makes rules of what the stars ask: their deck and the gates off the route
/// join the route, and if they allow no bumps there is no hull. The same keys give the same landing in the real mission.
fn aimed_at_the_stars(config: &Config) -> Option<Config> {
    let stars = || [&config.mission.second_star, &config.mission.third_star].into_iter().flatten();
    let mut route = config.landing.route.clone();
    if route.is_empty() {
        route.extend(stars().find_map(|star| star.deck.clone()));
    }
    if stars().any(|star| star.min_gates.is_some()) {
        let deck = route.pop();
        let gates = config.gates.iter().map(|gate| gate.name.clone());
        let pickups: Vec<_> = gates.filter(|name| !route.contains(name)).collect();
        route.extend(pickups.into_iter().chain(deck));
    }
    let route = (!route.is_empty()).then(|| format!("landing.route={route:?}"));
    let hull = stars().any(|star| star.max_bumps == Some(0)).then(|| "rocket.hull=0".to_owned());
    config.with(route.into_iter().chain(hull)).ok()
}
