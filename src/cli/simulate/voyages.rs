//! `hoverslam simulate --voyage`.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use anyhow::Context;
use serde::Serialize;

use super::parallel::{PilotMaker, in_parallel};
use crate::flight::Flight;
use crate::modes::voyage::{LIVES, Offer, Underway, Voyage, VoyageEnding, flown_by};
use crate::pilot::{self, OutsidePilot, Recorder};

/// What `--json` prints for a voyage.
#[derive(Serialize)]
pub(super) struct VoyageLine {
    seed: u64,
    legs: usize,
    score: u32,
    crashes: u32,
    ending: Option<VoyageEnding>,
}

impl From<Voyage> for VoyageLine {
    fn from(voyage: Voyage) -> Self {
        let (legs, crashes) = (voyage.legs.len(), LIVES - voyage.lives());
        Self { seed: voyage.seed, legs, score: voyage.score(), crashes, ending: voyage.ending() }
    }
}

fn first_card(_: &Voyage, _: &[Offer]) -> usize {
    0
}

pub(super) fn fly_built_in(
    seeds: RangeInclusive<u64>,
    pilots: PilotMaker,
    threads: usize,
    report: impl FnMut(VoyageLine) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let run = move |seed| {
        let Ok(voyage) = Voyage::new(seed).run(first_card, |leg: &Underway| match &pilots {
            PilotMaker::BuiltIn(kind) => flown_by(*kind)(leg),
            PilotMaker::Bred(network) => {
                let mut flight = leg.flight();
                pilot::fly(&mut flight, &mut *network.pilot());
                Ok(flight)
            }
        });
        voyage.into()
    };
    in_parallel(seeds, threads, run, report)
}

/// Flies voyages with an outside pilot, which sees each attempt at a leg as a separate flight.
pub(super) fn fly_outside_pilot(
    seeds: RangeInclusive<u64>,
    mut pilot: OutsidePilot,
    mut report: impl FnMut(VoyageLine) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut has_flown = false;
    let mut fly = |leg: &Underway| -> anyhow::Result<Flight> {
        if std::mem::replace(&mut has_flown, true) {
            pilot.settle()?;
        }
        let mut recorder = Recorder::new(leg.flight());
        pilot.start(recorder.flight());
        recorder.try_fly(|flight| pilot.controls(flight))?;
        pilot.end(recorder.flight());
        Ok(recorder.into_parts().0)
    };
    for seed in seeds {
        report(
            Voyage::new(seed).run(first_card, &mut fly).with_context(|| format!("voyage {seed}"))?.into(),
        )?;
    }
    Ok(pilot.finish()?)
}

/// What is printed without `--json`.
#[derive(Default)]
pub(super) struct VoyageSummary(Vec<VoyageLine>);

impl VoyageSummary {
    pub fn add(&mut self, line: VoyageLine) {
        self.0.push(line);
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let count = |ending| self.0.iter().filter(|line| line.ending == Some(ending)).count();
        let (crashes, dry) = (count(VoyageEnding::Crashes), count(VoyageEnding::OutOfFuel));
        let voyages = if self.0.len() == 1 { "voyage" } else { "voyages" };
        writeln!(out, "{} {voyages}: {crashes} ended by the third crash, {dry} out of fuel\n", self.0.len())?;
        writeln!(out, "{:6}{:>9}{:>9}{:>9}", "", "least", "median", "most")?;
        self.write_row(out, "legs", |line| line.legs as u32)?;
        self.write_row(out, "score", |line| line.score)
    }

    fn write_row(&self, out: &mut impl Write, name: &str, of: impl Fn(&VoyageLine) -> u32) -> io::Result<()> {
        let mut values: Vec<_> = self.0.iter().map(of).collect();
        values.sort_unstable();
        let (Some(least), Some(most)) = (values.first(), values.last()) else { return Ok(()) };
        let median = f64::from(values[(values.len() - 1) / 2]).midpoint(values[values.len() / 2].into());
        writeln!(out, "{name:6}{least:>9}{median:>9}{most:>9}")
    }
}
