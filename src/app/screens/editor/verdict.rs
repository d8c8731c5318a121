//! Says in words whether the config can be landed.

use super::Editor;
use crate::app::paint::Color;
use crate::coach::playability::{CheckState, FlightCheck, StarFinding};
use crate::flight::Outcome;
use crate::pilot::PilotKind;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Severity {
    Good,
    Bad,
    Doubtful,
    Working,
}

pub(super) struct ReviewBanner {
    pub severity: Severity,
    pub headline: String,
    pub detail: String,
}

impl Severity {
    pub fn color(self) -> Color {
        match self {
            Self::Good => Color::SAFE,
            Self::Bad => Color::UNSAFE,
            Self::Doubtful => Color::ATTENTION,
            Self::Working => Color::DIM,
        }
    }
}

pub(super) fn ending(check: &FlightCheck) -> &'static str {
    let Some(outcome) = check.verdict.map(|end| end.outcome) else { return "goes on too long to follow" };
    match outcome {
        Outcome::Landed => "lands",
        Outcome::CrashedOnDeck => "crashes on the deck",
        Outcome::HitGround => "hits the ground",
        Outcome::HitWater => "hits the water",
        Outcome::OutOfBounds => "leaves the world",
        Outcome::TimedOut => "runs out of time",
        Outcome::Stranded => "is stranded",
        Outcome::LostLoad => "loses the load",
    }
}

pub(super) fn pilot_name(pilot: PilotKind) -> &'static str {
    match pilot {
        PilotKind::Planner => "fuel saver",
        PilotKind::Racer => "racer",
        PilotKind::Model => "test pilot",
        _ => "autopilot",
    }
}

impl Editor {
    pub(super) fn verdict(&self) -> ReviewBanner {
        let verdict = |severity, headline: &str, detail: &str| ReviewBanner {
            severity,
            headline: headline.into(),
            detail: detail.into(),
        };
        if !self.preview.faults.is_empty() {
            return verdict(Severity::Bad, "It cannot fly yet", "Click here to see what is wrong");
        }
        let Some(check) = self.preview.current_check() else {
            return verdict(Severity::Working, "Trying it out…", "The autopilot is flying it");
        };
        let is_dry =
            check.verdict.is_some_and(|end| end.fuel_left == 0.0 && end.outcome != Outcome::Stranded);
        let best_try = format!("The best try {}", if is_dry { "runs out of fuel" } else { ending(check) });
        let earned = check
            .stars
            .as_ref()
            .map(|stars| stars.each_ref().map(|star| matches!(star, StarFinding::EarnedBy(_))));
        let landed = match earned {
            None => "Can be landed",
            Some([_, true, true]) => "Can be landed for 3 stars",
            Some([_, true, false]) => "Can be landed: stars 1 and 2",
            Some([_, false, true]) => "Can be landed: stars 1 and 3",
            Some([_, false, false]) => "Can be landed for 1 star",
        };
        match &check.finding {
            CheckState::Open if check.has_landed() => {
                verdict(Severity::Good, landed, "Seeing how hard it is…")
            }
            CheckState::Open => verdict(Severity::Working, "Looking for a way…", &best_try),
            CheckState::Landed(how) => {
                let detail = how
                    .word()
                    .map(|word| format!("{word}: a test pilot lands {} of {}", how.landed, how.flown));
                verdict(
                    Severity::Good,
                    landed,
                    detail.as_deref().unwrap_or("Too long to tell how hard it is"),
                )
            }
            CheckState::Impossible(_) => verdict(Severity::Bad, "Cannot be landed", &best_try),
            CheckState::NoWayFound => verdict(Severity::Doubtful, "No way found to land", &best_try),
        }
    }
}
