//! The commands that need the window. `play` and `studio` have their own files, and the short commands are here.

pub mod play;
pub mod studio;

use std::path::{Path, PathBuf};

use crate::app::{self, LaunchOptions, StartScreen};
use crate::editor::Origin;
use crate::files::share_code::DecodedCode;
use crate::files::{self, ConfigSource, Folders};

#[derive(clap::Args)]
pub struct VoyageArgs {
    /// The seed of a new voyage; the game asks before it ends one that is under way
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn voyage(args: &VoyageArgs) -> anyhow::Result<()> {
    open_window(StartScreen::Voyage { seed: args.seed })
}

#[derive(clap::Args)]
pub struct EditArgs {
    /// A mission or a config; one that does not exist yet is made. Left out, a new mission among your own
    file: Option<PathBuf>,
}

pub fn edit(args: EditArgs) -> anyhow::Result<()> {
    open_window(StartScreen::Editor(args.file.map_or(Origin::New, Origin::File)))
}

#[derive(clap::Args)]
pub struct CannonArgs {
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

pub fn cannon(args: CannonArgs) -> anyhow::Result<()> {
    let source = ConfigSource { mission: None, file: args.config, pairs: args.set };
    let config = Box::new(source.load(&Folders::find()?)?);
    open_window(StartScreen::Cannon { config, seed: args.seed })
}

/// Opens the window on a decoded share code, to race its flight, or to fly and keep its missions.
pub fn open_code(decoded: DecodedCode) -> anyhow::Result<()> {
    open_window(StartScreen::PastedCode(decoded))
}

/// Opens a replay in the viewer.
pub fn replay(file: &Path) -> anyhow::Result<()> {
    open_window(StartScreen::Replay(Box::new(files::read_replay(file)?)))
}

fn open_window(screen: StartScreen) -> anyhow::Result<()> {
    app::play(Folders::find()?, screen, LaunchOptions::default())
}
