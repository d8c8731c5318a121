//! `hoverslam play`, and `hoverslam` alone.

use std::path::PathBuf;

use super::flight_args::FlightArgs;
use super::pilot_args::{BuiltIn, PilotArgs};
use crate::app::{self, Crew, Opening, Plan, Reports};
use crate::pilot::OutsidePilot;
use crate::store::{self, ConfigSource, Folders};

#[derive(clap::Args)]
pub(super) struct Args {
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

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let (folders, source) = (Folders::find()?, args.flight.source());
    let setup = source.setup(&folders, store::today())?;
    let outside_pilot = args.pilot.pilot_command.as_ref().map(OutsidePilot::launch).transpose()?;
    let crew = match args.pilot.pilot {
        _ if outside_pilot.is_some() => Crew::Outside,
        Some(BuiltIn::Auto) => Crew::Autopilot,
        Some(BuiltIn::Model) => Crew::Model,
        Some(BuiltIn::None) | None => Crew::Player,
    };
    let plan = Plan { seed: args.flight.seed, crew, ..Plan::new(source, setup) };
    let reports = Reports { json: args.json, record: args.record.clone(), outside_pilot, screens: false };
    app::play(folders, Opening::Flight(Box::new(plan)), reports)
}

/// A bad config is reported here, where it can be read and copied, before any window opens.
pub(super) fn title(reports: Reports) -> anyhow::Result<()> {
    let folders = Folders::find()?;
    ConfigSource::default().load(&folders)?;
    app::play(folders, Opening::Title, reports)
}
