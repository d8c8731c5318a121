//! `hoverslam open`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::budget::Budget;
use crate::files;
use crate::files::share_code::{self, DecodedCode, MAX_TEXT_BYTES};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A code, a message with one in it, or a file that a friend sent; - reads it from stdin
    #[arg(allow_hyphen_values = true)]
    code: String,

    /// Open no window, and write the replay or the mission's TOML to this new file, or a pack to this new folder
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let (path, budget) = (Path::new(&args.code), &Budget::unlimited());
    let decoded = match args.code.as_str() {
        "-" => share_code::open(&read_stdin()?, budget)?,
        _ if path.exists() => files::read_shared(path, budget)?,
        text => share_code::open(text, budget)?,
    };
    match &args.save {
        Some(path) => save(&decoded, path),
        #[cfg(feature = "window")]
        None => super::window::open_code(decoded),
        #[cfg(not(feature = "window"))]
        None => Err(super::exit::NoWindow.into()),
    }
}

fn save(decoded: &DecodedCode, path: &Path) -> anyhow::Result<()> {
    match decoded {
        DecodedCode::Flight(replay) => Ok(files::create_new(path, &replay.to_json())?),
        DecodedCode::Mission(config) => Ok(files::create_new(path, &config.to_brief_toml())?),
        DecodedCode::Pack(pack) => files::write_pack(path, pack),
    }
}

/// Reads up to one byte more than the limit, so that a longer text is refused later. Invalid UTF-8 is tolerated, since
/// it may be in the message around a code.
fn read_stdin() -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).context("cannot read stdin")?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
