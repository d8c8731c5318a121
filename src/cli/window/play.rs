//! `hoverslam play`, and `hoverslam` alone.

use std::path::{Path, PathBuf};

use crate::app::{self, FlightPlan, LaunchOptions, Opening};
use crate::cli::flags::{FlightArgs, PilotArgs, load_setup, output_files};
use crate::code::Shared;
use crate::pilot::PilotKind;
use crate::store::{self, ConfigSource, Folders};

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
    let setup = load_setup(&source, &folders)?;
    output_files::check(&[("--record", args.record.as_deref())], &source, args.pilot.file(), &folders)?;
    let (bred_pilot, outside_pilot) = (args.pilot.bred()?, args.pilot.launch()?);
    let pilot = match args.pilot.kind(PilotKind::Player) {
        PilotKind::Nobody => PilotKind::Player,
        other => other,
    };
    let plan = FlightPlan {
        seed: args.flight.seed.or(setup.opening_seed()),
        pilot,
        ..FlightPlan::new(source, setup)
    };
    let options = LaunchOptions {
        json: args.json,
        record: args.record.clone(),
        outside_pilot,
        bred_pilot,
        screens: false,
    };
    app::play(folders, Opening::Flight(Box::new(plan)), options)
}

/// A bad config is reported here, where it can be read and copied, before any window opens.
pub fn title(options: LaunchOptions) -> anyhow::Result<()> {
    let folders = Folders::find()?;
    load_setup(&ConfigSource::default(), &folders)?;
    app::play(folders, Opening::Title, options)
}

/// Races the flight, or flies the mission, that a code held.
pub fn shared(shared: Shared) -> anyhow::Result<()> {
    app::play(Folders::find()?, Opening::Shared(shared), LaunchOptions::default())
}

/// Opens a replay in the viewer.
pub fn replay(file: &Path) -> anyhow::Result<()> {
    let opening = Opening::Replay(Box::new(store::read_replay(file)?));
    app::play(Folders::find()?, opening, LaunchOptions::default())
}
