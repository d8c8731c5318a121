//! Flies many seeds at once with a built-in or a bred pilot, and reports them in order.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::{Arc, mpsc};

use anyhow::Context;

use crate::config::Config;
use crate::flight::{Flight, FlightLine};
use crate::pilot::school::Network;
use crate::pilot::{self, Pilot, PilotKind};

/// How far each thread may run ahead of the output, in flights. This bounds the memory.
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

/// Reports each flight as soon as those of all the seeds before it are in.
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

/// The same for any `work` on a seed.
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
            // Nobody is listening once the output has closed.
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
