//! `hoverslam play`, and `hoverslam` alone.

use std::path::{Path, PathBuf};

use crate::app::{self, FlightPlan, LaunchOptions, StartScreen};
use crate::cli::flags::{FlightArgs, PilotArgs, load_setup, output_files};
use crate::files::share_code::DecodedCode;
use crate::files::{self, ConfigSource, Folders};
use crate::pilot::PilotKind;

#[derive(clap::Args)]
pub struct Args {
    /// Print a JSON line as each flight ends
    #[arg(long)]
    json: bool,

    /// Write each flight's replay to this file, in place of the one before
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    #[command(flatten)]
    flight: FlightArgs,

    #[command(flatten)]
    pilot: PilotArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (folders, source) = (Folders::find()?, args.flight.source());
    let resolved = load_setup(&source, &folders)?;
    output_files::check(&[("--record", args.record.as_deref())], &source, args.pilot.file(), &folders)?;
    let (bred_pilot, outside_pilot) = (args.pilot.bred()?, args.pilot.launch()?);
    let pilot = match args.pilot.kind(PilotKind::Player) {
        PilotKind::Nobody => PilotKind::Player,
        other => other,
    };
    let plan = FlightPlan {
        seed: args.flight.seed.or(resolved.opening_seed()),
        pilot,
        ..FlightPlan::new(source, resolved)
    };
    let options = LaunchOptions {
        json: args.json,
        record: args.record.clone(),
        outside_pilot,
        bred_pilot,
        screens: false,
    };
    app::play(folders, StartScreen::Flight(Box::new(plan)), options)
}

/// A bad config is reported here, where it can be read and copied, before any window opens.
pub fn title(options: LaunchOptions) -> anyhow::Result<()> {
    let folders = Folders::find()?;
    load_setup(&ConfigSource::default(), &folders)?;
    app::play(folders, StartScreen::Title, options)
}

/// Races the flight, or flies the mission, that a code held.
pub fn shared(shared: DecodedCode) -> anyhow::Result<()> {
    app::play(Folders::find()?, StartScreen::Shared(shared), LaunchOptions::default())
}

/// Opens a replay in the viewer.
pub fn replay(file: &Path) -> anyhow::Result<()> {
    let opening = StartScreen::Replay(Box::new(files::read_replay(file)?));
    app::play(Folders::find()?, opening, LaunchOptions::default())
}
