//! `hoverslam simulate`.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::exit::BadArguments;
use super::flight_args::FlightArgs;
use super::pilot_args::PilotArgs;
use super::summary::Summary;
use super::trace::Trace;
use crate::config::Config;
use crate::flight::{Controls, Flight, Verdict};
use crate::pilot::{self, OutsidePilot, Pilot, PilotKind, Recorder};
use crate::replay::{FlownBy, Replay};
use crate::store::{self, Folders, Setup};

const DEFAULT_PILOT: PilotKind = PilotKind::Autopilot;
/// How far each thread may run ahead of the output, in flights. This bounds the memory.
const LEAD_PER_THREAD: usize = 64;

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many seeds to fly, counting up from --seed, which is 1 unless given
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u64).range(1..))]
    flights: u64,

    /// How many flights to fly at once; an outside pilot flies one [default: one for each core]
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

    #[command(flatten)]
    pilot: PilotArgs,

    #[command(flatten)]
    flight: FlightArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let setup = args.flight.source().setup(&Folders::find()?, store::today())?;
    let seeds = args.seeds(&setup)?;
    args.check_files()?;

    let mut out = io::stdout().lock();
    let mut summary = Summary::default();
    let progress = args.progress_bar()?;
    let mut report = |verdict: Verdict| {
        progress.inc(1);
        summary.add(&verdict);
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&verdict)?)?;
        }
        Ok(())
    };

    let kind = args.pilot.kind(DEFAULT_PILOT);
    if let Some(command) = &args.pilot.pilot_command {
        let mut pilot = OutsidePilot::launch(command)?;
        for seed in seeds {
            let flight = Flight::new(&setup.config, seed);
            pilot.start(&flight);
            let ask = |flight: &Flight| pilot.controls(flight).with_context(|| format!("seed {seed}"));
            let verdict = args.fly_and_file(&setup, flight, ask)?;
            pilot.end(verdict);
            report(verdict)?;
        }
        pilot.finish()?;
    } else if args.flights == 1 {
        let flight = Flight::new(&setup.config, *seeds.start());
        let mut pilot = None;
        let ask = |flight: &Flight| Ok(pilot.get_or_insert_with(|| built_in(kind, flight)).controls(flight));
        report(args.fly_and_file(&setup, flight, ask)?)?;
    } else {
        fly_in_parallel(&setup.config, seeds, kind, args.threads(), report)?;
    }

    progress.finish_and_clear();
    if !args.json {
        let flags = [args.flight.words(), args.pilot.words(DEFAULT_PILOT)].concat();
        summary.write(&mut out, &shell_words::join(flags))?;
    }
    Ok(())
}

impl Args {
    fn seeds(&self, setup: &Setup) -> Result<RangeInclusive<u64>, BadArguments> {
        let first = self.flight.seed.or(setup.fixed_seed()).unwrap_or(1);
        let too_far = || BadArguments(format!("--seed plus --flights goes past the last seed, {}", u64::MAX));
        Ok(first..=first.checked_add(self.flights - 1).ok_or_else(too_far)?)
    }

    fn check_files(&self) -> anyhow::Result<()> {
        for (flag, file) in [("--trace", &self.trace), ("--record", &self.record)] {
            let many = BadArguments(format!("{flag} takes one flight: leave --flights out"));
            ensure!(file.is_none() || self.flights == 1, many);
        }
        let shared = BadArguments("--trace and --record each need a file of their own".into());
        ensure!(self.trace.is_none() || self.trace != self.record, shared);
        Ok(())
    }

    fn threads(&self) -> usize {
        let wanted =
            self.threads.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
        wanted.min(self.flights.try_into().unwrap_or(usize::MAX))
    }

    /// It draws only where stderr is a terminal, and gives way to flight lines on the same screen.
    fn progress_bar(&self) -> anyhow::Result<ProgressBar> {
        if self.flights == 1 || (self.json && io::stdout().is_terminal()) {
            return Ok(ProgressBar::hidden());
        }
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} flights, {eta} left")?;
        Ok(ProgressBar::new(self.flights).with_style(style).with_finish(ProgressFinish::AndClear))
    }

    /// Flies one flight from lift-off, and writes its trace and its replay if they are wanted.
    fn fly_and_file(
        &self,
        setup: &Setup,
        flight: Flight,
        ask: impl FnMut(&Flight) -> anyhow::Result<Controls>,
    ) -> anyhow::Result<Verdict> {
        let mut trace = self.trace.as_deref().map(Trace::create).transpose()?;
        let mut recorder = Recorder::new(flight);
        let verdict =
            recorder.try_fly(ask, |flight| trace.as_mut().map_or(Ok(()), |trace| trace.row(flight)))?;
        trace.map(Trace::finish).transpose()?;
        if let Some(path) = &self.record {
            let flown_by = FlownBy::Alone(self.pilot.kind(DEFAULT_PILOT));
            let replay =
                Replay::new(&setup.config, verdict.seed, setup.mission_id(), flown_by, recorder.inputs());
            store::write_replay(path, &replay)?;
        }
        Ok(verdict)
    }
}

fn built_in(kind: PilotKind, flight: &Flight) -> Box<dyn Pilot> {
    kind.built_in(flight).expect("--pilot names only built-in pilots")
}

/// Reports each verdict as soon as those of all the seeds before it are in.
fn fly_in_parallel(
    config: &Config,
    seeds: RangeInclusive<u64>,
    kind: PilotKind,
    threads: usize,
    mut report: impl FnMut(Verdict) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().context("cannot start threads")?;
    let mut launches = seeds.map(|seed| {
        let (config, (sender, verdict)) = (config.clone(), mpsc::sync_channel(1));
        pool.spawn_fifo(move || {
            let mut flight = Flight::new(&config, seed);
            flight.skip_boost();
            let mut pilot = built_in(kind, &flight);
            // Nobody is listening once the output has closed.
            let _ = sender.send(pilot::fly(&mut flight, &mut *pilot));
        });
        verdict
    });
    let mut in_flight: VecDeque<_> = launches.by_ref().take(threads * LEAD_PER_THREAD).collect();
    while let Some(oldest) = in_flight.pop_front() {
        report(oldest.recv()?)?;
        in_flight.extend(launches.next());
    }
    Ok(())
}
