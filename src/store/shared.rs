//! Files that are shared, and missions that have been shared with the player.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::file::{self, FileError};
use super::folders::files_in;
use super::{Folders, create_new};
use crate::code::{self, CodeError, MAX_TEXT_BYTES, Shared};
use crate::config::{Config, Layer};

/// The name of a mission that came with none.
pub(crate) const UNNAMED_MISSION: &str = "Shared mission";

/// Reads a replay, a mission, a config or a message with a code. What is in it decides which, and not its name.
pub(crate) fn read_shared(path: &Path) -> anyhow::Result<Shared> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| FileError::Read { path: path.into(), cause })?;
    parse_shared(path, &bytes)
}

/// As [`read_shared`], for a file that has been read. Messages call it `path`.
pub(crate) fn parse_shared(path: &Path, bytes: &[u8]) -> anyhow::Result<Shared> {
    let text = String::from_utf8_lossy(bytes);
    if text.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
        return Ok(Shared::Flight(Box::new(file::parse(path, bytes)?)));
    }
    match Layer::from_bytes(&path.display().to_string(), bytes) {
        Ok(layer) => Ok(Shared::Mission(Config::resolve([layer])?)),
        Err(as_config) => match code::open(&text) {
            Err(CodeError::Missing) => Err(as_config.into()),
            _ if bytes.len() > MAX_TEXT_BYTES => Err(as_config.into()),
            opened => Ok(opened?),
        },
    }
}

/// Adds a mission to the player's own, unless it is among them. Gives its id, which no text of the sender's is in.
pub(crate) fn keep_mission(folders: &Folders, config: &Config) -> anyhow::Result<String> {
    let name = config.mission.name.is_none().then(|| format!("mission.name={UNNAMED_MISSION}"));
    let config = config.with(name)?;
    let is_same =
        |path: &Path| Layer::read(path).and_then(|layer| Config::resolve([layer])).as_ref() == Ok(&config);
    let folder = folders.missions();
    let path = match files_in(&folder, "toml").unwrap_or_default().into_iter().find(|path| is_same(path)) {
        Some(kept) => kept,
        None => {
            let text = config.to_brief_toml();
            // Records go by the id, so it must not be one that another mission had before it was deleted.
            let stem = format!("shared-{:08x}", crc32fast::hash(text.as_bytes()));
            let path = (1..u32::MAX)
                .map(|copy| if copy == 1 { format!("{stem}.toml") } else { format!("{stem}-{copy}.toml") })
                .map(|name| folder.join(name))
                .find(|path| path.symlink_metadata().is_err())
                .unwrap_or_default();
            create_new(&path, &text)?;
            path
        }
    };
    Ok(super::missions::id_of(&path))
}
