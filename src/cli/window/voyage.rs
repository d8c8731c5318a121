//! `hoverslam voyage`.

use crate::app::{self, LaunchOptions, StartScreen};
use crate::files::Folders;

#[derive(clap::Args)]
pub struct Args {
    /// The seed of a new voyage; the game asks before it ends one that is under way
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    app::play(Folders::find()?, StartScreen::Voyage { seed: args.seed }, LaunchOptions::default())
}
