//! `hoverslam replay`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::store::{self, FileError};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A replay, such as one that --record wrote
    file: PathBuf,

    /// Fly it again without a window, print the flight line, and fail if it differs from the recording
    #[arg(long, required = true)]
    verify: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    verify(&args.file)
}

fn verify(path: &Path) -> anyhow::Result<()> {
    let unsealed = store::read_unsealed_replay(path)?;
    let (verdict, agreement) = unsealed.replay.verify();
    // A closed pipe must not hide a failure.
    let printed = writeln!(io::stdout(), "{}", serde_json::to_string(&verdict)?);
    agreement.with_context(|| format!("{} does not verify", path.display()))?;
    unsealed.check_seal().map_err(FileError::format(path))?;
    Ok(printed?)
}
