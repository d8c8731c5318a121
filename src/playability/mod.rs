//! Whether a config can be played: what its engine can do, how often two pilots land it, and why they fail.

mod cause;
mod layout;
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
    /// The work ran out before a pilot had finished one flight, or the pilots fail in a world that they do not know.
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
            Some(shares) if !config.is_open_sea() => grade_layout(config, shares, &autopilot, &model),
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
            Grade::Unknown if self.autopilot.flown().min(self.model.flown()) > 0 => {
                "Not judged: the built-in pilots only fly straight for a deck. They do not find a way round rocks, \
                 allow for currents or plan a route, so their failures prove nothing here."
                    .into()
            }
            Grade::Unknown => "Not judged.".into(),
        };
        if self.autopilot.flown().min(self.model.flown()) == trial::SEEDS {
            return grade;
        }
        format!("{grade} Cut short: {} of these flights would take too long.", trial::SEEDS)
    }
}

/// Among pads, rocks, currents and stops, a landing proves that a world can be played, but a failure proves nothing.
fn grade_layout(config: &Config, (first, second): (f64, f64), autopilot: &Trial, model: &Trial) -> Grade {
    let is_one_open_flight = config.rocks.is_empty()
        && config.currents.is_empty()
        && config.landing.route.len() < 2
        && config.start.on.is_none();
    if first >= AUTOPILOT_HARD_BELOW && second >= MODEL_HARD_BELOW {
        Grade::Playable
    } else if first >= AUTOPILOT_HARD_BELOW && is_one_open_flight {
        Grade::Hard(format!(
            "the autopilot lands it, but the model of a player fails {} flights",
            model.failures.len()
        ))
    } else if first.max(second) == 0.0
        && let Some(cause) =
            layout::impossible(config).or_else(|| cause::whatever_the_way(config, &autopilot.failures))
    {
        Grade::Unplayable(cause)
    } else {
        Grade::Unknown
    }
}
