//! The choices in `[look]`, and the materials of rocks. They change only what is drawn, and never the rules.

use serde::{Deserialize, Serialize};

/// The names of the skies, as a config spells them.
#[rustfmt::skip]
pub(crate) const SKY_NAMES: &[&str] = &[
    "dusk", "dawn", "day", "night", "storm", "titan",
    "moon", "moon-sunrise", "moon-earthlight", "moon-eclipse", "moon-far-side",
    "mars", "mars-dawn", "mars-sunset", "mars-night", "mars-storm",
    "europa", "europa-sunrise", "europa-glow", "europa-aurora", "europa-snow",
];

/// The place, the time of day and the weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// A low, golden sun under a crescent Earth.
    MoonSunrise,
    /// A blue night under a full Earth.
    MoonEarthlight,
    /// Copper light, as the Earth hides the sun.
    MoonEclipse,
    /// No Earth, and the whole Milky Way.
    MoonFarSide,
    /// A dusty sky over red mesas.
    Mars,
    /// A pink morning, with frost on the rocks.
    MarsDawn,
    /// The blue glow of a Martian sunset.
    MarsSunset,
    /// Stars and Phobos.
    MarsNight,
    /// A dust storm.
    MarsStorm,
    /// No air: blue ice under Jupiter.
    Europa,
    /// A small, golden sun beside a crescent Jupiter.
    EuropaSunrise,
    /// Violet darkness, lit from below by living water.
    EuropaGlow,
    /// Green curtains of light, in Jupiter's shadow.
    EuropaAurora,
    /// Frost that falls from a far geyser.
    EuropaSnow,
}

impl Sky {
    pub(crate) fn landscape(self) -> Landscape {
        use Sky::*;
        match self {
            Dusk | Dawn | Day | Night | Storm | Titan => Landscape::Coast,
            Moon | MoonSunrise | MoonEarthlight | MoonEclipse | MoonFarSide => Landscape::Moon,
            Mars | MarsDawn | MarsSunset | MarsNight | MarsStorm => Landscape::Mars,
            Europa | EuropaSunrise | EuropaGlow | EuropaAurora | EuropaSnow => Landscape::Ice,
        }
    }
}

/// The kind of place, which decides the scenery, the ground, and what exhaust and wreckage do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Landscape {
    Coast,
    Moon,
    Mars,
    Ice,
}

impl Landscape {
    pub fn has_air(self) -> bool {
        matches!(self, Self::Coast | Self::Mars)
    }
}

/// What a load is drawn as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum LoadLook {
    /// An orange ball with a light in it.
    #[default]
    Core,
    /// A glass lamp in a cage.
    Lamp,
    /// A lump of ore.
    Ore,
    /// A steel drum.
    Drum,
    /// A small probe with aerials.
    Probe,
}

/// What a rock is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RockMaterial {
    /// Bedded stone.
    Stone,
    /// Cracked blue ice.
    Ice,
    /// Riveted plates.
    Steel,
    /// Molten rock, which glows.
    Lava,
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
