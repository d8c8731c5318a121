//! `hoverslam cannon`.

use std::path::PathBuf;

use crate::app::{self, LaunchOptions, StartScreen};
use crate::files::{ConfigSource, Folders};

#[derive(clap::Args)]
pub struct Args {
    /// The seed of the coast and of where the boats lie
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// A config file, in place of the one at `hoverslam config path`
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// Change one constant, such as cannon.shots=3; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let folders = Folders::find()?;
    let source = ConfigSource { mission: None, file: args.config.clone(), pairs: args.set.clone() };
    let config = Box::new(source.load(&folders)?);
    app::play(folders, StartScreen::Cannon { config, seed: args.seed }, LaunchOptions::default())
}
