//! What is said about a flight: its name, who flew it and how it ended.

use super::{Figure, stopwatch, thousands};
use crate::app::paint::Color;
use crate::config::visible;
use crate::flight::{Fault, Outcome, Verdict};
use crate::modes::mission::Date;
use crate::pilot::PilotKind;
use crate::replay::{FlownBy, Replay};

pub(crate) fn flight_name(replay: &Replay) -> &str {
    replay.config.mission.title().or(replay.mission.as_deref().and_then(visible)).unwrap_or("Free flight")
}

pub(crate) fn flight_facts(replay: &Replay) -> String {
    let (time, fuel) = (stopwatch(replay.verdict.time), thousands(replay.verdict.fuel_used));
    let day = Date::of_daily(&replay.config).map(|date| format!(" on {date}")).unwrap_or_default();
    format!("{time} and {fuel} kg of fuel{day}, {}", flown_by(replay))
}

pub(crate) fn flown_by(replay: &Replay) -> String {
    match replay.flown_by {
        FlownBy::PLAYER => "flown by hand".into(),
        FlownBy::Alone(pilot) => format!("flown by {}", pilot_name(pilot)),
        FlownBy::Assisted => "assisted".into(),
        FlownBy::Practice => "a practice flight".into(),
    }
}

pub(crate) fn figure_or_ending(replay: &Replay) -> (String, Color) {
    let (ending, color) = headline(&replay.verdict);
    (Figure::of_replay(replay).map_or(ending.into(), |figure| figure.to_string()), color)
}

pub(crate) fn pilot_name(pilot: PilotKind) -> &'static str {
    match pilot {
        PilotKind::Player => "the player",
        PilotKind::Nobody => "nobody",
        PilotKind::Autopilot => "the autopilot",
        PilotKind::Model => "the test pilot",
        PilotKind::Planner => "the fuel saver",
        PilotKind::Racer => "the racer",
        PilotKind::Outside => "a program",
        PilotKind::Bred => "the champion",
    }
}

/// How a flight ended, in a word or two.
pub(crate) fn headline(verdict: &Verdict) -> (&'static str, Color) {
    let words = match (verdict.outcome, verdict.faults.iter().next()) {
        (Outcome::Landed, _) => "Landed",
        (Outcome::CrashedOnDeck, Some(Fault::TooFast)) => "Too fast",
        (Outcome::CrashedOnDeck, Some(Fault::Sideways)) => "Slid sideways",
        (Outcome::CrashedOnDeck, Some(Fault::Tilted)) => "Not upright",
        (Outcome::CrashedOnDeck, _) => "Off the edge",
        (Outcome::HitGround, _) => "Crashed",
        (Outcome::HitWater, _) => "In the water",
        (Outcome::OutOfBounds, _) => "Flew too far",
        (Outcome::TimedOut, _) => "Out of time",
        (Outcome::LostLoad, _) => "Load lost",
        (Outcome::Stranded, _) => "Stranded",
    };
    (words, Color::safe_if(verdict.outcome == Outcome::Landed))
}
