//! The number that a landing is ranked by, which is its score or its time.

use std::cmp::Ordering;
use std::fmt;

use super::wording::{hundredths, stopwatch, thousands, time_gap};
use crate::config::{Config, RankedBy};
use crate::files::Record;
use crate::flight::{Outcome, Verdict};
use crate::replay::Replay;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    Score(u32),
    /// The time since the hand-over, in seconds.
    Time(f64),
}

impl Figure {
    /// The figure of a landing. A crash has none.
    pub fn of(verdict: &Verdict, ranked_by: RankedBy) -> Option<Self> {
        (verdict.outcome == Outcome::Landed).then_some(match ranked_by {
            RankedBy::Score => Self::Score(verdict.score),
            RankedBy::Time => Self::Time(verdict.time),
        })
    }

    pub fn of_replay(replay: &Replay) -> Option<Self> {
        Self::of(&replay.verdict, replay.config.ranked_by())
    }

    pub fn best(record: &Record, config: &Config) -> Option<Self> {
        match config.ranked_by() {
            RankedBy::Score => (record.best_score > 0).then_some(Self::Score(record.best_score)),
            RankedBy::Time => record.best_time.map(Self::Time),
        }
    }

    /// A `fraction` of the figure, for counting up to it.
    pub fn times(self, fraction: f64) -> Self {
        match self {
            Self::Score(score) => Self::Score((f64::from(score) * fraction) as u32),
            Self::Time(seconds) => Self::Time(seconds * fraction),
        }
    }

    /// Whether this figure is better (`Greater`) or worse than another of its kind, and by how much in words.
    pub fn against(self, other: Self) -> (Ordering, String) {
        let (ordering, gap) = (self.merit().cmp(&other.merit()), self.merit().abs_diff(other.merit()));
        match self {
            Self::Score(_) => (ordering, thousands(gap as f64)),
            Self::Time(_) => (ordering, time_gap(gap as f64 / 100.0)),
        }
    }

    /// Times are compared as they are shown, so that a margin is always the difference of two times on the screen.
    fn merit(self) -> i64 {
        match self {
            Self::Score(score) => score.into(),
            Self::Time(seconds) => -hundredths(seconds),
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match *self {
            Self::Score(score) => thousands(score),
            Self::Time(seconds) => stopwatch(seconds),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flight::seconds;

    #[test]
    fn a_margin_is_the_difference_of_the_figures_shown() {
        let [quick, slow] = [1441, 1504].map(|ticks| Figure::Time(seconds(ticks)));
        assert_eq!([quick.to_string(), slow.to_string()], ["0:12.01", "0:12.54"]);
        assert_eq!(quick.against(slow), (Ordering::Greater, "0.53 s".into()));
        assert_eq!(Figure::Score(400).against(Figure::Score(1615)), (Ordering::Less, "1,215".into()));
    }
}
