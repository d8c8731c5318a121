//! What happens when a flight ends: an outside pilot is told, and the flight is recorded, reported and debriefed.

use std::io::{self, Write};
use std::path::Path;

use super::attempt::Attempt;
use super::campaign_news::CampaignNews;
use super::par::Par;
use super::result::{Celebration, FlightSummary, Ranking, ResultPanel, Study};
use crate::app::context::{Context, Files};
use crate::app::job::Job;
use crate::app::screens::parts::Prize;
use crate::budget::Budget;
use crate::files::{self, CampaignProgress, Earned, RecordUpdate};
use crate::flight::{Flight, Outcome};
use crate::modes::mission::{Condition, Stars};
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
        let (prize, has_landed) = (live.prize(), replay.verdict.outcome == Outcome::Landed);
        let wins_stars = has_landed && prize > Prize::Nothing && plan.resolved.can_set_record(replay.seed);
        let earned = move || {
            if wins_stars && prize == Prize::Everything {
                par.work_out(&Budget::unlimited());
            }
            earned(&flight, &par, prize, is_uncoached)
        };

        // A race against a friend does not lead on to the next mission.
        let leads_on = wins_stars && plan.friend().is_none();
        // The news is queued first, so that it reads the records without this flight and does not wait for the write.
        let campaign_news = match plan.resolved.mission.as_ref().filter(|_| leads_on) {
            Some(mission) if mission.pack().is_some() => {
                let (id, today) = (mission.id.clone(), context.today);
                context.disk.queue(move |files| Some(CampaignNews::after_in_pack(&id, &files.folders, today)))
            }
            Some(mission) if mission.chapter.is_some() => {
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
        let (goals, prize) = (&attempt.par.goals(), attempt.live.prize());
        let earned = earned(flight, &attempt.par, prize, !attempt.coach.has_shown());
        let has_stars = plan.resolved.can_set_record(replay.seed);
        let counts = has_stars && prize == Prize::Everything;
        let is_by_hand = prize > Prize::Nothing || replay.flown_by == FlownBy::Practice;
        let kept = if has_stars { prize } else { Prize::Nothing };
        // The coach says "you" to a player who had only assists.
        let mut studied = replay.clone();
        studied.flown_by = if is_by_hand { FlownBy::PLAYER } else { replay.flown_by };
        // A crash against the player's own ghost is not worth a word.
        let rival = attempt
            .rival
            .clone()
            .filter(|rival| prize == Prize::Everything && (earned.stars.landed || !rival.is_own));
        let ranked_by = rival.as_ref().map_or(replay.config.ranked_by(), |rival| rival.ranked_by);
        let celebrate = || {
            Celebration::new(flight, ranked_by, is_by_hand.then_some(goals), kept, counts && earned.is_ace())
        };
        let has_every_star = earned.stars.union(plan.record(context).stars).count() == 3;
        let mut conditions = goals.second.conditions(flight).chain(goals.third.conditions(flight));
        ResultPanel::new(FlightSummary {
            celebration: earned.stars.landed.then(celebrate),
            ranking: Ranking {
                prize,
                sections: rival.as_ref().map(|rival| rival.sections(flight)).unwrap_or_default(),
                rival,
                has_stars,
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
            last_stop: attempt.last_stop().map(|name| format!("from {name}")),
            offers_the_best: counts
                && earned.stars.landed
                && has_every_star
                && plan.rival.is_none()
                && plan.resolved.mission.as_ref().is_some_and(|mission| mission.chapter.is_some()),
            shows_seed: is_tuning,
            par_fuel: goals.par_fuel.filter(|_| conditions.any(|one| matches!(one, Condition::WithinPar(_)))),
        })
    }
}

fn earned(flight: &Flight, par: &Par, prize: Prize, is_uncoached: bool) -> Earned {
    let (goals, keeps_first_star) = (par.goals(), prize == Prize::FirstStar);
    let all = goals.stars(flight);
    let stars = if keeps_first_star { Stars { landed: all.landed, ..Stars::default() } } else { all };
    Earned { stars, keeps_first_star, is_uncoached, par_fuel: goals.par_fuel }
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
