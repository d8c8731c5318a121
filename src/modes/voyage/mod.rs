//! A voyage is leg after leg on one tank, until the third crash or the end of the fuel. `docs/playing/voyage.md` has
//! the rules.

mod cards;
mod craft;
mod deal;
mod run;
mod site;
#[cfg(test)]
pub(crate) mod tests;
mod worlds;

use serde::{Deserialize, Serialize};

pub(crate) use cards::{Card, Offer, Reward, Risk};
pub(crate) use craft::{CraftState, HULL_M_S, Upgrade, Upgrades};
pub(crate) use run::flown_by;
pub(crate) use site::{Destination, Site};

use crate::flight::{Flight, Outcome, PART_POINTS};
use crate::pilot::Recording;

/// The number of crashes that ends a voyage.
pub(crate) const LIVES: u32 = 3;
/// The fuel at the start of a voyage, in kg. It is less than the tank holds, so that a first reward of fuel is not
/// wasted.
pub(crate) const FIRST_FUEL_KG: f64 = 550.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Voyage {
    pub seed: u64,
    /// The fuel in the tank between legs and at the start of each try, in kg.
    pub fuel: f64,
    /// The knocks that the hull has taken on the legs that were landed, in m/s. Version 1 of the file has none.
    #[serde(default)]
    pub dents: f64,
    /// The legs that were landed, in order.
    pub legs: Vec<Leg>,
    pub stage: VoyageStage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum VoyageStage {
    Choosing,
    Flying(Box<Underway>),
    Over {
        ending: VoyageEnding,
        /// The leg that was begun and not landed.
        lost: Option<Lost>,
    },
}

/// The leg that has been chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Underway {
    pub offer: Offer,
    pub crashes: u32,
    /// The controls of this try so far.
    pub inputs: Recording,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum VoyageEnding {
    Crashes,
    OutOfFuel,
    /// The player ended it.
    Retired,
}

/// A leg that was begun but never landed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lost {
    pub card: Card,
    pub crashes: u32,
}

/// A leg that was landed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Leg {
    pub card: Card,
    /// The number of crashes on this leg before the landing.
    pub crashes: u32,
    /// The flight's own score.
    pub score: u32,
    /// How soft and how central the landing was, from 0 to 1.
    pub quality: f64,
    /// The fuel left at touchdown, in kg.
    pub fuel_left: f64,
    /// The fuel that the landing earned, in kg. The tank may not have held it all.
    pub fuel_earned: u32,
    /// The fuel in the tank after the earnings and the reward were added, in kg.
    pub fuel_after: f64,
}

impl Leg {
    pub fn points(&self) -> u32 {
        self.score.saturating_add(if let Reward::Points(points) = self.card.reward { points } else { 0 })
    }
}

impl Underway {
    pub fn start(&self) -> Flight {
        Flight::new(&self.offer.config, self.offer.card.site.seed)
    }

    /// The current try, replayed as far as it has been flown.
    pub fn flight(&self) -> Flight {
        self.inputs.play(self.start(), self.inputs.ticks())
    }
}

impl Voyage {
    pub fn new(seed: u64) -> Self {
        Self { seed, fuel: FIRST_FUEL_KG, dents: 0.0, legs: Vec::new(), stage: VoyageStage::Choosing }
    }

    pub fn craft(&self) -> Upgrades {
        self.legs.iter().fold(Upgrades::default(), |craft, leg| leg.card.reward.fitted_to(craft))
    }

    pub fn craft_state(&self) -> CraftState {
        CraftState { upgrades: self.craft(), fuel: self.fuel, hull: HULL_M_S - self.dents }
    }

    pub fn score(&self) -> u32 {
        self.legs.iter().map(Leg::points).fold(0, u32::saturating_add)
    }

    /// The card of each leg that was begun, with the crashes on it.
    pub fn cards(&self) -> impl Iterator<Item = (&Card, u32)> {
        let last = match &self.stage {
            VoyageStage::Choosing => None,
            VoyageStage::Flying(underway) => Some((&underway.offer.card, underway.crashes)),
            VoyageStage::Over { lost, .. } => lost.as_ref().map(|lost| (&lost.card, lost.crashes)),
        };
        self.legs.iter().map(|leg| (&leg.card, leg.crashes)).chain(last)
    }

    pub fn lives(&self) -> u32 {
        self.cards().map(|(_, crashes)| crashes).fold(LIVES, u32::saturating_sub)
    }

    pub fn underway(&self) -> Option<&Underway> {
        if let VoyageStage::Flying(underway) = &self.stage { Some(underway) } else { None }
    }

    pub fn ending(&self) -> Option<VoyageEnding> {
        if let VoyageStage::Over { ending, .. } = self.stage { Some(ending) } else { None }
    }

    /// Whether no card has been taken yet.
    pub fn is_untouched(&self) -> bool {
        self.legs.is_empty() && self.stage == VoyageStage::Choosing
    }

    /// Takes one of the cards that [`Self::deal`] gave.
    pub fn choose(&mut self, offer: Offer) {
        if self.stage == VoyageStage::Choosing {
            self.stage =
                VoyageStage::Flying(Box::new(Underway { offer, crashes: 0, inputs: Recording::default() }));
        }
    }

    /// Stores the controls of the current try, so that it can be resumed.
    pub fn note_inputs(&mut self, inputs: &Recording) {
        if let VoyageStage::Flying(underway) = &mut self.stage {
            underway.inputs.clone_from(inputs);
        }
    }

    /// Applies the result of the current try, if it has ended. Every ending but a landing counts as a crash.
    pub fn settle(&mut self, flight: &Flight) {
        let (VoyageStage::Flying(underway), Some(verdict)) = (&self.stage, flight.verdict()) else { return };
        if verdict.outcome != Outcome::Landed {
            return self.crash();
        }
        let (card, points) = (underway.offer.card.clone(), flight.score());
        let quality = f64::from(points.softness + points.centring) / f64::from(2 * PART_POINTS);
        let fuel_earned = card.fuel_earned(quality);
        let (before, after) = (self.craft(), card.reward.fitted_to(self.craft()));
        let given = if let Reward::Fuel(kg) = card.reward { kg.into() } else { after.tank() - before.tank() };
        let fuel_left = verdict.fuel_left;
        self.fuel = libm::round(fuel_left + f64::from(fuel_earned) + given).min(after.tank());
        let is_mended = card.reward == Reward::Repair || after.has(Upgrade::Bumpers);
        let dents = self.dents + underway.offer.config.rocket.hull - flight.hull();
        self.dents = if is_mended { 0.0 } else { libm::round(dents).min(HULL_M_S) };
        let (crashes, score) = (underway.crashes, verdict.score);
        self.legs.push(Leg { card, crashes, score, quality, fuel_left, fuel_earned, fuel_after: self.fuel });
        self.stage = VoyageStage::Choosing;
    }

    fn crash(&mut self) {
        if let VoyageStage::Flying(underway) = &mut self.stage {
            underway.crashes += 1;
            underway.inputs = Recording::default();
        }
        if self.lives() == 0 {
            self.end(VoyageEnding::Crashes);
        }
    }

    pub fn end(&mut self, ending: VoyageEnding) {
        if self.ending().is_none() {
            let lost = self.underway().map(|leg| Lost { card: leg.offer.card.clone(), crashes: leg.crashes });
            self.stage = VoyageStage::Over { ending, lost };
        }
    }

    /// Validates a voyage in progress that was read from a file. The error says what is wrong with it.
    pub fn check(&self) -> Result<(), &'static str> {
        let is_fraction = |fraction: f64| (0.0..=1.0).contains(&fraction);
        let is_valid = |site: &Site| is_fraction(site.severity) && is_fraction(site.distance_share);
        if !is_fraction(self.fuel / self.craft().tank()) {
            Err("its fuel must be from 0 to what its tank holds")
        } else if !is_fraction(self.dents / HULL_M_S) {
            Err("its dents must be from 0 to what its hull can take")
        } else if self.lives() == 0 || self.ending().is_some() {
            Err("it is over")
        } else if !self.cards().all(|(card, _)| is_valid(&card.site)) {
            Err("a site's severity and distance_share must be from 0 to 1")
        } else {
            Ok(())
        }
    }
}
