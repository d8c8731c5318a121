//! What happens when a flight ends: an outside pilot is told, and the flight is recorded, reported and debriefed.

use std::io::{self, Write};
use std::path::Path;

use super::attempt::Attempt;
use super::campaign_news::CampaignNews;
use super::par::Par;
use super::result::{Celebration, FlightSummary, Ranking, ResultPanel, Study};
use crate::app::context::{Context, Files};
use crate::app::job::Job;
use crate::budget::Budget;
use crate::files::{self, CampaignProgress, Earned, RecordUpdate};
use crate::flight::{Flight, Outcome};
use crate::modes::mission::Condition;
use crate::pilot::PilotKind;
use crate::replay::{FlownBy, Replay};

/// A flight that has ended and is being recorded. The recording finishes whatever the player does next.
pub(super) struct Conclusion {
    replay: Replay,
    recording: Job<RecordUpdate>,
    campaign_news: Job<Option<CampaignNews>>,
}

impl Conclusion {
    /// Starts to record the attempt's flight. Returns `None` if the flight has no verdict yet.
    pub fn of(attempt: &Attempt, context: &mut Context) -> Option<Self> {
        let Attempt { plan, live, .. } = attempt;
        let replay = live.replay(plan.resolved.mission_id())?;
        if let Some(program) =
            context.options.outside_pilot.as_mut().filter(|_| live.pilot() == PilotKind::Outside)
        {
            program.end(live.flight());
        }
        let (flight, par, is_uncoached) =
            (live.flight().clone(), attempt.par.clone(), !attempt.coach.has_shown());
        let wins_stars = counts(&replay, attempt) && replay.verdict.outcome == Outcome::Landed;
        let earned = move || {
            if wins_stars {
                par.work_out(&Budget::unlimited());
            }
            earned(&flight, &par, is_uncoached)
        };

        // A race against another person's replay does not lead on to the next mission of the campaign.
        let races_a_person =
            plan.rival.as_ref().is_some_and(|rival| rival.flown_by != FlownBy::Alone(PilotKind::Planner));
        // The news is queued first, so that it reads the records without this flight and does not wait for the write.
        let campaign_news = match plan.resolved.mission.as_ref().filter(|mission| mission.chapter.is_some()) {
            Some(mission) if wins_stars && !races_a_person => {
                let (id, today, is_all_open) =
                    (mission.id.clone(), context.today, context.settings.unlock_all);
                let earned = earned.clone();
                context.disk.queue(move |files| {
                    let before = CampaignProgress::new(files.record_store.records(), is_all_open);
                    CampaignNews::after(&id, earned().stars, &before, &files.folders, today)
                })
            }
            _ => Job::default(),
        };
        let (resolved, saved) = (plan.resolved.clone(), replay.clone());
        let (record, json) = (context.options.record.clone(), context.options.json);
        let recording = context.disk.queue(move |files| {
            let mut recorded = files.record_store.record_flight(&resolved, &saved, earned());
            files.warnings.append(&mut recorded.notices);
            report(&saved, record.as_deref(), json, files);
            recorded
        });
        Some(Self { replay, recording, campaign_news })
    }

    /// Whether the panel can be shown. Only a landing has to wait for par.
    pub fn is_ready(&self, attempt: &mut Attempt, context: &mut Context) -> bool {
        !attempt.is_waiting_for_par(&mut context.jobs) || self.replay.verdict.outcome != Outcome::Landed
    }

    pub fn into_panel(self, attempt: &Attempt, is_tuning: bool, context: &Context) -> ResultPanel {
        let (Self { replay, recording, campaign_news }, plan, flight) =
            (self, &attempt.plan, attempt.flight());
        let (goals, earned) =
            (&attempt.par.goals(), earned(flight, &attempt.par, !attempt.coach.has_shown()));
        let (counts, studied) = (counts(&replay, attempt), replay.clone());
        let is_by_hand = matches!(replay.flown_by, FlownBy::PLAYER | FlownBy::Practice);
        let celebrate =
            || Celebration::new(flight, is_by_hand.then_some(goals), counts, counts && earned.is_ace());
        let mut conditions = goals.second.conditions(flight).chain(goals.third.conditions(flight));
        ResultPanel::new(FlightSummary {
            celebration: earned.stars.landed.then(celebrate),
            ranking: Ranking {
                score: replay.verdict.score,
                flown_by: replay.flown_by,
                rival: attempt.rival(),
                ranks: plan.resolved.can_set_best(replay.seed),
                is_near_ace: earned.stars.count() == 3
                    && !earned.is_ace()
                    && plan.resolved.mission.is_some()
                    && !attempt.is_teaching(&context.records, &context.settings),
                recording,
            },
            replay,
            flight: flight.clone(),
            study: Job::start(move |budget| Study::of(studied, budget)),
            campaign_news,
            has_other_flights: plan.has_other_flights(context.today),
            is_free_flight: counts && plan.resolved.mission.is_none() && plan.rival.is_none(),
            has_last_stop: attempt.has_last_stop(),
            shows_seed: is_tuning,
            par_fuel: goals.par_fuel.filter(|_| conditions.any(|one| matches!(one, Condition::WithinPar(_)))),
        })
    }
}

fn counts(replay: &Replay, attempt: &Attempt) -> bool {
    replay.flown_by == FlownBy::PLAYER && attempt.plan.resolved.can_set_record(replay.seed)
}

fn earned(flight: &Flight, par: &Par, is_uncoached: bool) -> Earned {
    let goals = par.goals();
    Earned { stars: goals.stars(flight), is_uncoached, par_fuel: goals.par_fuel }
}

/// Handles `--record` and `--json`. The replay is written first, so that a script that waits for the JSON
/// line can then read the file.
fn report(replay: &Replay, record: Option<&Path>, json: bool, files: &mut Files) {
    if let Some(Err(error)) = record.map(|path| files::write_replay(path, replay)) {
        files.warnings.push(format!("The replay is not saved: {error}"));
    }
    if json {
        let line = serde_json::to_string(&replay.line()).map_err(io::Error::from);
        files.failure = line.and_then(|line| writeln!(io::stdout(), "{line}")).err();
    }
}
