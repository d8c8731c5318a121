//! A trial of full thrust, with no steering, from one moment on.

use super::free_path::HORIZON_TICKS;
use super::probe::{Probe, Reading};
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
pub(super) struct Burn {
    pub lit: Probe,
    head: Probe,
}

impl Burn {
    pub fn new(lit: Probe) -> Self {
        Self { lit, head: lit }
    }

    /// Burns to the end.
    pub fn finish(mut self, world: &World) -> BurnResult {
        loop {
            if let Some(result) = self.extend(world, &mut 0) {
                return result;
            }
        }
    }

    /// Burns for one more tick. Gives the result once there is one.
    pub fn extend(&mut self, world: &World, work: &mut u32) -> Option<BurnResult> {
        let reading = self.head.sound(world, Controls::new(1.0, 0.0), work);
        let failure = if self.head.rocket.fuel > 0.0 { BurnResult::Late } else { BurnResult::Dry };
        match reading {
            Reading::Stopped => Some(BurnResult::Safe),
            Reading::Floor(descent) if descent <= world.config().landing.max_descent => {
                Some(BurnResult::Safe)
            }
            Reading::Floor(_) => Some(failure),
            // What is not seen to work is not promised.
            Reading::Falling => (self.head.tick - self.lit.tick >= HORIZON_TICKS).then_some(failure),
        }
    }
}
