//! What is done when a flight ends: it is told to an outside pilot, saved, reported, and studied by the coach.

use std::io::{self, Write};
use std::path::Path;

use super::attempt::Attempt;
use super::result::ResultPanel;
use crate::app::context::Context;
use crate::app::disk::Files;
use crate::app::job::Job;
use crate::flight::Verdict;
use crate::forecast::Debrief;
use crate::pilot::PilotKind;
use crate::replay::Replay;
use crate::store::{self, Earned};

pub(super) fn conclude(attempt: &Attempt, verdict: Verdict, context: &mut Context) -> ResultPanel {
    let Attempt { plan, goals, live, .. } = attempt;
    if let Some(program) =
        context.reports.outside_pilot.as_mut().filter(|_| live.pilot() == PilotKind::Outside)
    {
        program.end(live.flight());
    }
    let flight = live.flight();
    let replay =
        Replay::new(flight.config(), verdict.seed, plan.setup.mission_id(), live.flown_by(), live.inputs());

    let earned = Earned {
        stars: goals.stars(flight),
        is_uncoached: !attempt.coach.has_shown(),
        par_fuel: goals.par_fuel,
    };
    let (setup, saved) = (plan.setup.clone(), replay.clone());
    let (record, json) = (context.reports.record.clone(), context.reports.json);
    let filing = context.disk.queue(move |files| {
        let mut filed = files.record_store.file_flight(&setup, &saved, earned);
        files.warnings.append(&mut filed.notices);
        report(&saved, record.as_deref(), json, files);
        filed
    });
    let studied = replay.clone();
    ResultPanel::new(flight.clone(), replay, *goals, filing, Job::start(move || Debrief::of(&studied)))
}

/// The file is written first, so that a script that waits for the line then finds it.
fn report(replay: &Replay, record: Option<&Path>, json: bool, files: &mut Files) {
    if let Some(Err(error)) = record.map(|path| store::write_replay(path, replay)) {
        files.warnings.push(format!("The replay is not saved: {error}"));
    }
    if json {
        let line = serde_json::to_string(&replay.line()).map_err(io::Error::from);
        files.failure = line.and_then(|line| writeln!(io::stdout(), "{line}")).err();
    }
}
