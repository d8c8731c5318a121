//! `hoverslam simulate`.

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};

use anyhow::Context;
use rayon::prelude::*;

use super::exit::BadArguments;
use super::flight_args::FlightArgs;
use super::trace::Trace;
use crate::flight::{Controls, Flight, Outcome, Verdict};
use crate::store::Folders;

/// Flights flown between two writes, which bounds the memory.
const BATCH: u64 = 1024;

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many seeds to fly, counting up from --seed
    #[arg(long, value_name = "N", default_value = "1")]
    flights: NonZeroU64,

    /// Who works the controls
    #[arg(long, default_value = "none")]
    pilot: Pilot,

    /// How many flights to fly at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Print one JSON line for each flight, in place of the summary
    #[arg(long)]
    json: bool,

    /// Write every tick of one flight to a CSV file
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,

    #[command(flatten)]
    flight: FlightArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Pilot {
    /// Nobody
    None,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let config = args.flight.source().load(&Folders::find()?)?;
    let (first, flights) = (args.flight.seed.unwrap_or(1), args.flights.get());
    if first.checked_add(flights - 1).is_none() {
        return Err(
            BadArguments(format!("--seed plus --flights goes past the last seed, {}", u64::MAX)).into()
        );
    }
    if args.trace.is_some() && flights > 1 {
        return Err(BadArguments("--trace takes one flight: leave --flights out".into()).into());
    }
    let threads = args.threads.map_or(0, NonZeroUsize::get);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let mut out = io::stdout().lock();
    let mut landed = 0;
    for done in (0..flights).step_by(BATCH as usize) {
        let seeds =
            (done..flights.min(done.saturating_add(BATCH))).into_par_iter().map(|index| first + index);
        let fly =
            |seed| fly(Flight::new(&config, seed), args.trace.as_deref()).context("cannot write the trace");
        for verdict in pool.install(|| seeds.map(fly).collect::<anyhow::Result<Vec<_>>>())? {
            landed += u64::from(verdict.outcome == Outcome::Landed);
            if args.json {
                writeln!(out, "{}", serde_json::to_string(&verdict)?)?;
            }
        }
    }
    if !args.json {
        writeln!(out, "Landed {landed} of {flights}")?;
    }
    Ok(())
}

fn fly(mut flight: Flight, trace: Option<&Path>) -> io::Result<Verdict> {
    let mut trace = trace.map(Trace::create).transpose()?;
    loop {
        flight.step(Controls::NONE);
        if let Some(trace) = &mut trace {
            trace.row(&flight)?;
        }
        if let Some(verdict) = flight.verdict() {
            return trace.map_or(Ok(()), Trace::finish).map(|()| verdict);
        }
    }
}
