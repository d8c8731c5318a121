//! Simulates a burn at full thrust, with no steering, to see whether it stops the fall in time.

use super::free_path::HORIZON_TICKS;
use super::probe::{FallState, Probe};
use crate::budget::Budget;
use crate::flight::{Controls, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BurnResult {
    /// The rocket stops falling, or reaches the floor within `landing.max_descent`.
    Safe,
    /// The rocket reaches the floor too fast, with fuel still in the tank.
    Late,
    /// The tank runs dry, and the rocket reaches the floor too fast.
    Dry,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TrialBurn {
    /// The rocket at the moment when the burn begins.
    pub lit: Probe,
    /// The rocket as far as the burn has been simulated.
    head: Probe,
}

impl TrialBurn {
    pub fn new(lit: Probe) -> Self {
        Self { lit, head: lit }
    }

    /// Simulates the burn until there is a result. Returns `None` if the budget is spent first; calling it again then
    /// resumes the burn.
    pub fn run(&mut self, world: &World, budget: &Budget) -> Option<BurnResult> {
        // Stepping a local copy is faster, because the compiler can keep it in registers.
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
