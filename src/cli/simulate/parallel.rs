//! Flies many seeds at once with a built-in or a bred pilot, and reports them in order.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::{Arc, mpsc};

use anyhow::Context;

use crate::config::Config;
use crate::flight::{Flight, FlightLine};
use crate::pilot::school::Network;
use crate::pilot::{self, Pilot, PilotKind};

/// How many flights each thread may run ahead of the output. This limits memory use.
const LEAD_PER_THREAD: usize = 64;

/// Makes a new pilot for each flight.
#[derive(Clone)]
pub(super) enum PilotMaker {
    BuiltIn(PilotKind),
    Bred(Arc<Network>),
}

impl PilotMaker {
    pub fn pilot(&self, flight: &Flight) -> Box<dyn Pilot> {
        match self {
            Self::BuiltIn(kind) => kind.built_in(flight).expect("--pilot names only built-in pilots"),
            Self::Bred(network) => network.pilot(),
        }
    }
}

/// Flies the seeds in parallel, and reports each flight as soon as all the earlier seeds have been reported.
pub(super) fn fly_in_parallel(
    config: &Config,
    seeds: RangeInclusive<u64>,
    pilots: &PilotMaker,
    threads: usize,
    report: impl FnMut(FlightLine) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (config, pilots) = (config.clone(), pilots.clone());
    let fly = move |seed| {
        let mut flight = Flight::new(&config, seed);
        flight.skip_boost();
        let mut pilot = pilots.pilot(&flight);
        let verdict = pilot::fly(&mut flight, &mut *pilot);
        FlightLine::new(&flight, verdict)
    };
    in_parallel(seeds, threads, fly, report)
}

/// Runs `work` on each seed in parallel, and reports the results in seed order.
pub(super) fn in_parallel<T: Send + 'static>(
    seeds: RangeInclusive<u64>,
    threads: usize,
    work: impl Fn(u64) -> T + Clone + Send + 'static,
    mut report: impl FnMut(T) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().context("cannot start threads")?;
    let mut launches = seeds.map(|seed| {
        let (work, (sender, line)) = (work.clone(), mpsc::sync_channel(1));
        pool.spawn_fifo(move || {
            // The send fails only if reporting has stopped, for example because the output was closed.
            let _ = sender.send(work(seed));
        });
        line
    });
    let mut in_flight: VecDeque<_> = launches.by_ref().take(threads * LEAD_PER_THREAD).collect();
    while let Some(oldest) = in_flight.pop_front() {
        report(oldest.recv()?)?;
        in_flight.extend(launches.next());
    }
    Ok(())
}
