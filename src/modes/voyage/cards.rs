//! The cards that a player chooses the next leg from.

use serde::{Deserialize, Serialize};

use super::craft::{Upgrade, Upgrades};
use super::site::Site;
use crate::config::Config;
use crate::physics::lerp;

/// A leg that burns more than this fraction of the fuel is tight.
const COMFORTABLE_FRACTION: f64 = 0.75;
/// The fraction of `most_earned` that the worst safe landing earns.
const LEAST_EARNED: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Risk {
    Low,
    Medium,
    High,
}

impl Risk {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];
}

/// What landing a card's leg gives, besides the fuel and the points of any landing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reward {
    /// kg.
    Fuel(u32),
    Points(u32),
    Upgrade {
        part: Upgrade,
        levels: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    pub site: Site,
    pub risk: Risk,
    pub reward: Reward,
    /// What the autopilot burnt on it, kg.
    pub fuel_needed: u32,
    /// What a perfect landing earns, kg.
    pub most_earned: u32,
}

/// A card with the flight that was proved for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Offer {
    pub card: Card,
    pub config: Config,
}

impl Reward {
    pub fn fitted_to(self, craft: Upgrades) -> Upgrades {
        if let Self::Upgrade { part, levels } = self { craft.with(part, levels) } else { craft }
    }
}

impl Card {
    /// For a landing of a quality from 0 to 1, kg.
    pub fn fuel_earned(&self, quality: f64) -> u32 {
        libm::round(f64::from(self.most_earned) * lerp(LEAST_EARNED, 1.0, quality)) as u32
    }

    /// Whether so much fuel leaves little to spare.
    pub fn is_tight(&self, fuel: f64) -> bool {
        f64::from(self.fuel_needed) > COMFORTABLE_FRACTION * fuel
    }
}
