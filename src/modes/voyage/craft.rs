//! The one craft of a voyage, and the lasting changes that cards make to it.

use serde::{Deserialize, Serialize};

/// The craft's width and also its height, in metres.
pub(super) const SIZE_M: f64 = 9.0;
const DRY_MASS_KG: f64 = 2000.0;
const TANK_KG: f64 = 650.0;
const EXHAUST_SPEED_M_S: f64 = 3300.0;
const MAX_DESCENT_M_S: f64 = 7.0;
const MAX_DRIFT_M_S: f64 = 5.5;
const MAX_TILT_DEG: f64 = 22.0;
/// Skids allow this much more drift, in m/s, and twice the tilt.
const SKIDS_M_S: f64 = 12.0;
/// The knocks that an undented hull can take, in m/s.
pub(crate) const HULL_M_S: f64 = 20.0;
/// No part that has levels is offered past this one.
const TOP_LEVEL: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Upgrade {
    /// The legs survive a harder touchdown, but weigh more.
    Legs,
    /// The tank holds more, the added capacity comes full, and landings earn more fuel.
    Tank,
    /// The engine gives more thrust, but uses more fuel.
    Engine,
    /// The engine uses less fuel, but gives less thrust.
    Nozzle,
    /// The craft turns more quickly, or is pushed harder by its side thrusters.
    Jets,
    /// The craft can slide onto a deck at speed, and need not be upright.
    Skids,
    /// The craft meets drag on every world, so it slows down by itself and goes where it points.
    AirBrakes,
    /// The craft stays upright, and is steered by side thrusters.
    Gyro,
    /// Fuel cans are caught from farther off, and hold more.
    Scoop,
    /// The hull is whole again after every leg, so walls can be used as brakes.
    Bumpers,
}

impl Upgrade {
    pub const ALL: [Self; 10] = [
        Self::Legs,
        Self::Tank,
        Self::Engine,
        Self::Nozzle,
        Self::Jets,
        Self::Skids,
        Self::AirBrakes,
        Self::Gyro,
        Self::Scoop,
        Self::Bumpers,
    ];

    /// Whether this changes how the craft is flown, and is either fitted or not. The other parts improve by levels.
    pub fn is_gadget(self) -> bool {
        !matches!(self, Self::Legs | Self::Tank | Self::Engine | Self::Nozzle | Self::Jets)
    }

    pub(super) fn top_level(self) -> u32 {
        if self.is_gadget() { 1 } else { TOP_LEVEL }
    }
}

/// The craft as it begins a leg.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CraftState {
    pub upgrades: Upgrades,
    /// The fuel in the tank, in kg.
    pub fuel: f64,
    /// The knocks that the hull can still take, in m/s.
    pub hull: f64,
}

impl CraftState {
    /// A craft with no upgrades and no dents.
    pub fn new(fuel: f64) -> Self {
        Self { upgrades: Upgrades::default(), fuel, hull: HULL_M_S }
    }
}

/// The level of each part, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Upgrades([u32; Upgrade::ALL.len()]);

impl Upgrades {
    pub fn level(self, part: Upgrade) -> u32 {
        self.0[part as usize]
    }

    pub fn has(self, part: Upgrade) -> bool {
        self.level(part) > 0
    }

    pub fn with(mut self, part: Upgrade, levels: u32) -> Self {
        self.0[part as usize] = self.level(part).saturating_add(levels).min(part.top_level());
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

    /// The power of the steering, relative to a craft with no upgrades.
    pub fn steering(self) -> f64 {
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
        MAX_DRIFT_M_S + self.by_level(Upgrade::Legs, 0.25) + self.by_level(Upgrade::Skids, SKIDS_M_S)
    }

    /// The largest safe angle to the deck, in degrees.
    pub fn max_tilt(self) -> f64 {
        MAX_TILT_DEG + self.by_level(Upgrade::Skids, MAX_TILT_DEG)
    }
}
