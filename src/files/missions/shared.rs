//! Reads files that players share, and saves shared missions in the player's folder.

use std::path::Path;

use super::listing::id_of;
use crate::budget::Budget;
use crate::config::{Config, Layer};
use crate::files::disk::{Folders, create_first_free, files_in, numbered, versioned};
use crate::files::share_code::{self, CodeError, DecodedCode, MAX_TEXT_BYTES};

/// The name given to a shared mission that has none.
pub(crate) const UNNAMED_MISSION: &str = "Shared mission";

/// Reads a replay, a mission, a config or a message with a share code. The contents decide which, not the file name.
/// A folder is read as a pack.
pub(crate) fn read_shared(path: &Path, budget: &Budget) -> anyhow::Result<DecodedCode> {
    if path.is_dir() {
        return super::packs::read_pack(path).map(DecodedCode::Pack);
    }
    let bytes = &versioned::read_bytes(path, MAX_TEXT_BYTES as u64)?;
    let text = String::from_utf8_lossy(bytes);
    if text.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
        return Ok(DecodedCode::Flight(Box::new(versioned::parse(path, bytes)?)));
    }
    match Layer::from_bytes(&path.display().to_string(), bytes) {
        Ok(layer) => Ok(DecodedCode::Mission(Config::resolve([layer])?)),
        Err(as_config) => match share_code::open(&text, budget) {
            Err(CodeError::Missing) => Err(as_config.into()),
            _ if bytes.len() > MAX_TEXT_BYTES => Err(as_config.into()),
            opened => Ok(opened?),
        },
    }
}

/// Saves a mission in the player's folder, unless an identical one is there, and returns its id. A new file is named
/// after a checksum, so that the sender cannot choose the name.
pub(crate) fn keep_mission(folders: &Folders, config: &Config) -> anyhow::Result<String> {
    let name = config.mission.title().is_none().then(|| format!("mission.name={UNNAMED_MISSION}"));
    let config = config.with(name)?;
    let is_same =
        |path: &Path| Layer::read(path).and_then(|layer| Config::resolve([layer])).as_ref() == Ok(&config);
    let folder = folders.missions();
    let path = match files_in(&folder, "toml").unwrap_or_default().into_iter().find(|path| is_same(path)) {
        Some(kept) => kept,
        None => {
            let text = config.to_brief_toml();
            let stem = format!("shared-{:08x}", crc32fast::hash(text.as_bytes()));
            create_first_free(numbered(&folder.join(stem), "toml"), &text)?
        }
    };
    Ok(id_of(&path))
}
