//! `--pilot planner` in `simulate`: the search, with its progress on stderr.

use std::ops::ControlFlow;

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::terminal::note;
use crate::flight::Flight;
use crate::pilot::{Autopilot, Pilot, planner};

const BAR_STEPS: u32 = 1000;

/// Plans a flight and returns its pilot, or the autopilot if no plan is found. `flights` is the run's progress bar.
pub(super) fn pilot_for(
    flight: &Flight,
    threads: usize,
    flights: &ProgressBar,
) -> anyhow::Result<Box<dyn Pilot>> {
    let style = ProgressStyle::with_template("Planning {wide_bar} {percent}%")?;
    let bar = if flights.is_hidden() { ProgressBar::new(BAR_STEPS.into()) } else { ProgressBar::hidden() };
    bar.set_style(style);
    let show = |fraction: f64| {
        bar.set_position((fraction * f64::from(BAR_STEPS)) as u64);
        ControlFlow::Continue(())
    };
    let plan = planner::plan(flight, &planner::Options::default().threads(threads).progress(&show));
    bar.finish_and_clear();
    if let Some(plan) = plan {
        return Ok(Box::new(plan));
    }
    let seed = flight.world().seed();
    flights
        .suspend(|| note(format_args!("seed {seed}: the planner found no landing, so the autopilot flies")));
    let mut flight = flight.clone();
    flight.skip_boost();
    Ok(Box::new(Autopilot::new(&flight)))
}
