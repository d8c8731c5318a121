//! Whether a config can be played: what its engine can do, who lands it, and what would help.

mod fix;
mod flight_check;
mod performance;
mod proof;
mod stars;
#[cfg(test)]
mod tests;
mod trial;
mod wording;

pub(crate) use flight_check::{CheckState, FlightCheck};
pub(crate) use performance::Performance;
pub(crate) use stars::StarFinding;

use crate::budget::Budget;
use crate::config::Config;
use crate::flight::Flight;
use crate::pilot::{Landing, PilotKind, planner};
use fix::SuggestedFix;
use proof::Proof;
use stars::{NoStar, StarCheck};
use trial::{TestPilot, Trial};

/// A config is hard if the model player lands less than this fraction of its flights.
const MODEL_HARD_BELOW: f64 = 0.5;
/// No difficulty is named from fewer of its flights than this.
const MIN_FLIGHTS: u32 = 10;
/// If neither pilot lands, nor the racer, the planner tries the first seeds, with these search budgets.
const PLANNER_BUDGETS: [u64; 3] =
    [planner::Options::FULL_BUDGET / 2, planner::Options::QUICK_BUDGET, planner::Options::QUICK_BUDGET];
/// The work limit for all of those searches together, including their maps and their first flights.
const SEARCH_WORK: u64 = planner::Options::FULL_BUDGET;
/// The work limit for checking the stars.
const STARS_WORK: u64 = 120_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Playability {
    /// The engine's performance with a full tank.
    pub performance: Performance,
    pub grade: Grade,
    /// What is known of each star, on the first seed.
    pub stars: [StarFinding; 3],
    /// A change that helps the model player, or else one that helps a failing autopilot.
    fix: Option<(TestPilot, SuggestedFix)>,
    autopilot: Trial,
    model: Trial,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Grade {
    Playable,
    /// The config has been landed, but not often.
    Hard(Hard),
    /// The config has been landed, but its flights take too long to tell how hard it is.
    Unrated,
    Unplayable(Proof),
    /// No pilot landed the config, but there is no proof that it cannot be landed.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hard {
    /// The model player fails too often.
    ForAPlayer,
    /// Neither pilot lands, but this search does on this seed.
    OnlySearched { by: PilotKind, seed: u64 },
}

/// The stage that a check has reached, for showing its progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckStep {
    Flying,
    Proving,
    Searching,
    Stars,
    TryingFixes,
}

impl Playability {
    /// Checks the seeds that count up from `first_seed`, and calls `on_step` as each stage begins. Each stage has its
    /// own work limit. A built-in mission has a `stored_par` for its own seed, in kg.
    pub fn assess(
        config: &Config,
        first_seed: u64,
        stored_par: Option<f64>,
        budget: &Budget,
        on_step: impl Fn(CheckStep),
    ) -> Self {
        let begin = |step, most_work| {
            on_step(step);
            budget.part(most_work)
        };
        let [autopilot, model] = [TestPilot::Autopilot, TestPilot::Model].map(|pilot| {
            Trial::fly(config, pilot, first_seed, &begin(CheckStep::Flying, pilot.most_work()), |_| true)
        });
        let is_failing =
            |trial: &&Trial| trial.fraction_landed().is_some_and(|fraction| fraction < MODEL_HARD_BELOW);
        let grade = if autopilot.landed + model.landed > 0 {
            match is_failing(&&model) {
                _ if model.flown() < MIN_FLIGHTS => Grade::Unrated,
                true => Grade::Hard(Hard::ForAPlayer),
                false => Grade::Playable,
            }
        } else if let Some(proof) =
            proof::find(config, trial::seeds(first_seed), &begin(CheckStep::Proving, proof::MAX_WORK))
        {
            Grade::Unplayable(proof)
        } else {
            match searched_landing(config, first_seed, &begin(CheckStep::Searching, SEARCH_WORK)) {
                Some(_) if model.flown() < MIN_FLIGHTS => Grade::Unrated,
                Some(hard) => Grade::Hard(hard),
                None => Grade::Unknown,
            }
        };
        let stars = match grade {
            Grade::Unplayable(_) => [const { StarFinding::Impossible(NoStar::NoLanding) }; 3],
            _ => {
                let mut stars = StarCheck::run(
                    &Flight::new(config, first_seed),
                    stored_par,
                    grade != Grade::Unknown,
                    &begin(CheckStep::Stars, STARS_WORK),
                );
                if let Grade::Hard(Hard::OnlySearched { by, seed }) = grade
                    && seed == first_seed
                {
                    stars[0] = StarFinding::EarnedBy(by);
                }
                stars
            }
        };
        let fixes = begin(CheckStep::TryingFixes, fix::TOTAL_WORK);
        let failing =
            [&model, &autopilot].into_iter().filter(is_failing).filter(|_| grade != Grade::Playable);
        let fix =
            failing.into_iter().find_map(|trial| Some((trial.pilot, fix::find(config, trial, &fixes)?)));
        Self { performance: Performance::of(config, config.rocket.fuel), grade, stars, fix, autopilot, model }
    }

    /// A setting that was seen to help, as `key=value`.
    pub fn fix(&self) -> Option<&str> {
        self.fix.as_ref().map(|(_, fix)| fix.setting.as_str())
    }
}

/// Looks for a landing by the racer on the first seed, and then by the planner on the first few.
fn searched_landing(config: &Config, first_seed: u64, budget: &Budget) -> Option<Hard> {
    if Landing::by_racer(&Flight::new(config, first_seed), budget).is_some() {
        return Some(Hard::OnlySearched { by: PilotKind::Racer, seed: first_seed });
    }
    let lands = |&(seed, search_work): &(u64, u64)| {
        let options = planner::Options::default().budget(search_work);
        !budget.is_spent() && planner::plan_within(&Flight::new(config, seed), &options, budget).is_some()
    };
    let (seed, _) = trial::seeds(first_seed).zip(PLANNER_BUDGETS).find(lands)?;
    Some(Hard::OnlySearched { by: PilotKind::Planner, seed })
}
