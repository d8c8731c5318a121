//! Stores a config compactly, as a [base](super::base) and the values that differ from it.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::CodeError;
use super::base::{Base, Bases, Values, differences, values, with_changes};
use crate::config::Config;
use crate::file_format::FormatError;
use crate::replay::{MAX_CONFIG_MEGABYTES, check_config_size};

const BEST_COMPRESSION: u8 = 9;

#[derive(Serialize, Deserialize)]
pub(super) struct PackedConfig {
    pub base: Base,
    /// A deflated JSON object of dotted keys, in which `null` removes a key. It is empty if nothing differs.
    pub changes: Vec<u8>,
}

impl PackedConfig {
    /// Packs a config against the base that gives the fewest bytes, and also returns that base's mission id. `mission`
    /// is the id of the config's own mission.
    pub fn of<'a>(config: &Config, mission: Option<&str>, bases: Bases<'a>) -> (Self, Option<&'a str>) {
        let wanted = values(config);
        let on = |base: Base| {
            let (id, known) = bases.find(&base)?;
            let changes = differences(&known, &wanted);
            let changes = match changes.is_empty() {
                true => Vec::new(),
                false => compress_to_vec(Value::Object(changes).to_string().as_bytes(), BEST_COMPRESSION),
            };
            Some((Self { base, changes }, id))
        };
        let candidates = bases.candidates_for(config, mission).filter_map(on);
        candidates.min_by_key(|(packed, _)| packed.changes.len()).expect("the defaults are always a base")
    }

    /// Returns the config and its base's mission id. The config is validated just like one read from a file.
    pub fn unpack<'a>(&self, bases: Bases<'a>) -> Result<(Config, Option<&'a str>), CodeError> {
        self.unpack_within(bases, &mut (MAX_CONFIG_MEGABYTES * 1_000_000))
    }

    /// Like [`Self::unpack`], but takes the bytes that it unpacks to out of `room`.
    pub fn unpack_within<'a>(
        &self,
        bases: Bases<'a>,
        room: &mut usize,
    ) -> Result<(Config, Option<&'a str>), CodeError> {
        let (id, base) = bases.find(&self.base).ok_or(CodeError::Newer)?;
        let config = Config::deserialize(Value::Object(with_changes(base, self.changes(room)?)));
        Ok((config.map_err(|cause| CodeError::Refused(FormatError::one_line(cause)))?, id))
    }

    fn changes(&self, room: &mut usize) -> Result<Values, CodeError> {
        if self.changes.is_empty() {
            return Ok(Values::new());
        }
        let text =
            decompress_to_vec_with_limit(&self.changes, *room).map_err(|fault| match fault.status {
                TINFLStatus::HasMoreOutput => {
                    CodeError::TooLarge(format!("its config unpacks to over {MAX_CONFIG_MEGABYTES} MB"))
                }
                _ => CodeError::invalid("its config cannot be unpacked"),
            })?;
        *room -= text.len();
        check_config_size(&text).map_err(CodeError::TooLarge)?;
        serde_json::from_slice(&text).map_err(CodeError::invalid)
    }
}
