//! Proofs that nobody can land a config. Each bound gives the pilot every benefit of the doubt.

mod decks;
mod enclosure;
mod fall;
mod kinds;
mod limits;
mod reach;

use crate::budget::Budget;
use crate::config::Config;
use crate::flight::collision::is_simulation_over;
use crate::flight::{Controls, Flight, Outcome, work};
use enclosure::Enclosures;
pub(crate) use kinds::Proof;
pub(super) use kinds::{GoalDeck, NoBrakes};
use limits::Limits;

/// The most [work](crate::flight::work) for the proofs of one config.
pub(super) const MOST_WORK: u64 = 200_000_000;

/// The proof for the first seed, if each of these seeds has one within the budget.
pub(super) fn find(config: &Config, seeds: impl Iterator<Item = u64>, budget: &Budget) -> Option<Proof> {
    // The bounds allow for the whole of the spread, so they start from its middle.
    let spreads =
        [("start.spread=0", config.start.spread), ("start.speed_spread=0", config.start.speed_spread)];
    let centred =
        config.with(spreads.iter().filter(|(_, most)| most.is_some()).map(|(pair, _)| pair)).ok()?;
    let (mut first, mut enclosures) = (None, Enclosures::default());
    for seed in seeds {
        budget.spend(work::of_world(config));
        let mut start = Flight::new(&centred, seed);
        start.skip_boost();
        let limits = Limits::of(&start, config, budget);
        let proof = decks::narrow_deck(&limits)
            .or_else(|| decks::stuck_at_the_start(&start))
            .or_else(|| decks::heavy_stop(start.world()))
            .or_else(|| {
                starts_touching(&start, budget).filter(|_| limits.spread == 0.0 && limits.speed_spread == 0.0)
            })
            .or_else(|| fall::too_fast(&limits))
            .or_else(|| reach::out_of_reach(&limits))
            .or_else(|| enclosures.sealed_off(&limits));
        first.get_or_insert(proof.filter(|_| !budget.is_spent())?);
    }
    first
}

fn starts_touching(start: &Flight, budget: &Budget) -> Option<Proof> {
    let fails_at_once = |controls| {
        let mut flight = start.clone();
        flight.step(controls);
        budget.spend(flight.contact_work());
        flight.verdict().is_some_and(|verdict| verdict.outcome != Outcome::Landed)
    };
    let (x, y) = (start.rocket().x, start.rocket().y);
    (is_simulation_over(&start.scene())
        && [Controls::NONE, Controls::new(1.0, 0.0)].into_iter().all(fails_at_once))
    .then_some(Proof::StartsTouching { x, y })
}
