//! Runs a voyage with no player.

use std::convert::Infallible;

use super::{Offer, Underway, Voyage, VoyageEnding, VoyageStage};
use crate::budget::Budget;
use crate::flight::Flight;
use crate::pilot::{self, PilotKind, PlayerModel};

impl Voyage {
    /// Takes a card or flies one try. `pick` gives the index of the card, and `fly` flies to the verdict.
    pub fn advance<E>(
        &mut self,
        pick: impl FnOnce(&Self, &[Offer]) -> usize,
        fly: impl FnOnce(&Underway) -> Result<Flight, E>,
    ) -> Result<(), E> {
        match &self.stage {
            VoyageStage::Over { .. } => {}
            VoyageStage::Flying(underway) => self.settle(&fly(underway)?),
            VoyageStage::Choosing => match self.deal(&Budget::unlimited()) {
                offers if offers.is_empty() => self.end(VoyageEnding::OutOfFuel),
                mut offers => self.choose(offers.swap_remove(pick(self, &offers))),
            },
        }
        Ok(())
    }

    /// Advances the voyage until it ends.
    pub fn run<E>(
        mut self,
        mut pick: impl FnMut(&Self, &[Offer]) -> usize,
        mut fly: impl FnMut(&Underway) -> Result<Flight, E>,
    ) -> Result<Self, E> {
        while self.ending().is_none() {
            self.advance(&mut pick, &mut fly)?;
        }
        Ok(self)
    }
}

/// Returns a function that flies a try with a built-in pilot. The model player makes different mistakes on each try, as
/// a person does.
pub(crate) fn flown_by(kind: PilotKind) -> impl Fn(&Underway) -> Result<Flight, Infallible> + Copy {
    move |leg| {
        let mut flight = leg.flight();
        let number = flight.world().seed().wrapping_add(leg.crashes.into());
        let mut pilot = match kind {
            PilotKind::Model => Box::new(PlayerModel::numbered(&flight, number)),
            _ => kind.built_in(&flight).expect("only built-in pilots are asked for"),
        };
        pilot::fly(&mut flight, &mut *pilot);
        Ok(flight)
    }
}
