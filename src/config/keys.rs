//! Every constant, declared once: its section, type, range and unit. The defaults are in `assets/config.toml`.

use serde::de::DeserializeOwned;
use serde::de::value::UnitDeserializer;
use serde::{Deserialize, Serialize};

use super::items::{CurrentConfig, PadConfig, RockConfig};
use super::kind::Kind;
use super::kind::list::{CURRENTS, PADS, ROCKS};
use super::limits::MAX_SIDE;
use super::look::{Craft, Sky, Vessel};
use super::quote::visible;
use super::star::StarConfig;

/// A key as files and `--set` spell it, and the values it takes.
#[derive(Debug)]
pub(super) struct Key {
    pub name: &'static str,
    pub kind: Kind,
}

fn typed<T: DeserializeOwned>(value: Option<toml::Value>) -> Option<T> {
    match value {
        Some(value) => value.try_into().ok(),
        None => T::deserialize(UnitDeserializer::<toml::de::Error>::new()).ok(),
    }
}

/// Declares the typed sections and the table of keys from one list, so that they cannot disagree.
macro_rules! constants {
    ($(
        $(#[$about:meta])* $section:ident: $Section:ident {
            $($(#[$meaning:meta])* $key:ident: $type:ty = $kind:expr,)*
        }
    )*) => {
        /// The values of a [`Config`](super::Config), section by section.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub struct Constants {
            /// The version of the config format.
            pub version: u32,
            $($(#[$about])* pub $section: $Section,)*
            /// Decks that do not move.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub pads: Vec<PadConfig>,
            /// Caves, arches, ledges and islands in the sky.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub rocks: Vec<RockConfig>,
            /// Geysers, downdraughts and dust devils.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub currents: Vec<CurrentConfig>,
        }

        $(
            $(#[$about])*
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            #[non_exhaustive]
            pub struct $Section {
                $($(#[$meaning])* pub $key: $type,)*
            }
        )*

        impl Constants {
            /// The value of a key such as `world.gravity`, unless it is left out.
            pub(crate) fn get(&self, name: &str) -> Option<toml::Value> {
                match name {
                    $($(concat!(stringify!($section), ".", stringify!($key)) => {
                        toml::Value::try_from(&self.$section.$key).ok()
                    })*)*
                    _ => None,
                }
            }

            /// Gives a key a value, or leaves it out. It checks only the type, and is `None` if that is wrong.
            pub(crate) fn set(&mut self, name: &str, value: Option<toml::Value>) -> Option<()> {
                match name {
                    $($(concat!(stringify!($section), ".", stringify!($key)) => {
                        self.$section.$key = typed(value)?;
                    })*)*
                    _ => return None,
                }
                Some(())
            }
        }

        pub(super) const KEYS: &[Key] = &[
            Key { name: "version", kind: Kind::Version },
            $($(Key { name: concat!(stringify!($section), ".", stringify!($key)), kind: $kind },)*)*
            Key { name: "pads", kind: Kind::List(&PADS) },
            Key { name: "rocks", kind: Kind::List(&ROCKS) },
            Key { name: "currents", kind: Kind::List(&CURRENTS) },
        ];
    };
}

constants! {
    /// The size of the world and what holds everywhere in it.
    world: WorldConfig {
        /// Columns of one metre, from edge to edge.
        width: u32 = Kind::whole(10.0, MAX_SIDE, "m"),
        /// The sky that the wide view shows, m.
        height: f64 = Kind::number(10.0, MAX_SIDE, "m"),
        /// m/s².
        gravity: f64 = Kind::number(0.0, 300.0, "m/s²"),
        /// The longest landing phase, s.
        time_limit: f64 = Kind::number(0.001, 3600.0, "s"),
    }
    /// The ground, generated from the seed or given.
    terrain: TerrainConfig {
        /// Water covers every column whose ground is below this, m.
        water_level: f64 = Kind::number(0.0, MAX_SIDE, "m"),
        /// The fraction of the width that generated land takes.
        land_share: f64 = Kind::number(0.0, 1.0, ""),
        /// The generated pad's height above the water, m.
        land_height: f64 = Kind::number(0.0, 10_000.0, "m"),
        /// 0 for a plateau, 1 for crags.
        roughness: f64 = Kind::number(0.0, 1.0, ""),
        /// The shape of generated land. Left out, a coast.
        #[serde(skip_serializing_if = "Option::is_none")]
        style: Option<TerrainStyle> = Kind::Choice(&["coast", "craters", "mesas", "ridges"]),
        /// The ground's height in each column, m.
        #[serde(skip_serializing_if = "Option::is_none")]
        heights: Option<Vec<f64>> = Kind::Heights,
        /// `[x, height]` points that straight slopes join, m.
        #[serde(skip_serializing_if = "Option::is_none")]
        points: Option<Vec<[f64; 2]>> = Kind::Points,
    }
    /// The swell.
    sea: SeaConfig {
        /// From trough to crest, m.
        wave_height: f64 = Kind::number(0.0, 100.0, "m"),
        /// From crest to crest, s.
        wave_period: f64 = Kind::number(1.0, 120.0, "s"),
    }
    /// The air's own motion.
    wind: WindConfig {
        /// Positive blows to the right, m/s.
        speed: f64 = Kind::number(-200.0, 200.0, "m/s"),
        /// The most that a gust adds or takes away, m/s.
        gusts: f64 = Kind::number(0.0, 200.0, "m/s"),
    }
    /// The boat to land on.
    boat: BoatConfig {
        /// Whether there is one. Left out, there is.
        #[serde(skip_serializing_if = "Option::is_none")]
        present: Option<bool> = Kind::Flag,
        /// m.
        length: f64 = Kind::number(1.0, MAX_SIDE, "m"),
        /// Above the water, m.
        deck_height: f64 = Kind::number(0.0, 1000.0, "m"),
        /// m/s; with `x`, its sign is the first heading.
        speed: f64 = Kind::number(-100.0, 100.0, "m/s"),
        /// Its centre at the start, m.
        #[serde(skip_serializing_if = "Option::is_none")]
        x: Option<f64> = Kind::number(0.0, MAX_SIDE, "m"),
    }
    /// The rocket.
    rocket: RocketConfig {
        /// Across the feet, m.
        width: f64 = Kind::number(1.0, 1000.0, "m"),
        /// m.
        height: f64 = Kind::number(1.0, 1000.0, "m"),
        /// kg.
        dry_mass: f64 = Kind::number(1.0, 1e8, "kg"),
        /// At the hand-over, kg.
        fuel: f64 = Kind::number(0.0, 1e8, "kg"),
        /// At full throttle, N.
        thrust: f64 = Kind::number(0.0, 1e10, "N"),
        /// At full steering, N.
        side_thrust: f64 = Kind::number(0.0, 1e10, "N"),
        /// Newtons for each kilogram burnt per second, m/s.
        exhaust_speed: f64 = Kind::number(1.0, 1e6, "m/s"),
        /// The least fraction of its thrust that a lit engine gives.
        min_throttle: f64 = Kind::number(0.0, 1.0, ""),
        /// How often the engine may be lit, if there is a limit.
        #[serde(skip_serializing_if = "Option::is_none")]
        ignitions: Option<u32> = Kind::whole(0.0, 1e6, ""),
        /// The spin that full tilt steering asks for, °/s.
        turn_rate: f64 = Kind::number(0.0, 3600.0, "°/s"),
        /// °/s².
        turn_accel: f64 = Kind::number(0.0, 100_000.0, "°/s²"),
        /// The rate k at which airspeed decays, as v·e^(-kt), 1/s.
        drag: f64 = Kind::number(0.0, 100.0, "1/s"),
        /// How it moves sideways.
        steering: Steering = Kind::Choice(&["thrusters", "tilt"]),
    }
    /// The limits of a safe landing. A value exactly at its limit is safe.
    landing: LandingConfig {
        /// m/s.
        max_descent: f64 = Kind::number(0.0, 1000.0, "m/s"),
        /// m/s.
        max_drift: f64 = Kind::number(0.0, 1000.0, "m/s"),
        /// Degrees.
        max_tilt: f64 = Kind::number(0.0, 180.0, "°"),
        /// The names of the decks to stop at, in order. With none, any deck ends the flight.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        route: Vec<String> = Kind::Route,
    }
    /// Where the landing phase starts. Any value here leaves the boost out.
    start: StartConfig {
        /// m.
        #[serde(skip_serializing_if = "Option::is_none")]
        x: Option<f64> = Kind::number(-MAX_SIDE, 2.0 * MAX_SIDE, "m"),
        /// m.
        #[serde(skip_serializing_if = "Option::is_none")]
        y: Option<f64> = Kind::number(-MAX_SIDE, 10.0 * MAX_SIDE, "m"),
        /// m/s.
        #[serde(skip_serializing_if = "Option::is_none")]
        vx: Option<f64> = Kind::number(-1000.0, 1000.0, "m/s"),
        /// m/s.
        #[serde(skip_serializing_if = "Option::is_none")]
        vy: Option<f64> = Kind::number(-1000.0, 1000.0, "m/s"),
        /// Degrees; only tilt steering can lean.
        #[serde(skip_serializing_if = "Option::is_none")]
        tilt: Option<f64> = Kind::number(-360.0, 360.0, "°"),
        /// The most that the seed moves the start on each axis, m.
        #[serde(skip_serializing_if = "Option::is_none")]
        spread: Option<f64> = Kind::number(0.0, MAX_SIDE, "m"),
        /// The most that the seed changes its velocity on each axis, m/s.
        #[serde(skip_serializing_if = "Option::is_none")]
        speed_spread: Option<f64> = Kind::number(0.0, 1000.0, "m/s"),
        /// The name of the deck to stand on, in place of a start in mid-air.
        #[serde(skip_serializing_if = "Option::is_none")]
        on: Option<String> = Kind::Name,
    }
    /// The cannon game. Its ball flies in feet; its boat is in metres, like the rocket's.
    cannon: CannonConfig {
        /// ft/s².
        gravity: f64 = Kind::number(5.0, 100.0, "ft/s²"),
        /// The rate k at which a ball's speed decays in thick air, as v·e^(-kt), 1/s.
        drag: f64 = Kind::number(0.01, 0.5, "1/s"),
        /// The slowest shot, ft/s.
        min_speed: f64 = Kind::number(1.0, 1000.0, "ft/s"),
        /// The fastest shot, ft/s.
        max_speed: f64 = Kind::number(1.0, 1000.0, "ft/s"),
        /// What one press of a key changes the speed by, ft/s.
        speed_step: f64 = Kind::number(0.1, 5.0, "ft/s"),
        /// What one press of a key changes the angle by, degrees.
        angle_step: f64 = Kind::number(0.1, 2.0, "°"),
        /// In each round.
        shots: u32 = Kind::whole(1.0, 20.0, ""),
        /// The target, m.
        boat_length: f64 = Kind::number(20.0, 80.0, "m"),
        /// The target under full sail, m/s.
        boat_speed: f64 = Kind::number(0.0, 15.0, "m/s"),
    }
    /// What is only shown.
    look: LookConfig {
        /// The time of day and the weather.
        sky: Sky = Kind::Choice(&["dusk", "dawn", "day", "night", "storm", "titan", "moon", "mars", "europa"]),
        /// What the rocket is drawn as. Left out, a booster.
        #[serde(skip_serializing_if = "Option::is_none")]
        craft: Option<Craft> = Kind::Choice(&["booster", "lander", "hauler", "hopper", "ship"]),
        /// What the boat is drawn as. Left out, a barge.
        #[serde(skip_serializing_if = "Option::is_none")]
        vessel: Option<Vessel> = Kind::Choice(&["barge", "freighter", "submarine"]),
    }
    /// How a mission presents itself, and what its stars need.
    mission: MissionConfig {
        /// Its title.
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String> = Kind::Text { most: 40 },
        /// One line on its lesson.
        #[serde(skip_serializing_if = "Option::is_none")]
        briefing: Option<String> = Kind::Text { most: 200 },
        /// The flight that the campaign screen gives everyone.
        #[serde(skip_serializing_if = "Option::is_none")]
        seed: Option<u64> = Kind::Seed,
        /// What the second star needs, in place of a soft landing in the middle.
        #[serde(skip_serializing_if = "Option::is_none")]
        second_star: Option<StarConfig> = Kind::Star,
        /// What the third star needs, in place of a landing within par.
        #[serde(skip_serializing_if = "Option::is_none")]
        third_star: Option<StarConfig> = Kind::Star,
        /// Whether the beginner's hints show even after the player's first landing.
        #[serde(skip_serializing_if = "Option::is_none")]
        hints: Option<bool> = Kind::Flag,
        /// Its thumbnail is taken this many rocket heights above the deck; 0 is landed.
        #[serde(skip_serializing_if = "Option::is_none")]
        picture_height: Option<f64> = Kind::number(0.0, 100.0, "rocket heights"),
        /// Its thumbnail is taken this long after lift-off, in place of `picture_height`, s.
        #[serde(skip_serializing_if = "Option::is_none")]
        picture_time: Option<f64> = Kind::number(0.0, 60.0, "s"),
    }
}

impl MissionConfig {
    /// The name to show. A blank one counts as none.
    pub(crate) fn title(&self) -> Option<&str> {
        visible(self.name.as_deref()?)
    }
}

/// How the rocket moves sideways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Steering {
    /// It stays upright, and side thrusters push it.
    Thrusters,
    /// It leans, and the engine pushes along its axis.
    Tilt,
}

/// The shape of generated land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TerrainStyle {
    /// Hills and crags behind a cliff.
    #[default]
    Coast,
    /// Bowls of many sizes with raised rims, as on the Moon.
    Craters,
    /// Stepped tablelands over a plain, as on Mars.
    Mesas,
    /// Double ridges of ice, as on Europa.
    Ridges,
}
