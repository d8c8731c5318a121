//! `hoverslam share`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

use crate::budget::Budget;
use crate::code::{self, Shared};
use crate::store;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A replay, a mission or a config
    file: PathBuf,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let code = match store::read_shared(&args.file, &Budget::unlimited())? {
        Shared::Flight(replay) => code::of_flight(&replay, &Budget::unlimited())
            .with_context(|| format!("cannot share {}", args.file.display()))?,
        Shared::Mission(config) => code::of_mission(&config),
    };
    Ok(writeln!(io::stdout(), "{code}")?)
}
