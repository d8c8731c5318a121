//! `hoverslam edit`.

use std::path::PathBuf;

use crate::app::{self, LaunchOptions, StartScreen};
use crate::editor::Origin;
use crate::files::Folders;

#[derive(clap::Args)]
pub struct Args {
    /// A mission or a config; one that does not exist yet is made. Left out, a new mission among your own
    file: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    app::play(
        Folders::find()?,
        StartScreen::Editor(args.file.map_or(Origin::New, Origin::File)),
        LaunchOptions::default(),
    )
}
