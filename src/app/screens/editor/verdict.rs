//! Says in words whether the config can be landed.

use super::Editor;
use crate::app::paint::Color;
use crate::app::ui::thousands;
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

pub(super) fn pilot_name(check: &FlightCheck) -> &'static str {
    match check.pilot {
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
            return verdict(Severity::Bad, "It cannot fly yet", "Mend what is marked in red");
        }
        let Some(check) = self.preview.current_check() else {
            return verdict(Severity::Working, "Trying it out…", "The autopilot is flying it");
        };
        let is_dry =
            check.verdict.is_some_and(|end| end.fuel_left == 0.0 && end.outcome != Outcome::Stranded);
        let best_try = format!("The best try {}", if is_dry { "runs out of fuel" } else { ending(check) });
        let (used, left) = check.verdict.map_or((0.0, 0.0), |end| (end.fuel_used, end.fuel_left));
        let landed = format!("Can be landed: {} kg of {}", thousands(used), thousands(used + left));
        match &check.finding {
            CheckState::Open if check.has_landed() => {
                verdict(Severity::Good, &landed, "Seeing how hard it is…")
            }
            CheckState::Open => verdict(Severity::Working, "Looking for a way…", &best_try),
            CheckState::Landed(how) => {
                let detail = how
                    .word()
                    .map(|word| format!("{word}: a test pilot lands {} of {}", how.landed, how.flown));
                verdict(
                    Severity::Good,
                    &landed,
                    detail.as_deref().unwrap_or("Too long to tell how hard it is"),
                )
            }
            CheckState::Impossible(_) => verdict(Severity::Bad, "Cannot be landed", &best_try),
            CheckState::NoWayFound => verdict(Severity::Doubtful, "No way found to land", &best_try),
        }
    }

    /// The most serious problem, if there is one. It is shown on the map, because it is too long for the banner.
    pub(super) fn remark(&self) -> Option<(Severity, String)> {
        let error = self.file.session.broken();
        let broken = error.map(|error| format!("The file is left alone until it is mended. {error}"));
        let proof = self.preview.current_check().and_then(|check| match &check.finding {
            CheckState::Impossible(proof) => Some(format!("Nobody can land it: {proof}.")),
            _ => None,
        });
        let grave = broken.or(self.preview.faults.first().map(|fault| fault.reason())).or(proof);
        let warning = || Some((Severity::Doubtful, format!("Note that {}.", self.preview.warnings.first()?)));
        let stars = self.preview.current_check().and_then(|check| check.stars.as_ref());
        let star = |severity, is_meant: fn(&StarFinding) -> bool| {
            let (name, star) =
                ["first", "second", "third"].into_iter().zip(stars?).find(|(_, star)| is_meant(star))?;
            Some(match severity {
                Severity::Bad => (severity, format!("The {name} star is {star}.")),
                _ => (severity, format!("No flight has earned the {name} star yet.")),
            })
        };
        grave
            .map(|text| (Severity::Bad, text))
            .or_else(|| star(Severity::Bad, |star| matches!(star, StarFinding::Impossible(_))))
            .or_else(warning)
            .or_else(|| star(Severity::Doubtful, |star| *star == StarFinding::Unknown))
    }
}
