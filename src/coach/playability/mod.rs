//! Whether a config can be played: what its engine can do, who lands it, and what would help.

mod fix;
mod flight_check;
mod performance;
mod proof;
#[cfg(test)]
mod tests;
mod trial;
mod wording;

pub(crate) use flight_check::{CheckState, FlightCheck};
pub(crate) use performance::Performance;

use crate::budget::Budget;
use crate::config::Config;
use crate::flight::Flight;
use crate::pilot::planner;
use fix::SuggestedFix;
use proof::Proof;
use trial::{TestPilot, Trial};

/// A config is hard if the autopilot lands less than this fraction of its flights.
const AUTOPILOT_HARD_BELOW: f64 = 0.9;
/// A config is also hard if the model player lands less than this fraction of its flights.
const MODEL_HARD_BELOW: f64 = 0.5;
/// If neither pilot lands, the planner tries the first seeds, with these search budgets.
const PLANNER_BUDGETS: [u64; 3] =
    [planner::Options::FULL_BUDGET / 2, planner::Options::QUICK_BUDGET, planner::Options::QUICK_BUDGET];
/// The planner's work limit for all those seeds together, including its maps and its first flights.
const PLANNER_WORK: u64 = planner::Options::FULL_BUDGET;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Playability {
    /// The engine's performance with a full tank.
    pub performance: Performance,
    pub grade: Grade,
    /// A change that helps the pilot whose failures decided the grade.
    fix: Option<(TestPilot, SuggestedFix)>,
    autopilot: Trial,
    model: Trial,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Grade {
    Playable,
    /// The config has been landed, but not often.
    Hard(Hard),
    Unplayable(Proof),
    /// No pilot landed the config, but there is no proof that it cannot be landed.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hard {
    /// This pilot fails too often.
    For(TestPilot),
    /// Neither pilot lands, but the planner does on this seed.
    OnlyPlanned { seed: u64 },
}

/// The stage that a check has reached, for showing its progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckStep {
    Flying,
    Proving,
    Planning,
    TryingFixes,
}

impl Playability {
    /// Checks the seeds that count up from `first_seed`, and calls `on_step` as each stage begins. Each stage has its
    /// own work limit.
    pub fn assess(config: &Config, first_seed: u64, budget: &Budget, on_step: impl Fn(CheckStep)) -> Self {
        let begin = |step, most_work| {
            on_step(step);
            budget.part(most_work)
        };
        let [autopilot, model] = [TestPilot::Autopilot, TestPilot::Model].map(|pilot| {
            Trial::fly(config, pilot, first_seed, &begin(CheckStep::Flying, trial::MAX_WORK), |_| true)
        });
        let is_below =
            |trial: &Trial, least: f64| trial.fraction_landed().is_some_and(|fraction| fraction < least);
        let failing = if is_below(&autopilot, AUTOPILOT_HARD_BELOW) {
            Some(&autopilot)
        } else {
            is_below(&model, MODEL_HARD_BELOW).then_some(&model)
        };
        let grade = if autopilot.landed + model.landed > 0 {
            failing.map_or(Grade::Playable, |trial| Grade::Hard(Hard::For(trial.pilot)))
        } else if let Some(proof) =
            proof::find(config, trial::seeds(first_seed), &begin(CheckStep::Proving, proof::MAX_WORK))
        {
            Grade::Unplayable(proof)
        } else if let Some(seed) = planned_seed(config, first_seed, &begin(CheckStep::Planning, PLANNER_WORK))
        {
            Grade::Hard(Hard::OnlyPlanned { seed })
        } else {
            Grade::Unknown
        };
        on_step(CheckStep::TryingFixes);
        let fix = failing.and_then(|trial| Some((trial.pilot, fix::find(config, trial, budget)?)));
        Self { performance: Performance::of(config, config.rocket.fuel), grade, fix, autopilot, model }
    }

    fn trial(&self, pilot: TestPilot) -> &Trial {
        if pilot == TestPilot::Autopilot { &self.autopilot } else { &self.model }
    }

    /// A setting that was seen to help, as `key=value`.
    pub fn fix(&self) -> Option<&str> {
        self.fix.as_ref().map(|(_, fix)| fix.setting.as_str())
    }
}

/// The first seed that the planner lands.
fn planned_seed(config: &Config, first_seed: u64, budget: &Budget) -> Option<u64> {
    let lands = |&(seed, search_work): &(u64, u64)| {
        let options = planner::Options::default().budget(search_work);
        !budget.is_spent() && planner::plan_within(&Flight::new(config, seed), &options, budget).is_some()
    };
    trial::seeds(first_seed).zip(PLANNER_BUDGETS).find(lands).map(|(seed, _)| seed)
}
