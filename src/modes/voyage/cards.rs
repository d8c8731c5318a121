//! The cards that a player chooses the next leg from.

use serde::{Deserialize, Serialize};

use super::craft::{Upgrade, Upgrades};
use super::site::Site;
use crate::config::Config;
use crate::physics::lerp;

/// A leg is tight if it burns more than this fraction of the fuel in the tank.
const COMFORTABLE_FRACTION: f64 = 0.75;
/// The fraction of `most_earned` that the worst safe landing earns.
const MIN_EARNED: f64 = 0.35;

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
    /// Extra fuel, in kg.
    Fuel(u32),
    Points(u32),
    /// The hull is made whole.
    Repair,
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
    /// The fuel that the model of a player burnt on this leg, in kg.
    pub fuel_needed: u32,
    /// The fuel that a perfect landing earns, in kg.
    pub most_earned: u32,
}

/// A card together with the config of its leg, which the model of a player has landed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Offer {
    pub card: Card,
    pub config: Config,
}

impl Reward {
    /// The craft with this reward fitted, if the reward is an upgrade.
    pub fn fitted_to(self, craft: Upgrades) -> Upgrades {
        if let Self::Upgrade { part, levels } = self { craft.with(part, levels) } else { craft }
    }
}

impl Card {
    /// The fuel that a landing earns, in kg. `quality` is from 0 to 1.
    pub fn fuel_earned(&self, quality: f64) -> u32 {
        libm::round(f64::from(self.most_earned) * lerp(MIN_EARNED, 1.0, quality)) as u32
    }

    /// Whether `fuel` kg would leave little to spare on this leg.
    pub fn is_tight(&self, fuel: f64) -> bool {
        f64::from(self.fuel_needed) > COMFORTABLE_FRACTION * fuel
    }
}
