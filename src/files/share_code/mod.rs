//! A flight or a mission as one line of text that survives a chat program. docs/programming/formats.md describes the format.
//!
//! The types here and the model in `inputs` are frozen. Missions, defaults and keys are not: see `base`.

mod arithmetic;
mod base;
mod error;
mod flown_by;
#[cfg(any(fuzzing, test))]
mod forged;
mod inputs;
mod odds;
mod packed_config;
mod planned;
#[cfg(test)]
mod tests;
mod text;

use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::config::{Config, ConfigError, Layer};
use crate::replay::{self, Mismatch, Replay};
use packed_config::PackedConfig;

pub(crate) use base::Bases;
pub(crate) use error::CodeError;
#[cfg(any(fuzzing, test))]
pub(crate) use forged::forge;
pub(crate) use planned::planned_flight;
pub(crate) use text::MAX_TEXT_BYTES;

/// What a code holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DecodedCode {
    Flight(Box<Replay>),
    /// Or any other config.
    Mission(Config),
}

/// The bytes of a code, in the postcard format, which stores a variant as its place and a field by its order.
#[derive(Serialize, Deserialize)]
enum Payload {
    Flight(PackedFlight),
    Mission(PackedConfig),
}

/// It has no result and no track: flying it again gives them.
#[derive(Serialize, Deserialize)]
struct PackedFlight {
    packed_config: PackedConfig,
    mission: MissionId,
    seed: u64,
    flown_by: u8,
    ticks: u32,
    inputs: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
enum MissionId {
    /// The mission that the config builds on, or none with the defaults.
    OfBase,
    Other(Option<String>),
}

/// Refuses a replay that would open as another flight than it shows.
pub(crate) fn of_flight(replay: &Replay, budget: &Budget) -> Result<String, Mismatch> {
    of_flight_on(Bases::BUILT_IN, replay, budget)
}

/// As [`of_flight`], for a game that will have these bases.
pub(crate) fn of_flight_on(bases: Bases, replay: &Replay, budget: &Budget) -> Result<String, Mismatch> {
    replay.check(budget)?;
    let (packed_config, base_id) = PackedConfig::of(&replay.config, replay.mission.as_deref(), bases);
    let is_named = base_id == replay.mission.as_deref();
    Ok(write(&Payload::Flight(PackedFlight {
        mission: if is_named { MissionId::OfBase } else { MissionId::Other(replay.mission.clone()) },
        packed_config,
        seed: replay.seed,
        flown_by: flown_by::to_number(replay.flown_by),
        ticks: replay.inputs.ticks(),
        inputs: inputs::pack(&replay.inputs),
    })))
}

pub(crate) fn of_mission(config: &Config) -> String {
    write(&Payload::Mission(PackedConfig::of(config, None, Bases::BUILT_IN).0))
}

/// A mission's TOML text as a config. Messages call the text `source`.
pub(crate) fn parse_mission(source: &str, toml: &str) -> Result<Config, ConfigError> {
    Config::resolve([Layer::parse(source, toml)?])
}

/// Opens the first whole code in `text`. A flight is flown again, so its result is not the sender's word.
pub(crate) fn open(text: &str, budget: &Budget) -> Result<DecodedCode, CodeError> {
    open_on(Bases::BUILT_IN, text, budget)
}

fn open_on(bases: Bases, text: &str, budget: &Budget) -> Result<DecodedCode, CodeError> {
    match postcard::from_bytes(&text::find(text)?).map_err(|_| CodeError::invalid("its parts do not fit"))? {
        Payload::Flight(flight) => flight.fly(bases, budget).map(Box::new).map(DecodedCode::Flight),
        Payload::Mission(packed_config) => Ok(DecodedCode::Mission(packed_config.unpack(bases)?.0)),
    }
}

fn write(payload: &Payload) -> String {
    text::spell(&postcard::to_allocvec(payload).expect("numbers, words and lists all have a postcard form"))
}

impl PackedFlight {
    fn fly(self, bases: Bases, budget: &Budget) -> Result<Replay, CodeError> {
        let (config, base_id) = self.packed_config.unpack(bases)?;
        let mission = match &self.mission {
            MissionId::OfBase => base_id,
            MissionId::Other(id) => id.as_deref(),
        };
        replay::check_mission_id(mission).map_err(CodeError::Invalid)?;
        let flown_by = flown_by::from_number(self.flown_by).ok_or(CodeError::Newer)?;
        if self.ticks > replay::most_ticks(&config) {
            return Err(CodeError::TooLarge("its inputs last longer than world.time_limit".into()));
        }
        let inputs = inputs::unpack(&self.inputs, self.ticks);
        Replay::within(budget, &config, self.seed, mission, flown_by, &inputs)
            .ok_or_else(|| CodeError::TooLarge("its flight takes too much work to fly again".into()))
    }
}

impl DecodedCode {
    pub fn config(&self) -> &Config {
        match self {
            Self::Flight(replay) => &replay.config,
            Self::Mission(config) => config,
        }
    }

    /// The replay's JSON, or the mission's TOML.
    pub fn to_file_text(&self) -> String {
        match self {
            Self::Flight(replay) => replay.to_json(),
            Self::Mission(config) => config.to_brief_toml(),
        }
    }
}
