//! The constants of the game, their layers and their limits.
//!
//! ```
//! use hoverslam::config::Config;
//!
//! let moon = Config::default().with(["world.gravity=1.62", "rocket.steering=tilt"])?;
//! assert_eq!(moon.world.gravity, 1.62);
//! assert!(Config::default().with(["world.gravity=-1"]).is_err());
//! # Ok::<(), hoverslam::config::ConfigError>(())
//! ```

mod changes;
mod conflict;
mod consistency;
mod declared;
#[cfg(feature = "cli")]
mod edit;
mod error;
mod idle_keys;
mod items;
mod keys;
mod kind;
mod layer;
mod limits;
mod look;
mod motion;
mod prop_check;
mod props;
mod quote;
mod rock_map;
mod route_check;
mod shoreline;
mod stack;
mod star;
mod suggest;
mod unchecked;
mod warnings;

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, de};

pub(crate) use changes::KEYS_LEFT_OUT_OF_REPLAYS;
pub(crate) use conflict::{ConfigConflict, ItemFault, LoadFault, PadFault};
pub(crate) use declared::{Declaration, Group, ValueForm};
#[cfg(feature = "cli")]
pub(crate) use edit::edit_toml;
pub use error::ConfigError;
pub(crate) use items::BOAT_NAME;
pub use items::{CurrentConfig, GateConfig, LoadConfig, PadConfig, RockConfig};
pub use keys::{
    BoatConfig, CannonConfig, Constants, LandingConfig, LookConfig, MissionConfig, RankedBy, RocketConfig,
    SeaConfig, StartConfig, Steering, TerrainConfig, TerrainStyle, WindConfig, WorldConfig,
};
pub use layer::Layer;
pub(crate) use layer::{check_toml_size, read_text};
pub(crate) use limits::{
    MAX_CURRENTS, MAX_GATES, MAX_LOADS, MAX_MOVERS, MAX_NAME_CHARACTERS, MAX_PADS, MAX_PROPS,
    MAX_ROCK_POINTS, MAX_ROCKS, MAX_SIDE, MAX_STOPS,
};
pub(crate) use look::Landscape;
#[cfg(test)]
pub(crate) use look::SKY_NAMES;
pub use look::{Craft, LoadLook, RockMaterial, Sky, Vessel};
pub use motion::Motion;
pub(crate) use props::USUAL_PEOPLE;
pub use props::{PropConfig, PropKind};
pub(crate) use quote::{shorten, visible};
pub(crate) use rock_map::RockMap;
pub use star::StarConfig;
pub(crate) use suggest::nearest;
pub(crate) use unchecked::InvalidConfig;
pub(crate) use warnings::Warning;

/// The commented defaults, as `config init` writes them.
pub(crate) const DEFAULTS: &str = include_str!("../../assets/config.toml");
const DEFAULTS_SOURCE: &str = "the defaults";

/// A whole, valid set of [`Constants`]. It cannot be changed, and is cheap to clone.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Config(Arc<ConfigData>);

#[derive(Serialize)]
#[serde(transparent)]
struct ConfigData {
    constants: Constants,
    /// The rock map is built when the first flight needs it.
    #[serde(skip)]
    rock_map: OnceLock<Arc<RockMap>>,
}

impl PartialEq for ConfigData {
    fn eq(&self, other: &Self) -> bool {
        self.constants == other.constants
    }
}

impl fmt::Debug for ConfigData {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.constants.fmt(out)
    }
}

impl Config {
    fn of(constants: Constants) -> Self {
        Self(Arc::new(ConfigData { constants, rock_map: OnceLock::new() }))
    }

    /// What makes one landing better than another.
    pub(crate) fn ranked_by(&self) -> RankedBy {
        self.mission.ranked_by.unwrap_or(RankedBy::Score)
    }

    /// This config with the assists' stronger hull, which takes twice the knocks and four hard landings more.
    #[cfg(feature = "window")]
    pub(crate) fn with_strong_hull(&self) -> Self {
        /// The least that the stronger hull adds, in m/s.
        const MIN_ADDED: f64 = 20.0;
        let mut constants = Constants::clone(self);
        let added = (4.0 * self.landing.max_descent).max(MIN_ADDED);
        constants.rocket.hull = (2.0 * self.rocket.hull + added).min(limits::MAX_HULL);
        Self::of(constants)
    }

    /// This config with each pad's `y` set to the given height, in order.
    pub(crate) fn with_pad_heights(&self, heights: impl IntoIterator<Item = f64>) -> Self {
        let mut constants = Constants::clone(self);
        constants.pads.iter_mut().zip(heights).for_each(|(pad, y)| pad.y = Some(y));
        Self::of(constants)
    }

    /// The index of this config's still rocks, or `None` if there are none.
    pub(crate) fn rock_map(&self) -> Option<Arc<RockMap>> {
        self.still_rocks()
            .next()
            .map(|_| self.0.rock_map.get_or_init(|| Arc::new(RockMap::new(self))).clone())
    }

    /// Lays each layer over the defaults and the layers before it.
    pub fn resolve(layers: impl IntoIterator<Item = Layer>) -> Result<Self, ConfigError> {
        stack::resolve(layers).map(Self::of)
    }

    /// This config with some `KEY=VALUE` pairs laid over it, as `--set` does.
    pub fn with(&self, pairs: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, ConfigError> {
        // This config's own values count as defaults, so that an error message blames only the new pairs.
        let mut layers = vec![Layer::from_table(DEFAULTS_SOURCE, &self.table())?];
        for pair in pairs {
            layers.push(Layer::set(pair.as_ref())?);
        }
        Self::resolve(layers)
    }

    /// The text of a config file that holds every value, and that loads as this same config.
    pub fn to_toml(&self) -> String {
        self.table().to_string()
    }
}

impl Constants {
    /// The larger side of the craft, in metres. Things that should suit any craft are sized by it.
    pub(crate) fn craft_size(&self) -> f64 {
        self.rocket.width.max(self.rocket.height)
    }

    fn table(&self) -> toml::Table {
        toml::Table::try_from(self).expect("numbers, words and lists all have a TOML form")
    }
}

impl Default for Config {
    fn default() -> Self {
        static DEFAULT: LazyLock<Config> =
            LazyLock::new(|| Config::resolve([]).expect("the embedded defaults are valid"));
        DEFAULT.clone()
    }
}

impl Deref for Config {
    type Target = Constants;

    fn deref(&self) -> &Constants {
        &self.0.constants
    }
}

/// A stored config passes the same checks as a typed one.
impl<'de> Deserialize<'de> for Config {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::resolve([Layer::deserialize(deserializer)?]).map_err(de::Error::custom)
    }
}
