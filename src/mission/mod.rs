//! Missions: configs with a name and a lesson, their stars, and seeds that are fair to fly.

#[cfg(test)]
mod campaign_tests;
mod chapter;
mod date;
mod fair;
mod stars;
#[cfg(test)]
mod tests;

pub(crate) use chapter::Chapter;
pub(crate) use date::Date;
pub(crate) use fair::{FairSeed, par_fuel, pick_fair};
pub(crate) use stars::{Condition, Goal, Goals, Stars};

use crate::budget::Budget;
use crate::config::{Config, ConfigError, Layer};
use crate::random::{Random, Stream};

pub(crate) const DAILY: &str = "daily";

#[derive(Clone, Debug)]
pub(crate) struct Mission {
    pub id: String,
    /// The mission over the defaults, with nothing else laid on it.
    pub config: Config,
    /// `None` for the daily flight and the player's own.
    pub chapter: Option<Chapter>,
    /// The id that the campaign knows it by. That is `id` too, unless a file of the player's has taken it.
    pub campaign_id: Option<&'static str>,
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
            chapter: None,
            campaign_id: None,
            date: None,
            fixed_seed: None,
            is_built_in: false,
            layer,
        })
    }

    /// The campaign's ids in order of play, then the daily's.
    pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
        Chapter::ALL.into_iter().flat_map(Chapter::ids).chain([DAILY])
    }

    pub fn built_in(id: &str, today: Date) -> Option<Self> {
        let (text, chapter, date) = match id {
            DAILY => (&*daily_file(today), None, Some(today)),
            _ => chapter::find(id).map(|(chapter, built_in)| (built_in.file, Some(chapter), None))?,
        };
        let mission = Layer::parse(&format!("mission {id}"), text).and_then(|layer| Self::new(id, layer));
        let mission = mission.expect("the built-in missions are valid");
        let fixed_seed = date
            .map(|date| pick_fair(&mission.config, u64::from(date.days()) * 100, &Budget::unlimited()).seed);
        let campaign_id = chapter::find(id).map(|(_, built_in)| built_in.id);
        Some(Self { chapter, campaign_id, date, fixed_seed, is_built_in: true, ..mission })
    }

    /// The file of one of the campaign's missions.
    pub fn built_in_file(id: &str) -> Option<&'static str> {
        chapter::find(id).map(|(_, built_in)| built_in.file)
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
