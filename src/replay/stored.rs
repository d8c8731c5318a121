//! A replay as JSON, with a checksum. docs/programming/formats.md describes it.

use crc32fast::Hasher;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::track::Track;
use super::{FlownBy, Replay};
use crate::config::{BOAT_NAME, Config};
use crate::file_format::{self, FormatError, hash_json};
use crate::flight::{Outcome, TICKS_PER_SECOND, Verdict};
use crate::pilot::Recording;

const VERSION: u32 = 3;
/// A mission's id is a file name, so it has the same limit on its length.
const MAX_ID_CHARACTERS: usize = 255;
/// A config file is at most 4 MB, and each of its numbers can take five more bytes in JSON: `1e5` becomes `100000.0`.
pub(crate) const MAX_CONFIG_MEGABYTES: usize = 7;
/// How often each punctuation mark may occur in a config's JSON. The limits admit the 400,000 points that version 0.2
/// could write.
const MAX_PUNCTUATION: [(u8, usize); 3] = [(b'{', 10_000), (b'[', 420_000), (b',', 850_000)];

/// A replay as it is stored. The config and the result stay untyped JSON here, so that adding a key to either does not
/// change the checksum of an old file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    rules: u32,
    seed: u64,
    mission: Option<String>,
    flown_by: FlownBy,
    #[serde(deserialize_with = "bounded")]
    result: Value,
    #[serde(deserialize_with = "bounded")]
    config: Value,
    /// The runs of controls, each as its number of ticks, its throttle and its steering.
    inputs: Vec<[i32; 3]>,
    track: Track,
    checksum: u32,
}

fn bounded<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    let text = <&RawValue>::deserialize(deserializer)?.get();
    check_config_size(text.as_bytes()).map_err(de::Error::custom)?;
    serde_json::from_str(text).map_err(de::Error::custom)
}

/// Checks the size of a config's JSON before parsing, because parsed JSON takes many times its length in memory.
pub(crate) fn check_config_size(json: &[u8]) -> Result<(), String> {
    if json.len() > MAX_CONFIG_MEGABYTES * 1_000_000 {
        return Err(format!("its config or result is over {MAX_CONFIG_MEGABYTES} MB"));
    }
    if MAX_PUNCTUATION.iter().any(|&(mark, most)| json.iter().filter(|&&byte| byte == mark).count() > most) {
        return Err("its config or result has more values than any config has".into());
    }
    Ok(())
}

/// A well-formed replay whose checksum may not match.
pub(crate) struct UncheckedReplay {
    pub replay: Replay,
    is_intact: bool,
}

impl Replay {
    pub fn to_json(&self) -> String {
        let mut stored = Stored {
            version: VERSION,
            rules: self.rules,
            seed: self.seed,
            mission: self.mission.clone(),
            flown_by: self.flown_by,
            result: json!(self.line()),
            config: json!(self.config),
            inputs: self.inputs.clone().into(),
            track: self.track.clone(),
            checksum: 0,
        };
        stored.checksum = stored.sum();
        serde_json::to_string(&stored).expect("numbers, words and lists all have a JSON form") + "\n"
    }
}

impl UncheckedReplay {
    pub fn from_json(text: &str) -> Result<Self, FormatError> {
        let stored: Stored = file_format::from_json(text, VERSION)?;
        let is_intact = stored.sum() == stored.checksum;
        let Stored { rules, seed, mission, flown_by, track, .. } = stored;
        check_mission_id(mission.as_deref())?;
        let config = Config::deserialize(stored.config).map_err(FormatError::damaged)?;
        let verdict = Verdict::deserialize(&stored.result)
            .map_err(|cause| FormatError::damaged(format!("result: {cause}")))?;
        let stops = match stored.result.get("stops") {
            Some(stops) => {
                Vec::deserialize(stops).map_err(|cause| FormatError::damaged(format!("stops: {cause}")))?
            }
            // Older files leave the stops out where the boat is the only deck.
            None => Vec::from_iter((verdict.outcome == Outcome::Landed).then(|| BOAT_NAME.to_owned())),
        };
        let inputs = recording(stored.inputs, &config)?;
        track.check(inputs.ticks(), &config)?;
        Ok(Self {
            replay: Replay { config, seed, mission, flown_by, inputs, verdict, stops, rules, track },
            is_intact,
        })
    }

    /// The replay, unless it has been altered since it was written.
    pub fn verify_checksum(self) -> Result<Replay, FormatError> {
        if self.is_intact {
            Ok(self.replay)
        } else {
            Err(FormatError::damaged("altered since it was recorded (its checksum does not match)"))
        }
    }
}

pub(crate) fn check_mission_id(id: Option<&str>) -> Result<(), FormatError> {
    if id.is_some_and(|id| id.chars().count() > MAX_ID_CHARACTERS || id.contains(char::is_control)) {
        return Err(FormatError::damaged("its mission's id is not one short line"));
    }
    Ok(())
}

/// The longest that the inputs of a flight can last, in ticks.
pub(crate) fn max_input_ticks(config: &Config) -> u32 {
    libm::ceil(config.world.time_limit * f64::from(TICKS_PER_SECOND)) as u32 + 1
}

fn recording(runs: Vec<[i32; 3]>, config: &Config) -> Result<Recording, FormatError> {
    let recording = Recording::try_from(runs).map_err(FormatError::damaged)?;
    if !(1..=max_input_ticks(config)).contains(&recording.ticks()) {
        return Err(FormatError::damaged("its inputs must last from one tick to world.time_limit"));
    }
    Ok(recording)
}

impl Stored {
    /// The checksum. It covers the values and not their text, so spacing, line ends and key order do not affect it.
    fn sum(&self) -> u32 {
        let mut sum = Hasher::new();
        sum.update(&self.seed.to_le_bytes());
        let head = json!([self.version, self.rules, self.mission, self.flown_by, self.track.boost_ticks]);
        [&head, &self.result, &self.config].into_iter().for_each(|value| hash_json(value, &mut sum));
        let inputs = self.inputs.as_flattened().iter().map(|&number| i64::from(number));
        let changes = self.track.changes.iter().flat_map(|change| change.0);
        for number in inputs.chain(self.track.samples.as_flattened().iter().copied()).chain(changes) {
            sum.update(&number.to_le_bytes());
        }
        sum.finalize()
    }
}

/// A hash of the parts of a config that affect the flight. It is the same on every machine. It covers only values that
/// differ from the defaults, so a key added in a later release does not change it. Two different flights can have the
/// same hash.
pub(crate) fn flight_hash(config: &Config) -> u32 {
    let mut sum = Hasher::new();
    hash_json(&json!(config.flight_changes()), &mut sum);
    sum.finalize()
}
