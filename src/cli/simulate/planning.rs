//! `--pilot planner` and `--pilot racer` in `simulate`: the search, with its progress on stderr.

use std::ops::ControlFlow;

use indicatif::{ProgressBar, ProgressStyle};

use crate::budget::Budget;
use crate::cli::terminal::note;
use crate::flight::Flight;
use crate::pilot::{Autopilot, Pilot, PilotKind, planner};

const BAR_STEPS: u32 = 1000;

/// Plans a flight and returns its pilot, or the autopilot if no plan is found. `flights` is the run's progress bar.
pub(super) fn pilot_for(
    kind: PilotKind,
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
    let options = planner::Options::default().threads(threads).progress(&show);
    let plan = kind.search(flight, &options, &Budget::unlimited());
    bar.finish_and_clear();
    let tell = |news: &str| flights.suspend(|| note(format_args!("seed {}: {news}", flight.world().seed())));
    if let Some(plan) = plan {
        if plan.gains_nothing {
            tell("the planner found no way to use less fuel than the autopilot");
        }
        return Ok(Box::new(plan));
    }
    let name = if kind == PilotKind::Racer { "racer" } else { "planner" };
    tell(&format!("the {name} found no landing, so the autopilot flies"));
    let mut flight = flight.clone();
    flight.skip_boost();
    Ok(Box::new(Autopilot::new(&flight)))
}
