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
    let shared = if args.code == "-" {
        share_code::open(&read_stdin()?, &Budget::unlimited())
    } else {
        share_code::open(&args.code, &Budget::unlimited())
    }?;
    match &args.save {
        Some(path) => Ok(files::create_new(path, &shared.to_file_text())?),
        #[cfg(feature = "window")]
        None => super::window::play::shared(shared),
        #[cfg(not(feature = "window"))]
        None => Err(super::exit::NoWindow.into()),
    }
}

/// One byte past the limit is enough to have it refused. The words around a code need not be UTF-8.
fn read_stdin() -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).context("cannot read stdin")?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
