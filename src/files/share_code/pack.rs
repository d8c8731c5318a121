//! A set of missions in one code.

use serde::{Deserialize, Serialize};

use super::packed_config::PackedConfig;
use super::{Bases, CodeError};
use crate::config::{Config, MAX_NAME_CHARACTERS};
use crate::replay::MAX_CONFIG_MEGABYTES;

const MAX_MISSIONS: usize = 100;

/// Missions that are flown in order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pack {
    pub name: String,
    pub missions: Vec<PackMission>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PackMission {
    /// The name of its file, without the extension.
    pub stem: String,
    pub config: Config,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PackedPack {
    name: String,
    pub missions: Vec<(String, PackedConfig)>,
}

impl PackedPack {
    /// Fails for a pack that could not be opened again.
    pub fn of(pack: &Pack) -> Result<Self, CodeError> {
        let packed = |mission: &PackMission| {
            (mission.stem.clone(), PackedConfig::of(&mission.config, None, Bases::BUILT_IN).0)
        };
        let packed = Self { name: pack.name.clone(), missions: pack.missions.iter().map(packed).collect() };
        packed.unpack(Bases::BUILT_IN).map(|_| packed)
    }

    pub fn unpack(&self, bases: Bases) -> Result<Pack, CodeError> {
        match self.missions.len() {
            0 => return Err(CodeError::invalid("its pack has no missions")),
            1..=MAX_MISSIONS => {}
            count => {
                return Err(CodeError::TooLarge(format!(
                    "it has {count} missions, and a pack has at most {MAX_MISSIONS}"
                )));
            }
        }
        // The missions share one limit, so that a short code cannot unpack to a hundred times that.
        let mut room = MAX_CONFIG_MEGABYTES * 1_000_000;
        let mission = |(stem, packed): &(String, PackedConfig)| {
            Ok(PackMission { stem: one_short_line(stem), config: packed.unpack_within(bases, &mut room)?.0 })
        };
        Ok(Pack {
            name: one_short_line(&self.name),
            missions: self.missions.iter().map(mission).collect::<Result<_, _>>()?,
        })
    }
}

fn one_short_line(name: &str) -> String {
    name.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_CHARACTERS).collect()
}
