//! The best pilot of a run, and its JSON.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Network;
use super::network::WEIGHTS;
use crate::file_format::{self, FormatError};

/// The features, their gains and the network's shape all belong to a version.
pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Champion {
    pub(super) version: u32,
    /// The id of the mission that it was bred for, and the seed of the run.
    pub mission: Option<String>,
    pub seed: u64,
    pub generation: u32,
    /// The fraction of its exam that it landed, and its mean reward there.
    pub landed: f64,
    pub reward: f64,
    #[serde(rename = "weights")]
    pub network: Network,
}

impl Champion {
    pub fn from_json(text: &str) -> Result<Self, FormatError> {
        // Any other of the game's files would be called damaged, or newer, which would mislead.
        let object = serde_json::from_str::<serde_json::Value>(text).ok();
        if object.is_some_and(|object| object.get("weights").is_none()) {
            return Err(FormatError::Other(
                "a bred pilot: it has no `weights`. `hoverslam evolve` writes one",
            ));
        }
        file_format::from_json(text, VERSION)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("numbers and words all have a JSON form") + "\n"
    }
}

impl Serialize for Network {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0)
    }
}

impl<'de> Deserialize<'de> for Network {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let weights = Vec::<f64>::deserialize(deserializer)?;
        let miscounted = |found: Vec<f64>| {
            de::Error::custom(format!("`weights` has {} numbers, and needs {WEIGHTS}", found.len()))
        };
        weights.try_into().map(Self).map_err(miscounted)
    }
}
