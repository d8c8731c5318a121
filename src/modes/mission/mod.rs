//! Missions: configs with a name and a lesson, their stars, and seeds that are fair to fly.

mod campaign;
#[cfg(test)]
mod campaign_tests;
mod challenge;
mod data;
mod date;
mod fair;
mod resolved;
mod stars;
#[cfg(test)]
mod tests;

pub(crate) use campaign::Chapter;
pub(crate) use challenge::ChallengeId;
pub(crate) use data::MissionData;
pub(crate) use date::Date;
pub(crate) use fair::{FairSeed, par_for, par_fuel, pick_fair};
pub(crate) use resolved::ResolvedConfig;
pub(crate) use stars::{Condition, Goal, Goals, Stars};

use crate::budget::Budget;
use crate::config::{Config, ConfigError, Layer, visible};
use crate::random::{Random, Stream};

pub(crate) const DAILY: &str = "daily";

#[derive(Clone, Debug)]
pub(crate) struct Mission {
    /// A built-in mission's id, or the name of the player's file. Two missions can have the same id.
    pub id: String,
    /// The mission's keys over the defaults, with no other layer applied.
    pub config: Config,
    /// The campaign chapter. `None` for the daily flight and for the player's own missions.
    pub chapter: Option<Chapter>,
    /// The challenge that the mission's record is stored under.
    pub challenge: ChallengeId,
    /// The day of a daily flight.
    pub date: Option<Date>,
    /// The one seed of a daily flight.
    pub fixed_seed: Option<u64>,
    /// Whether the mission comes with the game, and not from one of the player's files.
    pub is_built_in: bool,
    layer: Layer,
}

impl Mission {
    pub fn new(id: &str, layer: Layer) -> Result<Self, ConfigError> {
        let config = Config::resolve([layer.clone()])?;
        Ok(Self {
            id: id.into(),
            challenge: ChallengeId::of(&config),
            config,
            chapter: None,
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

    /// The campaign in order of play.
    pub fn campaign() -> impl Iterator<Item = Self> {
        Chapter::ALL
            .into_iter()
            .flat_map(Chapter::ids)
            .filter_map(|id| Self::built_in(id, Date::from_days(0)))
    }

    pub fn built_in(id: &str, today: Date) -> Option<Self> {
        let (text, chapter, date) = match id {
            DAILY => (&*daily_file(today), None, Some(today)),
            _ => campaign::find(id).map(|(chapter, built_in)| (built_in.file, Some(chapter), None))?,
        };
        let mission = Layer::parse(&format!("mission {id}"), text).and_then(|layer| Self::new(id, layer));
        let mission = mission.expect("the built-in missions are valid");
        let fixed_seed = date
            .map(|date| pick_fair(&mission.config, u64::from(date.days()) * 100, &Budget::unlimited()).seed);
        Some(Self { chapter, date, fixed_seed, is_built_in: true, ..mission })
    }

    /// The file of one of the campaign's missions.
    pub fn built_in_file(id: &str) -> Option<&'static str> {
        campaign::find(id).map(|(_, built_in)| built_in.file)
    }

    /// The mission's stored par and the racer's flight. `None` outside the campaign.
    pub fn data(&self) -> Option<MissionData<'static>> {
        self.chapter.and_then(|_| MissionData::find(&self.id, self.challenge))
    }

    /// Whether a flight of this config and seed can set the mission's record.
    pub fn can_set_best(&self, config: &Config, seed: u64) -> bool {
        let own_seed = self.fixed_seed.or(self.config.mission.seed);
        own_seed.is_none_or(|own| own == seed) && self.config.has_same_challenge(config)
    }

    /// The mission's title, or its id if it has no title.
    pub fn name(&self) -> &str {
        self.config.mission.title().or(visible(&self.id)).unwrap_or("Unnamed mission")
    }

    pub fn briefing(&self) -> &str {
        self.config.mission.briefing.as_deref().unwrap_or_default()
    }

    /// The keys that the mission itself sets, as a layer that other layers can override.
    pub fn layer(&self) -> Layer {
        self.layer.clone()
    }
}

/// Writes the daily flight's mission file. Its weather, boat and coast depend on the date alone.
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
