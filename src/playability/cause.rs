//! How most of a pilot's failed flights ended. It says what was seen, and guesses at no cure.

use super::trial::Trial;
use crate::flight::{Fault, Outcome, Verdict};

/// A clause, for a trial with failures.
pub(super) fn commonest_ending(trial: &Trial) -> String {
    let count = |test: &dyn Fn(&Verdict) -> bool| trial.failures.iter().filter(|end| test(end)).count();
    let outcome = |outcome| count(&|end| end.outcome == outcome);
    let fault = |fault| count(&|end| end.faults.contains(fault));
    // Of two that are as common, the later is named.
    let endings = [
        (outcome(Outcome::Stranded), "are stranded"),
        (outcome(Outcome::TimedOut), "run out of time"),
        (outcome(Outcome::OutOfBounds), "leave the world"),
        (outcome(Outcome::HitGround), "hit the ground or a rock"),
        (outcome(Outcome::HitWater), "come down in the water"),
        (fault(Fault::OffEdge), "put a foot off the deck"),
        (fault(Fault::Tilted), "lean past landing.max_tilt"),
        (fault(Fault::Sideways), "drift faster than landing.max_drift"),
        (fault(Fault::TooFast), "touch down faster than landing.max_descent"),
        (count(&|end| end.fuel_left == 0.0), "end with a dry tank"),
    ];
    let (most, ending) = endings.into_iter().max_by_key(|&(times, _)| times).unwrap_or_default();
    format!("{most} of {}'s {} failed flights {ending}", trial.pilot.name(), trial.failures.len())
}
