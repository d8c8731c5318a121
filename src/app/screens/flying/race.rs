//! A flight against a ghost: who is ahead on the way, who won, and where the time went.

use std::cmp::Ordering;

use crate::app::screens::hud::{Ghost, deck_title};
use crate::app::ui::{Figure, capitalised, hundredths, time_gap};
use crate::config::RankedBy;
use crate::files::share_code::is_best_flight;
use crate::flight::{Flight, Verdict};

/// How long the gap is shown after each gate or stop, in seconds of the flight.
const SPLIT_SHOWN_S: f64 = 2.2;

/// A ghost as something to beat.
#[derive(Clone, Debug)]
pub(super) struct Rival {
    /// The rival's name as it is written in the middle of a sentence.
    pub name: &'static str,
    pub is_own: bool,
    pub ranked_by: RankedBy,
    verdict: Verdict,
    /// The time of each stop that the rival made, in seconds.
    splits: Vec<f64>,
}

/// The part of a route that leads to one stop.
pub(super) struct Section {
    pub stop: String,
    /// The time that the player lost to the rival here, in seconds. A gain is negative.
    pub lost: f64,
}

impl Rival {
    pub fn of(ghost: &Ghost) -> Self {
        let replay = ghost.playback.replay();
        // The best flight is the quickest one, so a race against it is against the clock on any mission.
        let is_the_best = is_best_flight(replay);
        Self {
            name: ghost.name,
            is_own: ghost.is_own,
            ranked_by: if is_the_best { RankedBy::Time } else { replay.config.ranked_by() },
            verdict: replay.verdict,
            splits: replay.line().splits,
        }
    }

    /// The score or the time to beat, unless the rival crashed.
    pub fn figure(&self) -> Option<Figure> {
        Figure::of(&self.verdict, self.ranked_by)
    }

    pub fn is_beaten_by(&self, verdict: &Verdict) -> bool {
        let own = Figure::of(verdict, self.ranked_by);
        own.is_some_and(|own| self.figure().is_none_or(|figure| own.against(figure).0.is_gt()))
    }

    /// How far behind the rival the flight was at each stop that both have made, in hundredths of a second.
    fn gaps(&self, flight: &Flight) -> impl Iterator<Item = i64> {
        let splits = self.splits.iter().filter(|_| self.ranked_by == RankedBy::Time);
        flight.splits().zip(splits).map(|(own, &rival)| hundredths(own) - hundredths(rival))
    }

    /// The gap at the gate or stop that the flight has just made, in words, and whether the flight is the quicker.
    pub fn fresh_gap(&self, flight: &Flight) -> Option<(String, bool)> {
        let (index, split) = flight.splits().enumerate().last()?;
        let gap = self.gaps(flight).nth(index).filter(|_| flight.time() - split < SPLIT_SHOWN_S)?;
        let size = time_gap(gap as f64 / 100.0);
        Some(match gap.cmp(&0) {
            Ordering::Less => (format!("{size} ahead"), true),
            Ordering::Equal => ("Neck and neck".into(), true),
            Ordering::Greater => (format!("{size} behind"), false),
        })
    }

    /// The time won and lost on the way to each stop. It is empty unless there are at least two to compare.
    pub fn sections(&self, flight: &Flight) -> Vec<Section> {
        let mut before = 0;
        let section = |(gap, &stop)| Section {
            stop: deck_title(flight.world(), stop),
            lost: (gap - std::mem::replace(&mut before, gap)) as f64 / 100.0,
        };
        let sections: Vec<_> = self.gaps(flight).zip(flight.stops()).map(section).collect();
        if sections.len() > 1 { sections } else { Vec::new() }
    }

    /// Says who won and by how much. A race against someone else's score also says who was quicker.
    pub fn result(&self, verdict: &Verdict) -> String {
        let (name, subject) = (self.name, capitalised(self.name));
        let (own, rival) = match (Figure::of(verdict, self.ranked_by), self.figure()) {
            (None, None) => return format!("You and {name} both crashed."),
            (Some(_), None) => return format!("You landed, and {name} did not."),
            (None, Some(Figure::Score(_))) => return format!("{subject} wins this one."),
            (None, Some(time)) => return format!("{subject} landed in {time}."),
            (Some(own), Some(rival)) => (own, rival),
        };
        let result = match own.against(rival) {
            (Ordering::Greater, gap) => format!("You beat {name} by {gap}."),
            (Ordering::Equal, _) => format!("You tied with {name}."),
            (Ordering::Less, gap) => format!("You lost to {name} by {gap}."),
        };
        match Figure::Time(verdict.time).against(Figure::Time(self.verdict.time)) {
            (ordering, _) if self.is_own || self.ranked_by == RankedBy::Time || ordering.is_eq() => result,
            (Ordering::Greater, gap) => format!("{result} You were {gap} quicker."),
            (_, gap) => format!("{result} It was {gap} quicker."),
        }
    }
}

/// Names the section in which the most time was lost, if any was.
pub(super) fn worst_section(sections: &[Section]) -> Option<String> {
    let Section { stop, lost } =
        sections.iter().filter(|section| section.lost > 0.0).max_by(|a, b| a.lost.total_cmp(&b.lost))?;
    Some(format!("Most time lost: {} on the way to {stop}.", time_gap(*lost)))
}
