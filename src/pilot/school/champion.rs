//! The best pilot of a run, and its JSON.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Network;
use super::network::WEIGHTS;
use crate::file_format::{self, FormatError};

/// The version of the champion file. Raise it when the features, their gains or the network's shape change.
pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Champion {
    pub(super) version: u32,
    /// The id of the mission that the champion was bred for.
    pub mission: Option<String>,
    /// The seed of the breeding run.
    pub seed: u64,
    pub generation: u32,
    /// The fraction of the exam's flights that the champion landed.
    pub landed: f64,
    /// The champion's mean reward in the exam.
    pub reward: f64,
    #[serde(rename = "weights")]
    pub network: Network,
}

impl Champion {
    pub fn from_json(text: &str) -> Result<Self, FormatError> {
        // Without this check, another kind of game file would be misreported as a damaged or newer champion.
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
