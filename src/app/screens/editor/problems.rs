//! What is wrong with the mission, and going to the place where it can be mended.

use super::areas::Areas;
use super::verdict::Severity;
use super::{Editor, Tool};
use crate::coach::playability::{CheckState, StarFinding};
use crate::editor::{Part, Problem};
use crate::geometry::Point;

/// The most faults that are listed at once.
const MAX_FAULTS: usize = 3;

/// Something to mend, which is shown on the map because it is too long for the banner.
pub(super) struct Remark {
    pub severity: Severity,
    pub text: String,
    place: Place,
}

/// Where a click on a remark leads.
#[derive(Clone, Copy)]
enum Place {
    /// A part, and the point on it that is at fault if there is one.
    Part(Part, Option<Point>),
    /// The panel's row for this key.
    Key(&'static str),
    /// The place where the best try at the mission ended.
    EndOfFlight,
    Nowhere,
}

impl Remark {
    fn of(problem: &Problem, severity: Severity) -> Self {
        let place = problem.part.map_or(Place::Key(problem.key), |part| Place::Part(part, problem.at));
        Self { severity, text: problem.reason(), place }
    }

    pub fn leads_somewhere(&self) -> bool {
        !matches!(self.place, Place::Nowhere)
    }
}

impl Editor {
    /// The first few faults, or else the most serious of the other problems.
    pub(super) fn remarks(&self) -> Vec<Remark> {
        if let Some(error) = self.file.session.broken() {
            let text = format!("The file is left alone until it is mended. {error}");
            return vec![Remark { severity: Severity::Bad, text, place: Place::Nowhere }];
        }
        if !self.preview.faults.is_empty() {
            return self
                .preview
                .faults
                .iter()
                .take(MAX_FAULTS)
                .map(|fault| Remark::of(fault, Severity::Bad))
                .collect();
        }
        let check = self.preview.current_check();
        let proof = check.and_then(|check| match &check.finding {
            CheckState::Impossible(proof) => Some(Remark {
                severity: Severity::Bad,
                text: format!("Nobody can land it: {proof}."),
                place: Place::EndOfFlight,
            }),
            _ => None,
        });
        let star = |is_meant: fn(&StarFinding) -> bool| {
            let [_, second, third] = check?.stars.as_ref()?;
            let stars = [("second", "mission.second_star", second), ("third", "mission.third_star", third)];
            let (name, key, star) = stars.into_iter().find(|(.., star)| is_meant(star))?;
            let (severity, text) = match star {
                StarFinding::Unknown => {
                    (Severity::Doubtful, format!("No flight has earned the {name} star yet."))
                }
                _ => (Severity::Bad, format!("The {name} star is {star}.")),
            };
            Some(Remark { severity, text, place: Place::Key(key) })
        };
        let remark = proof
            .or_else(|| star(|star| matches!(star, StarFinding::Impossible(_))))
            .or_else(|| Some(Remark::of(self.preview.warnings.first()?, Severity::Doubtful)))
            .or_else(|| star(|star| *star == StarFinding::Unknown));
        remark.into_iter().collect()
    }

    /// Goes to the remark with this index. With none, it goes to where a failed try ended, or else to the stars.
    pub(super) fn go_to_remark(&mut self, index: usize, areas: &Areas) {
        let has_failed = self.preview.current_check().is_some_and(|check| !check.has_landed());
        let usual = if has_failed { Place::EndOfFlight } else { Place::Key("mission.second_star") };
        let place = match self.remarks().get(index).map_or(usual, |remark| remark.place) {
            Place::Part(part, at) => {
                self.tool = Tool::Select;
                self.select([part]);
                at.or_else(|| self.placements()?.of_part(self.config(), part))
            }
            Place::Key("boat.present") => {
                self.tool = Tool::Pad;
                None
            }
            Place::Key(key) => return self.show_key(key),
            Place::EndOfFlight => {
                self.preview.current_check().and_then(|check| Some(check.path.last()?.rocket.centre()))
            }
            Place::Nowhere => None,
        };
        let size = self.config().craft_size();
        place.into_iter().for_each(|place| self.viewport.go_to(place, size, areas));
    }
}
