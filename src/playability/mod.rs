//! Whether a config can be played: what its engine can do, how often two pilots land it, and why they fail.

mod cause;
mod performance;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use performance::Performance;

use crate::config::Config;
use crate::pilot::{Autopilot, PlayerModel};
use trial::Trial;

/// With fewer landings than this share from both pilots, a config is unplayable.
const UNPLAYABLE_BELOW: f64 = 0.1;
/// With fewer than these from the autopilot, or from the model of a player, it is hard.
const AUTOPILOT_HARD_BELOW: f64 = 0.9;
const MODEL_HARD_BELOW: f64 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Playability {
    /// With a full tank.
    pub performance: Performance,
    pub grade: Grade,
    autopilot: Trial,
    model: Trial,
}

/// Those that are not playable have their likely cause.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Grade {
    Playable,
    Hard(String),
    Unplayable(String),
    /// The work ran out before a pilot had finished one flight.
    Unknown,
}

impl Playability {
    /// Flies both pilots, with bounded work. It stops early once the answer is no longer `wanted`.
    pub fn assess(config: &Config, wanted: impl Fn() -> bool) -> Self {
        Self::assess_from(config, 1, wanted)
    }

    /// The same, on seeds that count up from `first_seed`.
    pub fn assess_from(config: &Config, first_seed: u64, wanted: impl Fn() -> bool) -> Self {
        let autopilot = Trial::fly(config, first_seed, Autopilot::new, &wanted);
        let model = Trial::fly(config, first_seed, PlayerModel::new, &wanted);
        let cause = |trial: &Trial| cause::likely(config, &trial.failures);
        let grade = match autopilot.share_landed().zip(model.share_landed()) {
            None => Grade::Unknown,
            Some((first, second)) if first.max(second) < UNPLAYABLE_BELOW => {
                Grade::Unplayable(cause(&autopilot))
            }
            Some((share, _)) if share < AUTOPILOT_HARD_BELOW => Grade::Hard(cause(&autopilot)),
            Some((_, share)) if share < MODEL_HARD_BELOW => Grade::Hard(cause(&model)),
            Some(_) => Grade::Playable,
        };
        Self { performance: Performance::of(config, config.rocket.fuel), grade, autopilot, model }
    }

    /// Each pilot's name and its landings.
    pub fn landings(&self) -> [(&'static str, String); 2] {
        [("autopilot lands", &self.autopilot), ("model player lands", &self.model)]
            .map(|(name, trial)| (name, format!("{} of {}", trial.landed, trial.flown())))
    }

    /// The grade and its cause, in sentences.
    pub fn conclusion(&self) -> String {
        let grade = match &self.grade {
            Grade::Playable => "Playable.".into(),
            Grade::Hard(cause) => format!("Hard: {cause}."),
            Grade::Unplayable(cause) => format!("Unplayable: {cause}."),
            Grade::Unknown => "Not judged.".into(),
        };
        if self.autopilot.flown().min(self.model.flown()) == trial::SEEDS {
            return grade;
        }
        format!("{grade} Cut short: {} of these flights would take too long.", trial::SEEDS)
    }
}
