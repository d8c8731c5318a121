//! A trial of full thrust, with no steering, from one moment on.

use super::free_path::HORIZON_TICKS;
use super::probe::{FallState, Probe};
use crate::budget::Budget;
use crate::flight::{Controls, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BurnResult {
    /// It stops, or reaches the floor within the limit.
    Safe,
    /// It reaches the floor too fast, still burning.
    Late,
    /// The tank runs dry, and it reaches the floor too fast.
    Dry,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TrialBurn {
    pub lit: Probe,
    head: Probe,
}

impl TrialBurn {
    pub fn new(lit: Probe) -> Self {
        Self { lit, head: lit }
    }

    /// Burns until there is a result, or until the budget is spent. It can be called again to go on.
    pub fn run(&mut self, world: &World, budget: &Budget) -> Option<BurnResult> {
        // A local copy stays in registers.
        let (mut head, mut result) = (self.head, None);
        while result.is_none() && !budget.is_spent() {
            let fall = head.step_and_check(world, Controls::new(1.0, 0.0), budget).fall;
            let failure = if head.rocket.fuel > 0.0 { BurnResult::Late } else { BurnResult::Dry };
            result = match fall {
                FallState::Stopped => Some(BurnResult::Safe),
                FallState::Floor(descent) if descent <= world.config().landing.max_descent => {
                    Some(BurnResult::Safe)
                }
                FallState::Floor(_) => Some(failure),
                // A burn that is still falling at the horizon counts as a failure.
                FallState::Continues => (head.tick - self.lit.tick >= HORIZON_TICKS).then_some(failure),
            };
        }
        self.head = head;
        result
    }
}
