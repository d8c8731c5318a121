//! How a leg is flown to one deck.

use super::command::EngineCommand;
use super::estimate::StateEstimate;
use super::following::Follower;
use super::guidance::Guidance;
use crate::budget::Budget;
use crate::flight::DeckId;

/// The [work](crate::flight::work) of one plan along a course, and of one by the guidance for open air.
const FOLLOWING_WORK: u64 = 20;
const GUIDANCE_WORK: u64 = 60;

/// A course, or the guidance for open air, or the one and then the other.
#[derive(Clone, Debug)]
pub(super) struct Tactic {
    pub deck: DeckId,
    pub follower: Option<Follower>,
    pub guidance: Guidance,
    /// Whether the guidance takes over once the follower is over the deck.
    pub switches_over_deck: bool,
}

impl Tactic {
    pub fn plan(&mut self, estimate: &StateEstimate, budget: &Budget) -> EngineCommand {
        let estimate = &estimate.making_for(self.deck);
        self.follower.take_if(|follower| self.switches_over_deck && follower.is_over_deck);
        budget.spend(if self.follower.is_some() { FOLLOWING_WORK } else { GUIDANCE_WORK });
        match &mut self.follower {
            Some(follower) => follower.plan(estimate, budget),
            None => self.guidance.plan(estimate),
        }
    }
}
