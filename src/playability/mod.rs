//! Whether a config can be played: what its engine can do, who lands it, and what would help.

mod cause;
mod cure;
mod flight_check;
mod performance;
mod proof;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use flight_check::{Finding, FlightCheck};
pub(crate) use performance::Performance;

use crate::budget::Budget;
use crate::config::Config;
use crate::flight::Flight;
use crate::pilot::planner;
use cure::Cure;
use trial::{TestPilot, Trial};

/// With fewer landings than these shares from the autopilot, or from the model of a player, a config is hard.
const AUTOPILOT_HARD_BELOW: f64 = 0.9;
const MODEL_HARD_BELOW: f64 = 0.5;
/// The planner's work on each of the first seeds, where no pilot lands.
const PLANNER_BUDGETS: [u64; 3] =
    [planner::Options::FULL_BUDGET / 2, planner::Options::QUICK_BUDGET, planner::Options::QUICK_BUDGET];
/// The most work for the planner on all those seeds, with its maps and its first flights.
const PLANNER_WORK: u64 = planner::Options::FULL_BUDGET;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Playability {
    /// With a full tank.
    pub performance: Performance,
    pub grade: Grade,
    /// For the pilot whose failures gave the grade.
    cure: Option<(TestPilot, Cure)>,
    autopilot: Trial,
    model: Trial,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Grade {
    Playable,
    /// It has been landed, but not often. This is how the failures ended.
    Hard(String),
    /// With its proof.
    Unplayable(String),
    /// Nothing landed it, and nothing proves that it cannot be.
    Unknown,
}

impl Grade {
    /// As `config check --json` gives it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Playable => "playable",
            Self::Hard(_) => "hard",
            Self::Unplayable(_) => "unplayable",
            Self::Unknown => "unknown",
        }
    }
}

/// What a check is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckStep {
    Flying,
    Proving,
    Planning,
    TryingCures,
}

impl Playability {
    /// Checks the seeds that count up from `first_seed`, and tells `on_step` what it is doing.
    /// Each step has its own limit on work.
    pub fn assess(config: &Config, first_seed: u64, budget: &Budget, on_step: impl Fn(CheckStep)) -> Self {
        let begin = |step, most_work| {
            on_step(step);
            budget.part(most_work)
        };
        let [autopilot, model] = [TestPilot::Autopilot, TestPilot::Model].map(|pilot| {
            Trial::fly(config, pilot, first_seed, &begin(CheckStep::Flying, trial::MOST_WORK), |_| true)
        });
        let is_below = |trial: &Trial, least: f64| trial.share_landed().is_some_and(|share| share < least);
        let failing = if is_below(&autopilot, AUTOPILOT_HARD_BELOW) {
            Some(&autopilot)
        } else {
            is_below(&model, MODEL_HARD_BELOW).then_some(&model)
        };
        let grade = if autopilot.landed + model.landed > 0 {
            failing.map_or(Grade::Playable, |trial| Grade::Hard(cause::commonest_ending(trial)))
        } else if let Some(proof) =
            proof::find(config, trial::seeds(first_seed), &begin(CheckStep::Proving, proof::MOST_WORK))
        {
            Grade::Unplayable(proof)
        } else if let Some(seed) = planned_seed(config, first_seed, &begin(CheckStep::Planning, PLANNER_WORK))
        {
            let others = if autopilot.failures.is_empty() {
                String::new()
            } else {
                format!("; {}", cause::commonest_ending(&autopilot))
            };
            Grade::Hard(format!("only the planner lands it, on seed {seed}{others}"))
        } else {
            Grade::Unknown
        };
        on_step(CheckStep::TryingCures);
        let cure = failing.and_then(|trial| Some((trial.pilot, cure::find(config, trial, budget)?)));
        Self { performance: Performance::of(config, config.rocket.fuel), grade, cure, autopilot, model }
    }

    /// Each pilot's name and its landings.
    pub fn landings(&self) -> [(&'static str, String); 2] {
        [("autopilot lands", &self.autopilot), ("model player lands", &self.model)]
            .map(|(name, trial)| (name, format!("{} of {}", trial.landed, trial.flown())))
    }

    /// A setting that was seen to help, as `--set` takes it.
    pub fn cure(&self) -> Option<&str> {
        self.cure.as_ref().map(|(_, cure)| cure.setting.as_str())
    }

    /// Why it has its grade, and what helps. It begins with a clause.
    pub fn reason(&self) -> String {
        let mut reason = match &self.grade {
            Grade::Playable => {
                let [(_, autopilot), (_, model)] = self.landings();
                format!("the autopilot lands {autopilot} seeds, and the model player {model}.")
            }
            Grade::Hard(cause) | Grade::Unplayable(cause) => format!("{cause}."),
            Grade::Unknown if self.autopilot.failures.is_empty() => "no flight was finished.".into(),
            Grade::Unknown => format!(
                "no way to land was found, and no proof that there is none; {}.",
                cause::commonest_ending(&self.autopilot)
            ),
        };
        if let Some((pilot, Cure { setting, landed, flown })) = &self.cure {
            reason += &format!(" With {setting}, {} lands {landed} of {flown} seeds.", pilot.name());
        }
        reason
    }

    /// The grade and its reason, in sentences.
    pub fn conclusion(&self) -> String {
        let grade = match &self.grade {
            Grade::Playable => "Playable.".into(),
            Grade::Hard(_) => format!("Hard: {}", self.reason()),
            Grade::Unplayable(_) => format!("Unplayable: {}", self.reason()),
            Grade::Unknown => format!("Unknown: {}", self.reason()),
        };
        if self.autopilot.flown().min(self.model.flown()) == trial::SEEDS {
            return grade;
        }
        format!("{grade} Cut short: all {} seeds would take too long.", trial::SEEDS)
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
