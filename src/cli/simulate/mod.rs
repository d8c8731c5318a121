//! `hoverslam simulate`.

mod parallel;
mod planning;
mod summary;
mod trace;
mod voyages;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::thread;

use anyhow::{Context, ensure};
use indicatif::ProgressBar;

use super::exit::BadArguments;
use super::flags::{FlightArgs, PilotArgs, load_config, output_files};
use super::terminal;
use crate::files::{self, Folders};
use crate::flight::{Controls, Flight, FlightLine, Phase};
use crate::modes::mission::ResolvedConfig;
use crate::pilot::{OutsidePilot, PilotKind, Recorder};
use crate::replay::{FlownBy, Replay};
use parallel::{PilotMaker, fly_in_parallel};
use summary::Totals;
use trace::Trace;
use voyages::{VoyageLine, VoyageSummary};

const DEFAULT_PILOT: PilotKind = PilotKind::Autopilot;

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many seeds to fly, counting up from --seed, which is 1 unless given
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u64).range(1..))]
    flights: u64,

    /// How many flights to fly at once, or threads to plan with; an outside pilot flies one [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print one JSON line for each flight, in place of the summary
    #[arg(long)]
    json: bool,

    /// Write every tick of one flight to a CSV file
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,

    /// Write a replay of one flight
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// Fly whole voyages in place of flights, always taking the first card
    #[arg(long, conflicts_with_all = ["trace", "record", "mission", "config", "set"])]
    voyage: bool,

    #[command(flatten)]
    pilot: PilotArgs,

    #[command(flatten)]
    flight: FlightArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    if args.voyage {
        return run_voyages(args);
    }
    let folders = Folders::find()?;
    let resolved = load_config(&args.flight.source(), &folders)?;
    let seeds = args.seeds(args.flight.first_seed(&resolved))?;
    args.check_files(&folders)?;

    let mut out = io::stdout().lock();
    let mut summary = Totals::default();
    let progress = args.progress_bar()?;
    let mut report = |line: FlightLine| {
        progress.inc(1);
        summary.add(&line.verdict);
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&line)?)?;
        }
        Ok(())
    };

    let kind = args.pilot.kind(DEFAULT_PILOT);
    let pilots = args.pilots()?;
    if let Some(pilot) = args.pilot.launch()? {
        args.fly_outside_pilot(&resolved, seeds, pilot, report)?;
    } else if kind.searches() || args.flights == 1 {
        for seed in seeds {
            let flight = Flight::new(&resolved.config, seed);
            // The planner and the racer search before lift-off. Any other pilot is made at the hand-over.
            let plan = || planning::pilot_for(kind, &flight, args.threads(), &progress);
            let mut pilot = kind.searches().then(plan).transpose()?;
            let ask =
                |flight: &Flight| Ok(pilot.get_or_insert_with(|| pilots.pilot(flight)).controls(flight));
            let (line, recorder) = args.fly_and_trace(flight, ask)?;
            args.write_replay(&resolved, seed, &recorder)?;
            report(line)?;
        }
    } else {
        fly_in_parallel(&resolved.config, seeds, &pilots, args.threads_for_seeds(), report)?;
    }

    progress.finish_and_clear();
    if !args.json {
        let flags = [args.flight.words(), args.pilot.words(DEFAULT_PILOT)].concat();
        summary.write(&mut out, &shell_words::join(flags))?;
    }
    Ok(())
}

fn run_voyages(args: &Args) -> anyhow::Result<()> {
    let seeds = args.seeds(args.flight.seed.unwrap_or(1))?;
    let (mut out, mut summary, progress) =
        (io::stdout().lock(), VoyageSummary::default(), args.progress_bar()?);
    let report = |line: VoyageLine| {
        progress.inc(1);
        match args.json {
            true => writeln!(out, "{}", serde_json::to_string(&line)?)?,
            false => summary.add(line),
        }
        Ok(())
    };
    match args.pilot.launch()? {
        Some(pilot) => voyages::fly_outside_pilot(seeds, pilot, report)?,
        None => voyages::fly_built_in(seeds, args.pilots()?, args.threads_for_seeds(), report)?,
    }
    progress.finish_and_clear();
    if !args.json {
        summary.write(&mut out)?;
    }
    Ok(())
}

impl Args {
    fn pilots(&self) -> anyhow::Result<PilotMaker> {
        let built_in = PilotMaker::BuiltIn(self.pilot.kind(DEFAULT_PILOT));
        Ok(self.pilot.bred()?.map_or(built_in, |network| PilotMaker::Bred(network.into())))
    }

    fn seeds(&self, first: u64) -> Result<RangeInclusive<u64>, BadArguments> {
        let too_far = || BadArguments(format!("--seed plus --flights goes past the last seed, {}", u64::MAX));
        Ok(first..=first.checked_add(self.flights - 1).ok_or_else(too_far)?)
    }

    fn check_files(&self, folders: &Folders) -> anyhow::Result<()> {
        let outputs = [("--trace", self.trace.as_deref()), ("--record", self.record.as_deref())];
        for (flag, file) in outputs {
            let many = BadArguments(format!("{flag} takes one flight: leave --flights out"));
            ensure!(file.is_none() || self.flights == 1, many);
        }
        output_files::check(&outputs, &self.flight.source(), self.pilot.file(), folders)
    }

    fn threads(&self) -> usize {
        self.threads.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from)
    }

    fn threads_for_seeds(&self) -> usize {
        self.threads().min(self.flights.try_into().unwrap_or(usize::MAX))
    }

    fn progress_bar(&self) -> anyhow::Result<ProgressBar> {
        if self.flights == 1 {
            return Ok(ProgressBar::hidden());
        }
        let things = if self.voyage { "voyages" } else { "flights" };
        let template = format!("{{wide_bar}} {{human_pos}} of {{human_len}} {things}, {{eta}} left");
        terminal::progress_bar(self.flights, &template, self.json)
    }

    /// Flies each seed with an outside pilot. A flight is reported and recorded only after checking that the pilot
    /// printed no extra lines.
    fn fly_outside_pilot(
        &self,
        resolved: &ResolvedConfig,
        seeds: RangeInclusive<u64>,
        mut pilot: OutsidePilot,
        mut report: impl FnMut(FlightLine) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let fly = |pilot: &mut OutsidePilot, seed: u64| {
            let flight = Flight::new(&resolved.config, seed);
            pilot.start(&flight);
            let ask = |flight: &Flight| pilot.controls(flight).with_context(|| format!("seed {seed}"));
            self.fly_and_trace(flight, ask).inspect(|(_, recorder)| pilot.end(recorder.flight()))
        };
        let (first, last) = seeds.into_inner();
        for seed in first..last {
            let (line, _) = fly(&mut pilot, seed)?;
            pilot.settle().with_context(|| format!("seed {seed}"))?;
            report(line)?;
        }
        let (line, recorder) = fly(&mut pilot, last)?;
        pilot.finish()?;
        self.write_replay(resolved, last, &recorder)?;
        report(line)
    }

    /// Flies one flight from lift-off, and writes its trace if that is wanted.
    fn fly_and_trace(
        &self,
        flight: Flight,
        mut ask: impl FnMut(&Flight) -> anyhow::Result<Controls>,
    ) -> anyhow::Result<(FlightLine, Recorder)> {
        let mut trace = self.trace.as_deref().map(Trace::create).transpose()?;
        let mut recorder = Recorder::new(flight);
        // The trace has a row for the end of each tick.
        let mut write_row = |flight: &Flight| {
            trace.as_mut().filter(|_| flight.tick() > 0).map_or(Ok(()), |trace| trace.row(flight))
        };
        let verdict = recorder.try_fly(|flight| {
            write_row(flight)?;
            if flight.phase() == Phase::Boost { Ok(Controls::NONE) } else { ask(flight) }
        })?;
        write_row(recorder.flight())?;
        trace.map(Trace::finish).transpose()?;
        Ok((FlightLine::new(recorder.flight(), verdict), recorder))
    }

    fn write_replay(&self, resolved: &ResolvedConfig, seed: u64, recorder: &Recorder) -> anyhow::Result<()> {
        if let Some(path) = &self.record {
            let flown_by = FlownBy::Alone(self.pilot.kind(DEFAULT_PILOT));
            let replay =
                Replay::new(&resolved.config, seed, resolved.mission_id(), flown_by, recorder.inputs());
            files::write_replay(path, &replay)?;
        }
        Ok(())
    }
}
