//! Share codes: a flight, a mission or a pack as one line of text that survives being pasted into a chat program.
//! `docs/programming/formats.md` describes the format.
//!
//! The serialised types here and the model in `inputs` must never change, or old codes would break. Missions, defaults
//! and config keys may change, and `base` explains how.

mod arithmetic;
mod base;
mod best;
mod error;
mod flown_by;
#[cfg(any(fuzzing, test))]
mod forged;
mod inputs;
mod odds;
mod pack;
mod packed_config;
#[cfg(test)]
mod tests;
mod text;

use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::config::{Config, ConfigError, Layer};
use crate::replay::{self, Mismatch, Replay};
use pack::PackedPack;
use packed_config::PackedConfig;

pub(crate) use base::Bases;
pub(crate) use best::{best_flight, is_best_flight};
pub(crate) use error::CodeError;
#[cfg(any(fuzzing, test))]
pub(crate) use forged::forge;
pub(crate) use pack::{Pack, PackMission};
pub(crate) use text::MAX_TEXT_BYTES;

/// What a code holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DecodedCode {
    Flight(Box<Replay>),
    /// A mission or any other config.
    Mission(Config),
    Pack(Pack),
}

/// The contents of a code. The postcard format stores variants and fields by position, so their order is fixed.
#[derive(Serialize, Deserialize)]
enum Payload {
    Flight(PackedFlight),
    Mission(PackedConfig),
    Pack(PackedPack),
}

/// A flight as a code stores it. The result and the track are left out, because flying it again reproduces them.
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
    /// The flight's mission is the one that its config is based on, or none if it is based on the defaults.
    OfBase,
    Other(Option<String>),
}

/// Makes the code for a flight. Fails if flying the replay's inputs again does not give its recorded result.
pub(crate) fn of_flight(replay: &Replay, budget: &Budget) -> Result<String, Mismatch> {
    of_flight_on(Bases::BUILT_IN, replay, budget)
}

/// Like [`of_flight`], but uses the given list of bases.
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

/// Fails if the pack is past the limits of a code.
pub(crate) fn of_pack(pack: &Pack) -> Result<String, CodeError> {
    Ok(write(&Payload::Pack(PackedPack::of(pack)?)))
}

/// Parses a mission's TOML text into a config. `source` names the text in error messages.
pub(crate) fn parse_mission(source: &str, toml: &str) -> Result<Config, ConfigError> {
    Config::resolve([Layer::parse(source, toml)?])
}

/// Opens the first complete code in `text`. A flight is flown again, so the sender cannot fake its result.
pub(crate) fn open(text: &str, budget: &Budget) -> Result<DecodedCode, CodeError> {
    open_on(Bases::BUILT_IN, text, budget)
}

fn open_on(bases: Bases, text: &str, budget: &Budget) -> Result<DecodedCode, CodeError> {
    match postcard::from_bytes(&text::find(text)?).map_err(|_| CodeError::invalid("its parts do not fit"))? {
        Payload::Flight(flight) => flight.fly(bases, budget).map(Box::new).map(DecodedCode::Flight),
        Payload::Mission(packed_config) => Ok(DecodedCode::Mission(packed_config.unpack(bases)?.0)),
        Payload::Pack(pack) => pack.unpack(bases).map(DecodedCode::Pack),
    }
}

fn write(payload: &Payload) -> String {
    text::encode(&postcard::to_allocvec(payload).expect("numbers, words and lists all have a postcard form"))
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
        if self.ticks > replay::max_input_ticks(&config) {
            return Err(CodeError::TooLarge("its inputs last longer than world.time_limit".into()));
        }
        let inputs = inputs::unpack(&self.inputs, self.ticks);
        Replay::within(budget, &config, self.seed, mission, flown_by, &inputs)
            .ok_or_else(|| CodeError::TooLarge("its flight takes too much work to fly again".into()))
    }
}

impl DecodedCode {
    /// The config of the flight, of the mission, or of the pack's first mission.
    pub fn config(&self) -> &Config {
        match self {
            Self::Flight(replay) => &replay.config,
            Self::Mission(config) => config,
            Self::Pack(pack) => &pack.missions[0].config,
        }
    }
}
