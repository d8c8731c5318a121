//! Missions: configs with a name and a lesson, their stars, and seeds that are fair to fly.

mod best;
mod campaign;
#[cfg(test)]
mod campaign_tests;
mod challenge;
mod daily;
mod data;
mod date;
mod fair;
mod race_times;
mod resolved;
mod stars;
#[cfg(test)]
mod tests;

pub(crate) use best::three_star_landing;
pub(crate) use campaign::Chapter;
pub(crate) use challenge::ChallengeId;
pub(crate) use data::MissionData;
pub(crate) use date::Date;
pub(crate) use fair::{FairSeed, par_for, par_fuel, pick_fair};
pub(crate) use race_times::RaceTimes;
pub(crate) use resolved::ResolvedConfig;
pub(crate) use stars::{Condition, Goal, Goals, Stars};

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::config::{Config, ConfigError, Layer, visible};

pub(crate) const DAILY: &str = "daily";

#[derive(Clone, Debug)]
pub(crate) struct Mission {
    /// A built-in mission's id, or the name of the player's file, as `pack/name` if it is in a pack. Two missions can have the same id.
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
        /// Each mission of the campaign is parsed only once, since a chapter's worth would make a frame late.
        static PARSED: LazyLock<HashMap<&str, OnceLock<Mission>>> =
            LazyLock::new(|| Mission::built_in_ids().map(|id| (id, OnceLock::new())).collect());
        let of_layer = |layer: Result<Layer, ConfigError>| Self {
            is_built_in: true,
            ..layer.and_then(|layer| Self::new(id, layer)).expect("the built-in missions are valid")
        };
        if id == DAILY {
            let (date, fixed_seed) = (Some(today), Some(daily::seed(today)));
            return Some(Self { date, fixed_seed, ..of_layer(Ok(daily::layer(today))) });
        }
        let (chapter, built_in) = campaign::find(id)?;
        let parse = || Self {
            chapter: Some(chapter),
            ..of_layer(Layer::parse(&format!("mission {id}"), built_in.file))
        };
        Some(PARSED.get(id)?.get_or_init(parse).clone())
    }

    /// The file of one of the campaign's missions.
    pub fn built_in_file(id: &str) -> Option<&'static str> {
        campaign::find(id).map(|(_, built_in)| built_in.file)
    }

    /// The mission's stored par and best flight. `None` outside the campaign.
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
        self.config
            .mission
            .title()
            .or(self.id.rsplit('/').next().and_then(visible))
            .unwrap_or("Unnamed mission")
    }

    /// The name of the pack that the mission's file is in.
    pub fn pack(&self) -> Option<&str> {
        self.id.split_once('/').map(|(pack, _)| pack)
    }

    pub fn briefing(&self) -> &str {
        self.config.mission.briefing.as_deref().unwrap_or_default()
    }

    /// The keys that the mission itself sets, as a layer that other layers can override.
    pub fn layer(&self) -> Layer {
        self.layer.clone()
    }
}
