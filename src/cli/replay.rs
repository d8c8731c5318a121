//! `hoverslam replay`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::Serialize;

use crate::budget::Budget;
use crate::coach::Debrief;
use crate::files::{self, FileError};
use crate::replay::Mismatch;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A replay, such as one that --record wrote
    file: PathBuf,

    /// Fly it again without a window, print the flight line, and fail if it differs from the recording
    #[arg(long, group = "report")]
    verify: bool,

    /// Print the coach's advice, and the last moment from which the flight could be saved, as one JSON line
    #[arg(long, group = "report")]
    debrief: bool,
}

#[derive(Serialize)]
struct DebriefLine<'a> {
    advice: &'a str,
    /// The time of the last chance, in seconds from the start of the landing phase.
    last_chance: Option<f64>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    if args.debrief {
        debrief(&args.file)
    } else if args.verify {
        verify(&args.file)
    } else {
        #[cfg(feature = "window")]
        return super::window::replay(&args.file);
        #[cfg(not(feature = "window"))]
        Err(super::exit::NoWindow.into())
    }
}

fn debrief(path: &Path) -> anyhow::Result<()> {
    let replay = files::read_replay(path)?;
    // Check the replay first. If it no longer flies as recorded, the advice would be about a different flight.
    let budget = Budget::unlimited();
    let debrief =
        replay.check(&budget).and_then(|()| Debrief::of(&replay, &budget).ok_or(Mismatch::TooCostly));
    let debrief = debrief.with_context(|| format!("cannot debrief {}", path.display()))?;
    let line =
        DebriefLine { advice: &debrief.advice, last_chance: debrief.last_chance.map(|last| last.time) };
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&line)?)?)
}

fn verify(path: &Path) -> anyhow::Result<()> {
    let unchecked = files::read_unchecked_replay(path)?;
    let (line, agreement) = unchecked.replay.verify();
    // Return a write error last, so that a closed pipe cannot hide a failed verification.
    let printed = writeln!(io::stdout(), "{}", serde_json::to_string(&line)?);
    agreement.with_context(|| format!("{} does not verify", path.display()))?;
    unchecked.verify_checksum().map_err(FileError::format(path))?;
    Ok(printed?)
}
