//! `hoverslam share`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

use crate::budget::Budget;
use crate::files;
use crate::files::share_code::{self, DecodedCode};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A replay, a mission, a config, or a folder of missions
    file: PathBuf,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let code = match files::read_shared(&args.file, &Budget::unlimited())? {
        DecodedCode::Flight(replay) => share_code::of_flight(&replay, &Budget::unlimited())
            .with_context(|| format!("cannot share {}", args.file.display()))?,
        DecodedCode::Mission(config) => share_code::of_mission(&config),
        DecodedCode::Pack(pack) => {
            share_code::of_pack(&pack).with_context(|| format!("cannot share {}", args.file.display()))?
        }
    };
    Ok(writeln!(io::stdout(), "{code}")?)
}
