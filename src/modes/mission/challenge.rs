//! A challenge is what a record is set on: a flight, its stars and its seed. The mission's name and look do not count.

use std::fmt;
use std::hash::Hasher;
use std::num::ParseIntError;
use std::str::FromStr;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::config::Config;
use crate::file_format::hash_json;

/// A hash of a challenge, written as 16 hexadecimal digits.
///
/// Records are stored under it, so it must be the same in every release. A key that is added to the config must
/// therefore not be serialised while it has its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct ChallengeId(u64);

impl ChallengeId {
    /// Hashes a config. `seed` is the one seed on which its record can be set, if it has such a seed.
    pub fn new(config: &Config, seed: Option<u64>) -> Self {
        let mut values = json!(config.challenge_only());
        if let Some(sections) = values.as_object_mut() {
            // These sections hold only their defaults here. They are left out so that the defaults are free to change.
            sections.retain(|name, _| !["version", "look", "cannon"].contains(&name.as_str()));
            sections.extend(seed.map(|seed| ("seed".into(), seed.to_string().into())));
        }
        let mut hasher = FnvHasher::default();
        hash_json(&values, &mut hasher);
        Self(hasher.finish())
    }

    /// The challenge of a mission's config, on its own seed.
    pub fn of(config: &Config) -> Self {
        Self::new(config, config.mission.seed)
    }
}

impl fmt::Display for ChallengeId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for ChallengeId {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}

impl From<ChallengeId> for String {
    fn from(id: ChallengeId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for ChallengeId {
    type Error = ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        digits.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_flight_the_stars_and_the_seed_change_it() {
        let of = |pairs: &str| ChallengeId::of(&Config::default().with(pairs.split_whitespace()).unwrap());
        for same in [
            "mission.name=Other",
            "mission.hints=true",
            "look.sky=day",
            "cannon.shots=3",
            "props=[{kind='whale',x=900}]",
            "boat.present=true",
        ] {
            assert_eq!(of(same), of(""), "{same}");
        }
        let rock = |rest: &str| of(&format!("rocks=[{{points=[[0,300],[9,300],[5,310]]{rest}}}]"));
        assert_eq!(rock(",material='ice'"), rock(""));
        let mut others = [
            "",
            "world.gravity=9.8",
            "mission.seed=9007199254740992",
            "mission.seed=9007199254740993",
            "mission.second_star={max_time=9}",
            "mission.third_star={max_time=9}",
            "pads=[{x=500,width=60}]",
        ]
        .map(of);
        others.sort();
        assert!(others.is_sorted_by(|a, b| a < b), "{others:?}");
    }
}
