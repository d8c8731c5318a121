//! Every constant, declared once: its section, type, range and unit. The defaults are in `assets/config.toml`.

use serde::de::DeserializeOwned;
use serde::de::value::UnitDeserializer;
use serde::{Deserialize, Serialize};

use super::items::{CurrentConfig, GateConfig, LoadConfig, PadConfig, RockConfig};
use super::kind::Kind;
use super::kind::list::{CURRENTS, GATES, LOADS, PADS, PROPS, ROCKS};
use super::limits::{MAX_HULL, MAX_SIDE};
use super::look::{Craft, SKY_NAMES, Sky, Vessel};
use super::props::PropConfig;
use super::quote::visible;
use super::star::StarConfig;

/// A key as files and `--set` spell it, and the values it takes.
#[derive(Debug)]
pub(super) struct Key {
    pub name: &'static str,
    pub kind: Kind,
}

/// Converts a value to a field's type. A missing value converts only if the field is optional.
fn typed<T: DeserializeOwned>(value: Option<toml::Value>) -> Option<T> {
    match value {
        Some(value) => value.try_into().ok(),
        None => T::deserialize(UnitDeserializer::<toml::de::Error>::new()).ok(),
    }
}

/// A key that is newer than the stored formats is left out while it is 0, so that stored hashes stay the same.
fn is_zero(number: &f64) -> bool {
    *number == 0.0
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
            /// Level decks, which may move.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub pads: Vec<PadConfig>,
            /// Caves, arches, ledges and islands in the sky.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub rocks: Vec<RockConfig>,
            /// Geysers, downdraughts and dust devils.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub currents: Vec<CurrentConfig>,
            /// Rings to fly through: checkpoints, pickups and switches.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub gates: Vec<GateConfig>,
            /// Balls to carry on a line.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub loads: Vec<LoadConfig>,
            /// People, machines, animals and signs, which are only drawn.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub props: Vec<PropConfig>,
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

            /// Sets a key, or clears it. Only the value's type is checked. Returns `None` for a wrong type or key.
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
            Key { name: "gates", kind: Kind::List(&GATES) },
            Key { name: "loads", kind: Kind::List(&LOADS) },
            Key { name: "props", kind: Kind::List(&PROPS) },
        ];
    };
}

constants! {
    /// The size of the world and what holds everywhere in it.
    world: WorldConfig {
        /// The width from edge to edge, as a number of one-metre columns.
        width: u32 = Kind::whole(10.0, MAX_SIDE, "m"),
        /// The height of the sky that the wide view shows, in metres.
        height: f64 = Kind::number(10.0, MAX_SIDE, "m"),
        /// The acceleration of gravity, in m/s².
        gravity: f64 = Kind::number(0.0, 300.0, "m/s²"),
        /// The longest that the landing phase may last, in seconds.
        time_limit: f64 = Kind::number(0.001, 3600.0, "s"),
    }
    /// The ground, generated from the seed or given.
    terrain: TerrainConfig {
        /// The height of the sea, in metres. Water covers every column whose ground is below this.
        water_level: f64 = Kind::number(0.0, MAX_SIDE, "m"),
        /// The fraction of the width that generated land takes.
        land_share: f64 = Kind::number(0.0, 1.0, ""),
        /// The height of generated land above the water at the launch pad, in metres.
        land_height: f64 = Kind::number(0.0, 10_000.0, "m"),
        /// How rough generated land is, from 0 for a plateau to 1 for crags.
        roughness: f64 = Kind::number(0.0, 1.0, ""),
        /// The shape of generated land. The default is a coast.
        #[serde(skip_serializing_if = "Option::is_none")]
        style: Option<TerrainStyle> = Kind::Choice(&["coast", "craters", "mesas", "ridges"]),
        /// The ground's height in each column, in metres.
        #[serde(skip_serializing_if = "Option::is_none")]
        heights: Option<Vec<f64>> = Kind::Heights,
        /// The ground as `[x, height]` points that are joined by straight slopes, in metres.
        #[serde(skip_serializing_if = "Option::is_none")]
        points: Option<Vec<[f64; 2]>> = Kind::Points,
    }
    /// The swell.
    sea: SeaConfig {
        /// The height of a wave from trough to crest, in metres.
        wave_height: f64 = Kind::number(0.0, 100.0, "m"),
        /// The time from one crest to the next, in seconds.
        wave_period: f64 = Kind::number(1.0, 120.0, "s"),
    }
    /// The wind, which is the same everywhere in the world.
    wind: WindConfig {
        /// The steady wind, in m/s. Positive blows to the right.
        speed: f64 = Kind::number(-200.0, 200.0, "m/s"),
        /// The most that a gust adds or takes away, in m/s.
        gusts: f64 = Kind::number(0.0, 200.0, "m/s"),
    }
    /// The boat to land on.
    boat: BoatConfig {
        /// Whether the world has a boat. By default it does.
        #[serde(skip_serializing_if = "Option::is_none")]
        present: Option<bool> = Kind::Flag,
        /// The deck's length, in metres.
        length: f64 = Kind::number(1.0, MAX_SIDE, "m"),
        /// The deck's height above the water, in metres.
        deck_height: f64 = Kind::number(0.0, 1000.0, "m"),
        /// The cruising speed, in m/s. If `x` is given, the sign is the direction in which the boat sets off.
        speed: f64 = Kind::number(-100.0, 100.0, "m/s"),
        /// The x of the boat's centre at the start, in metres. By default the seed chooses it.
        #[serde(skip_serializing_if = "Option::is_none")]
        x: Option<f64> = Kind::number(0.0, MAX_SIDE, "m"),
    }
    /// The rocket.
    rocket: RocketConfig {
        /// The width across the feet, in metres.
        width: f64 = Kind::number(1.0, 1000.0, "m"),
        /// The height from the feet to the top, in metres.
        height: f64 = Kind::number(1.0, 1000.0, "m"),
        /// The mass with no fuel or cargo, in kilograms.
        dry_mass: f64 = Kind::number(1.0, 1e8, "kg"),
        /// The fuel in the tank at the hand-over, in kilograms.
        fuel: f64 = Kind::number(0.0, 1e8, "kg"),
        /// The engine's force at full throttle, in newtons.
        thrust: f64 = Kind::number(0.0, 1e10, "N"),
        /// The thrusters' force at full steering, in newtons.
        side_thrust: f64 = Kind::number(0.0, 1e10, "N"),
        /// The exhaust speed, in m/s. It equals the newtons of thrust for each kilogram of fuel burnt per second.
        exhaust_speed: f64 = Kind::number(1.0, 1e6, "m/s"),
        /// The least fraction of its thrust that a lit engine gives.
        min_throttle: f64 = Kind::number(0.0, 1.0, ""),
        /// How many times the engine may be lit, if there is a limit.
        #[serde(skip_serializing_if = "Option::is_none")]
        ignitions: Option<u32> = Kind::whole(0.0, 1e6, ""),
        /// The spin that full tilt steering asks for, in degrees per second.
        turn_rate: f64 = Kind::number(0.0, 3600.0, "°/s"),
        /// How quickly tilt steering changes the spin, in °/s².
        turn_accel: f64 = Kind::number(0.0, 100_000.0, "°/s²"),
        /// The drag rate k, in 1/s. Airspeed decays as v·e^(-kt).
        drag: f64 = Kind::number(0.0, 100.0, "1/s"),
        /// How the rocket moves sideways.
        steering: Steering = Kind::Choice(&["thrusters", "tilt"]),
        /// The knocks that the rocket can take in one flight, as the sum of their speeds in m/s.
        #[serde(default, skip_serializing_if = "is_zero")]
        hull: f64 = Kind::number(0.0, MAX_HULL, "m/s"),
    }
    /// The limits of a safe landing. A value exactly at its limit is safe.
    landing: LandingConfig {
        /// The fastest safe speed towards the deck, in m/s.
        max_descent: f64 = Kind::number(0.0, 1000.0, "m/s"),
        /// The fastest safe speed along the deck, in m/s.
        max_drift: f64 = Kind::number(0.0, 1000.0, "m/s"),
        /// The largest safe angle to the deck, in degrees.
        max_tilt: f64 = Kind::number(0.0, 180.0, "°"),
        /// The names of the decks, gates and loads to reach, in order. With none, any deck ends the flight.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        route: Vec<String> = Kind::Route,
    }
    /// Where the landing phase starts. Setting any of these keys skips the boost.
    start: StartConfig {
        /// The x of the rocket's centre, in metres.
        #[serde(skip_serializing_if = "Option::is_none")]
        x: Option<f64> = Kind::number(-MAX_SIDE, 2.0 * MAX_SIDE, "m"),
        /// The height of the rocket's centre, in metres.
        #[serde(skip_serializing_if = "Option::is_none")]
        y: Option<f64> = Kind::number(-MAX_SIDE, 10.0 * MAX_SIDE, "m"),
        /// The rocket's velocity to the right, in m/s.
        #[serde(skip_serializing_if = "Option::is_none")]
        vx: Option<f64> = Kind::number(-1000.0, 1000.0, "m/s"),
        /// The rocket's upward velocity, in m/s.
        #[serde(skip_serializing_if = "Option::is_none")]
        vy: Option<f64> = Kind::number(-1000.0, 1000.0, "m/s"),
        /// The rocket's angle from upright, in degrees. It is used only with tilt steering.
        #[serde(skip_serializing_if = "Option::is_none")]
        tilt: Option<f64> = Kind::number(-360.0, 360.0, "°"),
        /// The most that the seed moves the start on each axis, in metres.
        #[serde(skip_serializing_if = "Option::is_none")]
        spread: Option<f64> = Kind::number(0.0, MAX_SIDE, "m"),
        /// The most that the seed changes the starting velocity on each axis, in m/s.
        #[serde(skip_serializing_if = "Option::is_none")]
        speed_spread: Option<f64> = Kind::number(0.0, 1000.0, "m/s"),
        /// The name of the deck to stand on, in place of a start in mid-air.
        #[serde(skip_serializing_if = "Option::is_none")]
        on: Option<String> = Kind::Name,
    }
    /// The cannon game. The ball's flight is measured in feet, and the boat in metres as in the rocket game.
    cannon: CannonConfig {
        /// The acceleration of gravity, in ft/s².
        gravity: f64 = Kind::number(5.0, 100.0, "ft/s²"),
        /// The drag rate k in thick air, in 1/s. A ball's speed decays as v·e^(-kt).
        drag: f64 = Kind::number(0.01, 0.5, "1/s"),
        /// The speed of the slowest shot, in ft/s.
        min_speed: f64 = Kind::number(1.0, 1000.0, "ft/s"),
        /// The speed of the fastest shot, in ft/s.
        max_speed: f64 = Kind::number(1.0, 1000.0, "ft/s"),
        /// How much one key press changes the speed, in ft/s.
        speed_step: f64 = Kind::number(0.1, 5.0, "ft/s"),
        /// How much one key press changes the angle, in degrees.
        angle_step: f64 = Kind::number(0.1, 2.0, "°"),
        /// The number of shots in each round.
        shots: u32 = Kind::whole(1.0, 20.0, ""),
        /// The length of the target boat, in metres.
        boat_length: f64 = Kind::number(20.0, 80.0, "m"),
        /// The speed of the target boat under full sail, in m/s.
        boat_speed: f64 = Kind::number(0.0, 15.0, "m/s"),
    }
    /// The game's appearance, which never affects a flight.
    look: LookConfig {
        /// The place, the time of day and the weather.
        sky: Sky = Kind::Choice(SKY_NAMES),
        /// What the rocket is drawn as. The default is a booster.
        #[serde(skip_serializing_if = "Option::is_none")]
        craft: Option<Craft> = Kind::Choice(&["booster", "lander", "hauler", "hopper", "ship"]),
        /// What the boat is drawn as. The default is a barge.
        #[serde(skip_serializing_if = "Option::is_none")]
        vessel: Option<Vessel> = Kind::Choice(&["barge", "freighter", "submarine"]),
    }
    /// How a mission presents itself, and what its stars need.
    mission: MissionConfig {
        /// The mission's title.
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String> = Kind::Text { most: 40 },
        /// One line that says what the mission teaches.
        #[serde(skip_serializing_if = "Option::is_none")]
        briefing: Option<String> = Kind::Text { most: 200 },
        /// The seed that the campaign screen uses, so that everyone gets the same flight.
        #[serde(skip_serializing_if = "Option::is_none")]
        seed: Option<u64> = Kind::Seed,
        /// Whether the best flight is the one with the highest score, as it is by default, or the quickest.
        #[serde(skip_serializing_if = "Option::is_none")]
        ranked_by: Option<RankedBy> = Kind::Choice(&["score", "time"]),
        /// What the second star needs, in place of a soft landing in the middle.
        #[serde(skip_serializing_if = "Option::is_none")]
        second_star: Option<StarConfig> = Kind::Star,
        /// What the third star needs, in place of a landing within par.
        #[serde(skip_serializing_if = "Option::is_none")]
        third_star: Option<StarConfig> = Kind::Star,
        /// Whether the beginner's hints show even after the player's first landing.
        #[serde(skip_serializing_if = "Option::is_none")]
        hints: Option<bool> = Kind::Flag,
        /// The mission's thumbnail shows the rocket this many rocket heights above the deck. At 0 it has landed.
        #[serde(skip_serializing_if = "Option::is_none")]
        picture_height: Option<f64> = Kind::number(0.0, 100.0, "rocket heights"),
        /// The mission's thumbnail shows the flight this many seconds after lift-off, in place of `picture_height`.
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

/// What makes one landing of a mission better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RankedBy {
    /// The higher score.
    Score,
    /// The shorter time.
    Time,
}

/// How the rocket moves sideways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Steering {
    /// The rocket stays upright, and side thrusters push it.
    Thrusters,
    /// The rocket leans, and the engine pushes along its axis.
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
