//! `hoverslam play`, and `hoverslam` alone.

use std::path::PathBuf;

use crate::app::{self, FlightPlan, LaunchOptions, StartScreen};
use crate::cli::flags::{FlightArgs, PilotArgs, load_config, output_files};
use crate::files::{ConfigSource, Folders};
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
    let resolved = load_config(&source, &folders)?;
    output_files::check(&[("--record", args.record.as_deref())], &source, args.pilot.file(), &folders)?;
    let (bred_pilot, outside_pilot) = (args.pilot.bred()?, args.pilot.launch()?);
    let pilot = match args.pilot.kind(PilotKind::Player) {
        PilotKind::Nobody => PilotKind::Player,
        other => other,
    };
    let plan = FlightPlan {
        seed: args.flight.seed.or(resolved.initial_seed()),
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

/// Opens the title screen. The config is loaded first, so that an error is printed where it can be read and copied.
pub fn title(options: LaunchOptions) -> anyhow::Result<()> {
    let folders = Folders::find()?;
    load_config(&ConfigSource::default(), &folders)?;
    app::play(folders, StartScreen::Title, options)
}
