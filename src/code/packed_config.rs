//! A config in few bytes: one that every release knows, and what differs from it.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::CodeError;
use crate::config::Config;
use crate::mission::{DAILY, Date, Mission};
use crate::replay::MAX_CONFIG_MEGABYTES;

const BEST_COMPRESSION: u8 = 9;

#[derive(Serialize, Deserialize)]
pub(super) struct PackedConfig {
    pub base: Base,
    /// A deflated JSON object of keys as `--set` spells them, with `null` for one that is left out. Empty for none.
    pub changes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Base {
    Defaults,
    /// By its id.
    BuiltIn(String),
    /// By the days since 1970.
    Daily(u32),
}

impl PackedConfig {
    /// The shortest. `mission` is the id that the config goes by, if that is known.
    pub fn of(config: &Config, mission: Option<&str>) -> Self {
        let wanted = values(config);
        let on = |base: Base| {
            let known = values(&base.config()?);
            let differing = Config::all_keys().filter(|&key| known.get(key) != wanted.get(key));
            let changes: Map<_, _> = differing.map(|key| (key.into(), json!(wanted.get(key)))).collect();
            let deflate = || compress_to_vec(json!(changes).to_string().as_bytes(), BEST_COMPRESSION);
            Some(Self { base, changes: if changes.is_empty() { Vec::new() } else { deflate() } })
        };
        let candidates = [Base::Defaults].into_iter().chain(Base::like(config, mission)).filter_map(on);
        candidates
            .min_by_key(|packed_config| packed_config.changes.len())
            .expect("the defaults are always a base")
    }

    pub fn mission_id(&self) -> Option<&str> {
        match &self.base {
            Base::Defaults => None,
            Base::BuiltIn(id) => Some(id),
            Base::Daily(_) => Some(DAILY),
        }
    }

    /// It passes the same checks as a typed one.
    pub fn config(&self) -> Result<Config, CodeError> {
        let base = self.base.config().ok_or(CodeError::Newer)?;
        if self.changes.is_empty() {
            return Ok(base);
        }
        let text = decompress_to_vec_with_limit(&self.changes, MAX_CONFIG_MEGABYTES * 1_000_000).map_err(
            |fault| match fault.status {
                TINFLStatus::HasMoreOutput => {
                    CodeError::TooLarge(format!("its config unpacks to over {MAX_CONFIG_MEGABYTES} MB"))
                }
                _ => CodeError::invalid("its config cannot be unpacked"),
            },
        )?;
        let mut values = values(&base);
        values.extend(serde_json::from_slice::<Map<_, _>>(&text).map_err(CodeError::invalid)?);
        values.retain(|_, value| !value.is_null());
        Config::deserialize(Value::Object(values)).map_err(CodeError::invalid)
    }
}

impl Base {
    /// The built-in mission that `config` is, or was made from.
    fn like(config: &Config, mission: Option<&str>) -> Option<Self> {
        if let Some(date) = Date::of_daily(config) {
            return Some(Self::Daily(date.days()));
        }
        let name = config.mission.name.as_ref();
        let is_namesake =
            |base: &Self| base.config().is_some_and(|known| known.mission.name.as_ref() == name);
        let named = |id: &str| Self::BuiltIn(id.into());
        let by_id = mission.filter(|id| Mission::built_in_ids().any(|known| known == *id)).map(named);
        by_id.or_else(|| name.and_then(|_| Mission::built_in_ids().map(named).find(is_namesake)))
    }

    /// Without the keys that a replay leaves out, which are thus free to change. `None` if this release lacks it.
    pub fn config(&self) -> Option<Config> {
        let mission = match self {
            Self::Defaults => return Some(Config::default()),
            Self::BuiltIn(id) if id == DAILY => None,
            Self::BuiltIn(id) => Mission::built_in(id, Date::from_days(0)),
            Self::Daily(days) => Mission::built_in(DAILY, Date::from_days(*days)),
        };
        Some(mission?.config.for_replay())
    }
}

/// Each key that has a value, as `--set` spells it.
pub(super) fn values(config: &Config) -> Map<String, Value> {
    let whole = json!(config);
    let value = |key: &str| whole.pointer(&format!("/{}", key.replace('.', "/"))).cloned();
    Config::all_keys().filter_map(|key| Some((key.into(), value(key)?))).collect()
}
