//! The one craft of a voyage, and the lasting changes that cards make to it.

use serde::{Deserialize, Serialize};

/// The craft's width and also its height, in metres.
pub(super) const SIZE_M: f64 = 9.0;
const DRY_MASS_KG: f64 = 2000.0;
const TANK_KG: f64 = 650.0;
const EXHAUST_SPEED_M_S: f64 = 2800.0;
const MAX_DESCENT_M_S: f64 = 4.5;
const MAX_DRIFT_M_S: f64 = 3.0;
/// No part is offered past this level.
pub(super) const TOP_LEVEL: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Upgrade {
    /// The legs survive a harder touchdown, but weigh more.
    Legs,
    /// The tank holds more, the added capacity comes full, and landings earn more fuel.
    Tank,
    /// The engine gives more thrust, but uses more fuel.
    Engine,
    /// The engine uses less fuel, but gives less thrust.
    Nozzle,
    /// The side thrusters push harder.
    Jets,
}

impl Upgrade {
    pub const ALL: [Self; 5] = [Self::Legs, Self::Tank, Self::Engine, Self::Nozzle, Self::Jets];
}

/// The level of each part, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Upgrades([u32; Upgrade::ALL.len()]);

impl Upgrades {
    pub fn level(self, part: Upgrade) -> u32 {
        self.0[part as usize]
    }

    pub fn with(mut self, part: Upgrade, levels: u32) -> Self {
        self.0[part as usize] = self.level(part).saturating_add(levels).min(TOP_LEVEL);
        self
    }

    /// The total effect of a part that adds `step` with each level.
    fn by_level(self, part: Upgrade, step: f64) -> f64 {
        step * f64::from(self.level(part))
    }

    /// The tank's capacity, in kg.
    pub fn tank(self) -> f64 {
        TANK_KG + self.by_level(Upgrade::Tank, 40.0)
    }

    /// The fuel that a landing earns, relative to a craft with no upgrades.
    pub fn earnings(self) -> f64 {
        1.0 + self.by_level(Upgrade::Tank, 0.07)
    }

    /// The mass without fuel, in kg.
    pub fn dry_mass(self) -> f64 {
        DRY_MASS_KG + self.by_level(Upgrade::Legs, 15.0)
    }

    /// The engine's thrust, relative to a craft with no upgrades.
    pub fn thrust(self) -> f64 {
        1.0 + self.by_level(Upgrade::Engine, 0.12) - self.by_level(Upgrade::Nozzle, 0.03)
    }

    /// The side thrusters' force, relative to a craft with no upgrades.
    pub fn side_thrust(self) -> f64 {
        1.0 + self.by_level(Upgrade::Jets, 0.2)
    }

    /// The fuel that a given impulse takes, relative to a craft with no upgrades.
    pub fn thirst(self) -> f64 {
        1.0 + self.by_level(Upgrade::Engine, 0.02) - self.by_level(Upgrade::Nozzle, 0.07)
    }

    /// The exhaust speed, in m/s.
    pub fn exhaust_speed(self) -> f64 {
        EXHAUST_SPEED_M_S / self.thirst()
    }

    /// The fastest safe descent at touchdown, in m/s.
    pub fn max_descent(self) -> f64 {
        MAX_DESCENT_M_S + self.by_level(Upgrade::Legs, 0.5)
    }

    /// The fastest safe drift at touchdown, in m/s.
    pub fn max_drift(self) -> f64 {
        MAX_DRIFT_M_S + self.by_level(Upgrade::Legs, 0.25)
    }
}
