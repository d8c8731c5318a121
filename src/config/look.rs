//! The choices in `[look]`. They change only what is drawn, and never the rules.

use serde::{Deserialize, Serialize};

/// The time of day and the weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sky {
    /// A setting sun and the first stars.
    Dusk,
    /// A pale sunrise.
    Dawn,
    /// A clear blue morning.
    Day,
    /// Moon and stars.
    Night,
    /// Rain and lightning.
    Storm,
    /// Orange haze over a methane sea.
    Titan,
    /// No air: hard sunlight, stars and the Earth.
    Moon,
    /// A dusty sky over red mesas.
    Mars,
    /// No air: blue ice under Jupiter.
    Europa,
}

/// What the rocket is drawn as. Every craft fills the same outline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Craft {
    /// A tall first stage on folding legs.
    #[default]
    Booster,
    /// A lunar lander in gold foil.
    Lander,
    /// A broad cargo lander.
    Hauler,
    /// A small round cabin on long legs.
    Hopper,
    /// A steel ship with fins.
    Ship,
}

/// What the boat is drawn as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Vessel {
    /// A flat drone barge.
    #[default]
    Barge,
    /// A container ship.
    Freighter,
    /// A surfaced submarine.
    Submarine,
}
