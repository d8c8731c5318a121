//! What is done when a flight ends: it is told to an outside pilot, saved, reported, and studied by the coach.

use std::io::{self, Write};
use std::path::Path;

use super::attempt::Attempt;
use super::campaign_news::CampaignNews;
use super::result::{Celebration, Ranking, ResultPanel, Summary};
use crate::app::context::{Context, Files};
use crate::app::job::Job;
use crate::flight::Verdict;
use crate::forecast::Debrief;
use crate::mission::Condition;
use crate::pilot::PilotKind;
use crate::replay::{FlownBy, Replay};
use crate::store::{self, Earned, Progress};

pub(super) fn conclude(
    attempt: &mut Attempt,
    verdict: Verdict,
    is_tuning: bool,
    context: &mut Context,
) -> ResultPanel {
    let goals = &attempt.goals(context);
    let Attempt { plan, live, .. } = &*attempt;
    if let Some(program) =
        context.options.outside_pilot.as_mut().filter(|_| live.pilot() == PilotKind::Outside)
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
    let is_players = replay.flown_by == FlownBy::PLAYER;
    let counts = is_players && plan.setup.counts(verdict.seed);
    // A race against someone's replay is no step in the campaign.
    let is_dare =
        plan.rival.as_ref().is_some_and(|rival| rival.flown_by != FlownBy::Alone(PilotKind::Planner));
    // This is queued first, so that it sees the records without this flight, and waits for no write.
    let campaign_news = match plan.setup.mission.as_ref().filter(|mission| mission.chapter.is_some()) {
        Some(mission) if counts && earned.stars.landed && !is_dare => {
            let (id, today, is_all_open) = (mission.id.clone(), context.today, context.settings.unlock_all);
            context.disk.queue(move |files| {
                let before = Progress::new(files.record_store.records(), &files.folders, is_all_open);
                CampaignNews::after(&id, earned.stars, &before, &files.folders, today)
            })
        }
        _ => Job::default(),
    };
    let (setup, saved) = (plan.setup.clone(), replay.clone());
    let (record, json) = (context.options.record.clone(), context.options.json);
    let filing = context.disk.queue(move |files| {
        let mut filed = files.record_store.file_flight(&setup, &saved, earned);
        files.warnings.append(&mut filed.notices);
        report(&saved, record.as_deref(), json, files);
        filed
    });
    let (studied, is_by_hand) = (replay.clone(), is_players || replay.flown_by == FlownBy::Practice);
    let celebrate =
        || Celebration::new(flight, is_by_hand.then_some(goals), counts, counts && earned.is_ace());
    let mut conditions = goals.second.conditions(flight).chain(goals.third.conditions(flight));
    ResultPanel::new(Summary {
        celebration: earned.stars.landed.then(celebrate),
        ranking: Ranking {
            score: verdict.score,
            flown_by: replay.flown_by,
            rival: attempt.rival(),
            ranks: plan.setup.ranks(verdict.seed),
            is_near_ace: earned.stars.count() == 3
                && !earned.is_ace()
                && plan.setup.mission.is_some()
                && !attempt.is_teaching(context),
            filing,
        },
        replay,
        flight: flight.clone(),
        debrief: Job::start(move || Debrief::of(&studied)),
        campaign_news,
        has_other_flights: plan.has_other_flights(context),
        is_free_flight: counts && plan.setup.mission.is_none() && plan.rival.is_none(),
        has_last_stop: attempt.has_last_stop(),
        shows_seed: is_tuning,
        par_fuel: goals.par_fuel.filter(|_| conditions.any(|one| matches!(one, Condition::WithinPar(_)))),
    })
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
