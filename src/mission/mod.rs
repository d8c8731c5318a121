//! Missions: configs with a name and a lesson, their stars, and seeds that are fair to fly.

mod date;
mod fair;
mod stars;
#[cfg(test)]
mod tests;

pub(crate) use date::Date;
pub(crate) use fair::{Pick, par_fuel, pick_fair};
pub(crate) use stars::{Condition, Goal, Goals, Stars};

use crate::config::{Config, ConfigError, Layer};
use crate::random::{Random, Stream};

pub(crate) const DAILY: &str = "daily";

macro_rules! embed {
    ($($id:literal),*) => { [$(($id, include_str!(concat!("../../assets/missions/", $id, ".toml")))),*] };
}

/// Each id and its file, from the easiest to the hardest.
const BUILT_IN: [(&str, &str); 10] = embed!(
    "first-hop",
    "drifter",
    "crosswind",
    "swell",
    "cliffs",
    "fumes",
    "night",
    "storm",
    "titan",
    "hoverslam"
);

#[derive(Clone, Debug)]
pub(crate) struct Mission {
    pub id: String,
    /// The mission over the defaults, with nothing else laid on it.
    pub config: Config,
    /// The day of a daily flight.
    pub date: Option<Date>,
    /// The one seed of a daily flight.
    pub fixed_seed: Option<u64>,
    /// Otherwise it is one of the player's files.
    pub is_built_in: bool,
    layer: Layer,
}

impl Mission {
    pub fn new(id: &str, layer: Layer) -> Result<Self, ConfigError> {
        Ok(Self {
            id: id.into(),
            config: Config::resolve([layer.clone()])?,
            date: None,
            fixed_seed: None,
            is_built_in: false,
            layer,
        })
    }

    /// The ids of the ten, then the daily's.
    pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(id, _)| id).chain([DAILY])
    }

    pub fn built_in(id: &str, today: Date) -> Option<Self> {
        let (text, date) = match id {
            DAILY => (&*daily_file(today), Some(today)),
            _ => (BUILT_IN.iter().find(|&&(known, _)| known == id)?.1, None),
        };
        let mission = Layer::parse(&format!("mission {id}"), text).and_then(|layer| Self::new(id, layer));
        let mission = mission.expect("the built-in missions are valid");
        let fixed_seed = date.map(|date| pick_fair(&mission.config, u64::from(date.days()) * 100).seed);
        Some(Self { date, fixed_seed, is_built_in: true, ..mission })
    }

    /// Its title, or its id where it has none.
    pub fn name(&self) -> &str {
        self.config.mission.name.as_deref().unwrap_or(&self.id)
    }

    pub fn briefing(&self) -> &str {
        self.config.mission.briefing.as_deref().unwrap_or_default()
    }

    /// Only the keys that it gives, for other layers to go over.
    pub fn layer(&self) -> Layer {
        self.layer.clone()
    }
}

/// The day's weather, boat and coast, drawn from the date alone.
fn daily_file(date: Date) -> String {
    let mut random = Random::new(date.days().into(), Stream::Daily);
    let mut whole = |low: i32, high: i32| libm::floor(random.between(low.into(), f64::from(high + 1))) as i32;
    let sky = ["dawn", "day", "dusk", "night"][whole(0, 3) as usize];
    let (steering, by) =
        if whole(1, 3) == 1 { ("tilt", "Tilt steering") } else { ("thrusters", "Thrusters") };
    let (wind, gusts, waves) = (whole(-12, 12), whole(0, 6), whole(1, 5));
    let (length, speed, land_height) = (whole(100, 130), whole(2, 8), whole(40, 110));
    let briefing =
        format!("{date}, the same for everyone. {by}, {} m/s of wind and {waves} m waves.", wind.abs());
    format!(
        "mission = {{ name = 'Daily flight', briefing = '{briefing}' }}
         look.sky = '{sky}'
         terrain.land_height = {land_height}
         sea = {{ wave_height = {waves}, wave_period = 9 }}
         wind = {{ speed = {wind}, gusts = {gusts} }}
         boat = {{ length = {length}, speed = {speed} }}
         rocket = {{ steering = '{steering}', fuel = 9000 }}"
    )
}
