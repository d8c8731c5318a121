//! Puts the results of a check into words. No other part of the check writes text for the player.

use std::fmt;

use super::fix::SuggestedFix;
use super::flight_check::Difficulty;
use super::proof::{GoalDeck, NoBrakes, Proof};
use super::stars::{NoStar, StarFinding};
use super::trial::{self, TestPilot, Trial};
use super::{Grade, Hard, MIN_FLIGHTS, MODEL_HARD_BELOW, Performance, Playability};
use crate::flight::{Fault, Outcome, Verdict};
use crate::pilot::PilotKind;

/// A mission is easy if the model player lands at least this fraction of its flights.
const EASY_FROM: f64 = 0.9;

impl Grade {
    /// The grade's name in the output of `config check --json`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Playable => "playable",
            Self::Hard(_) => "hard",
            Self::Unplayable(_) => "unplayable",
            Self::Unrated | Self::Unknown => "unknown",
        }
    }
}

impl Playability {
    /// Each pilot's name and its landings.
    pub fn landings(&self) -> [(&'static str, String); 2] {
        [("autopilot lands", &self.autopilot), ("model player lands", &self.model)]
            .map(|(name, trial)| (name, format!("{} of {}", trial.landed, trial.flown())))
    }

    /// Explains the grade and any suggested fix. The text begins in lower case, so that it can follow a colon.
    pub fn reason(&self) -> String {
        let mut reason = match &self.grade {
            Grade::Playable => {
                let [(_, autopilot), (_, model)] = self.landings();
                format!("the autopilot lands {autopilot} seeds, and the model player {model}.")
            }
            Grade::Hard(Hard::ForAPlayer) => format!("{}.", commonest_ending(&self.model)),
            Grade::Hard(Hard::OnlySearched { by, seed }) => {
                format!(
                    "only {} lands it, on seed {seed}; {}.",
                    pilot_name(*by),
                    commonest_ending(&self.model)
                )
            }
            Grade::Unrated => {
                "it can be landed, but its flights take too long to tell how hard it is.".into()
            }
            Grade::Unplayable(proof) => format!("{proof}."),
            Grade::Unknown if self.model.failures.is_empty() => "no flight was finished.".into(),
            Grade::Unknown => format!(
                "no way to land was found, and no proof that there is none; {}.",
                commonest_ending(&self.model)
            ),
        };
        if let Some((pilot, SuggestedFix { setting, landed, flown })) = &self.fix {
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
            Grade::Unrated | Grade::Unknown => format!("Unknown: {}", self.reason()),
        };
        if self.autopilot.flown().min(self.model.flown()) == trial::SEEDS {
            return grade;
        }
        format!("{grade} Cut short: all {} seeds would take too long.", trial::SEEDS)
    }
}

/// A clause that says how most of a trial's failed flights ended.
fn commonest_ending(trial: &Trial) -> String {
    let count = |test: &dyn Fn(&Verdict) -> bool| trial.failures.iter().filter(|end| test(end)).count();
    let outcome = |outcome| count(&|end| end.outcome == outcome);
    let fault = |fault| count(&|end| end.faults.contains(fault));
    // If two endings are equally common, the later one in this list is named.
    let endings = [
        (outcome(Outcome::Stranded), "are stranded"),
        (outcome(Outcome::LostLoad), "lose the load"),
        (outcome(Outcome::TimedOut), "run out of time"),
        (outcome(Outcome::OutOfBounds), "leave the world"),
        (outcome(Outcome::HitGround), "hit the ground or a rock"),
        (outcome(Outcome::HitWater), "come down in the water"),
        (fault(Fault::OffEdge), "put a foot off the deck"),
        (fault(Fault::Tilted), "lean past landing.max_tilt"),
        (fault(Fault::Sideways), "drift faster than landing.max_drift"),
        (fault(Fault::TooFast), "touch down faster than landing.max_descent"),
        (count(&|end| end.fuel_left == 0.0), "end with a dry tank"),
    ];
    let (most, ending) = endings.into_iter().max_by_key(|&(times, _)| times).unwrap_or_default();
    format!("{most} of {}'s {} failed flights {ending}", trial.pilot.name(), trial.failures.len())
}

impl TestPilot {
    fn name(self) -> &'static str {
        match self {
            Self::Autopilot => "the autopilot",
            Self::Model => "the model player",
        }
    }
}

impl Difficulty {
    /// The difficulty's name, or `None` if there were too few flights to give it one.
    pub fn word(self) -> Option<&'static str> {
        Some(match f64::from(self.landed) / f64::from(self.flown) {
            _ if self.flown < MIN_FLIGHTS => return None,
            EASY_FROM.. => "Easy",
            MODEL_HARD_BELOW.. => "Fair",
            _ if self.landed > 0 => "Hard",
            _ => "Very hard",
        })
    }
}

fn pilot_name(pilot: PilotKind) -> &'static str {
    match pilot {
        PilotKind::Model => TestPilot::Model.name(),
        PilotKind::Racer => "the racer",
        PilotKind::Planner => "the planner",
        _ => TestPilot::Autopilot.name(),
    }
}

impl StarFinding {
    /// The finding's name in the output of `config check --json`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::EarnedBy(_) => "earned",
            Self::Impossible(_) => "impossible",
            Self::Unknown => "unknown",
        }
    }
}

/// A finding is written as a clause that begins with its name.
impl fmt::Display for StarFinding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.name())?;
        match self {
            Self::EarnedBy(pilot) => write!(out, " by {}", pilot_name(*pilot)),
            Self::Unknown => write!(out, ": no flight earned it, and nothing rules it out"),
            Self::Impossible(NoStar::NoLanding) => write!(out, ": nobody can land"),
            Self::Impossible(NoStar::Unlandable(proof)) => write!(out, ": within its limits, {proof}"),
            Self::Impossible(NoStar::TankTooSmall { wanted, tank }) => {
                write!(out, ": it needs {wanted} kg left, and the tank holds {tank}")
            }
            Self::Impossible(NoStar::TooFewGates { wanted, most }) => {
                write!(out, ": it needs {wanted} gates, and a flight can pass {most}")
            }
            Self::Impossible(NoStar::EndsElsewhere { deck }) => write!(out, ": no flight ends on \"{deck}\""),
        }
    }
}

/// A proof is written as a clause, with no capital letter or full stop.
impl fmt::Display for Proof {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NarrowDeck { goal, feet, width } => {
                let deck = if *goal == GoalDeck::Any { "the widest deck".into() } else { goal.to_string() };
                write!(out, "the feet span {feet} m and {deck} only {width} m")
            }
            Self::CannotLeave { deck, why } => write!(out, "{why}, so the rocket cannot leave \"{deck}\""),
            Self::TooHeavy { deck, weight, thrust } => write!(
                out,
                "on \"{deck}\" the rocket weighs {} N even with an empty tank, and its thrust is {thrust} N",
                weight.ceil()
            ),
            Self::StartsTouching { x, y } => write!(
                out,
                "the rocket starts on the surface, in a rock or past an edge, at x = {x:.0}, y = {y:.0}"
            ),
            Self::TooFast { why, least, limit } => {
                let least = figure((least * 10.0).floor() / 10.0, 1);
                write!(out, "{why}, so it comes down at {least} m/s or more, and the limit is {limit}")
            }
            Self::LeavesTheWorld { goal, time } => {
                let time = figure(time + 0.05, 1);
                write!(out, "it cannot help but leave the world within {time} s, too soon to reach {goal}")
            }
            Self::CannotSteer { goal } => {
                write!(out, "the rocket cannot steer, and its drift never takes it over {goal}")
            }
            Self::NoGravity { goal, time } => {
                write!(out, "there is no gravity to bring the rocket down to {goal} in {time} s")
            }
            Self::OutOfTime { goal, time } => {
                write!(out, "time runs out after {time} s, before the fastest flight could reach {goal}")
            }
            Self::SealedOff { goal, width, height } => write!(
                out,
                "rock seals off the way to {goal}: no gap lets a rocket of {width} by {height} m through"
            ),
        }
    }
}

impl fmt::Display for GoalDeck {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Boat => write!(out, "the boat"),
            Self::Pad(name) => write!(out, "\"{name}\""),
            Self::Any => write!(out, "any deck"),
        }
    }
}

impl fmt::Display for NoBrakes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::EmptyTank => write!(out, "the tank is empty"),
            Self::NoIgnition => write!(out, "the engine may never be lit"),
            Self::RunsDry { delta_v } => {
                write!(out, "the tank runs dry after {} m/s of delta-v", figure(delta_v, 0))
            }
            Self::WeakEngine { thrust_to_weight } => {
                write!(out, "thrust is {} of weight", (thrust_to_weight * 100.0).round() / 100.0)
            }
            Self::TooLowAndFast => write!(out, "it starts too low and fast to stop"),
        }
    }
}

impl Performance {
    /// Each figure's name and its value.
    pub fn rows(&self) -> [(&'static str, String); 3] {
        let hover = match self.thrust_to_weight.zip(self.hover_time) {
            None => "no limit".into(),
            Some((ratio, _)) if ratio < 1.0 || self.is_too_strong => "cannot hover".into(),
            Some((_, seconds)) => format!("{} s", figure(seconds, 1)),
        };
        [
            ("thrust-to-weight", self.thrust_to_weight.map_or("no weight".into(), |ratio| figure(ratio, 2))),
            ("delta-v", format!("{} m/s", figure(self.delta_v, 0))),
            ("hover time", hover),
        ]
    }
}

/// Formats a number with `decimals` decimal places, or in scientific notation if it is huge.
fn figure(value: f64, decimals: usize) -> String {
    if value.abs() < 1e7 { format!("{value:.decimals$}") } else { format!("{value:.1e}") }
}
