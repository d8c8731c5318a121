//! Proofs that nobody can land a config. Each bound gives the pilot every benefit of the doubt.

mod decks;
mod enclosure;
mod fall;
mod limits;
mod reach;

use crate::budget::Budget;
use crate::config::Config;
use crate::flight::collision::is_simulation_over;
use crate::flight::{Controls, Flight, Outcome, work};
use enclosure::Enclosures;
use limits::Limits;

/// The most [work](crate::flight::work) for the proofs of one config.
pub(super) const MAX_WORK: u64 = 200_000_000;

/// A reason why nobody can land a config. Lengths are in m, speeds in m/s, times in s and forces in N.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proof {
    NarrowDeck { goal: GoalDeck, feet: f64, width: f64 },
    CannotLeave { deck: String, why: NoBrakes },
    TooHeavy { deck: String, weight: f64, thrust: f64 },
    StartsTouching { x: f64, y: f64 },
    TooFast { why: NoBrakes, least: f64, limit: f64 },
    LeavesTheWorld { goal: GoalDeck, time: f64 },
    CannotSteer { goal: GoalDeck },
    NoGravity { goal: GoalDeck, time: f64 },
    OutOfTime { goal: GoalDeck, time: f64 },
    SealedOff { goal: GoalDeck, width: f64, height: f64 },
}

/// The deck that a proof is about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GoalDeck {
    Boat,
    Pad(String),
    /// There are several decks to choose from, and the proof holds for each.
    Any,
}

/// Why the engine is not enough.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NoBrakes {
    EmptyTank,
    NoIgnition,
    RunsDry { delta_v: f64 },
    WeakEngine { thrust_to_weight: f64 },
    TooLowAndFast,
}

/// Returns the proof for the first seed, but only if a proof is found for every seed within the budget.
pub(super) fn find(config: &Config, seeds: impl Iterator<Item = u64>, budget: &Budget) -> Option<Proof> {
    // Every proof supposes that the world stands still, that any hard touch is the end, and that only pads give fuel.
    if config.has_action() {
        return None;
    }
    // The bounds allow for the whole random spread of the start, so they are computed from its middle.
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
