//! `hoverslam open`.

use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::Context;

use crate::budget::Budget;
use crate::files;
use crate::files::share_code::{self, MAX_TEXT_BYTES};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A code, or a message with one in it; - reads it from stdin
    #[arg(allow_hyphen_values = true)]
    code: String,

    /// Open no window, and write the replay or the mission's TOML to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let text = if args.code == "-" { &read_stdin()? } else { &args.code };
    let decoded = share_code::open(text, &Budget::unlimited())?;
    match &args.save {
        Some(path) => Ok(files::create_new(path, &decoded.to_file_text())?),
        #[cfg(feature = "window")]
        None => super::window::open_code(decoded),
        #[cfg(not(feature = "window"))]
        None => Err(super::exit::NoWindow.into()),
    }
}

/// Reads up to one byte more than the limit, so that a longer text is refused later. Invalid UTF-8 is tolerated, since
/// it may be in the message around a code.
fn read_stdin() -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).context("cannot read stdin")?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
