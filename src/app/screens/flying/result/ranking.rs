//! What a flight's result means: against its ghost, and for the records.

use crate::app::job::Job;
use crate::app::paint::Color;
use crate::app::screens::flying::race::{self, Rival, Section};
use crate::app::screens::parts::Prize;
use crate::app::ui::Figure;
use crate::files::RecordUpdate;
use crate::flight::Outcome;
use crate::replay::{FlownBy, Replay};

pub(in crate::app::screens::flying) struct Ranking {
    pub prize: Prize,
    /// The rival, if the flight counts as a race.
    pub rival: Option<Rival>,
    /// Where a race was won and lost.
    pub sections: Vec<Section>,
    /// Whether this config and seed can win stars, and whether they can set a best.
    pub has_stars: bool,
    pub ranks: bool,
    /// Whether the flight won three stars on a mission with the coach on, and the player no longer needs hints.
    pub is_near_ace: bool,
    pub recording: Job<RecordUpdate>,
}

impl Ranking {
    fn is_new_best(&self) -> bool {
        self.recording.result().is_some_and(|recorded| recorded.is_new_best)
    }

    /// Whether the flight set a new best or won a race.
    pub fn is_triumph(&self, replay: &Replay) -> bool {
        self.is_new_best() || self.rival.as_ref().is_some_and(|rival| rival.is_beaten_by(&replay.verdict))
    }

    pub fn color(&self, replay: &Replay) -> Color {
        if self.is_triumph(replay) { Color::ATTENTION } else { Color::DIM }
    }

    /// What to try next: the part of a race that cost the most, or the ace for a player who lacks only that.
    pub fn tip(&self) -> Option<String> {
        race::worst_section(&self.sections).or_else(|| {
            let lacks_ace = !self.recording.result()?.previous?.ace;
            (self.is_near_ace && lacks_ace).then(|| "Do that with the coach off to earn the ace.".into())
        })
    }

    pub fn words(&self, replay: &Replay) -> Option<String> {
        let race = self.rival.as_ref().map(|rival| rival.result(&replay.verdict));
        if replay.verdict.outcome != Outcome::Landed {
            return race;
        }
        let before = self.recording.result().and_then(|recorded| recorded.previous);
        // A race against the best flight shows the time, even where the record is a score.
        let is_about_time =
            self.rival.as_ref().is_some_and(|rival| rival.ranked_by != replay.config.ranked_by());
        let record = match (self.prize, replay.flown_by) {
            _ if self.is_new_best() && is_about_time => Some("New best score!".into()),
            _ if self.is_new_best() => Some("New best!".into()),
            _ if race.is_some() => None,
            (Prize::Nothing, FlownBy::Practice) => Some("Good practice. Now fly it from the start.".into()),
            (Prize::Nothing, _) => Some("Fly it all yourself to win stars.".into()),
            _ if !self.has_stars => Some("Your own rules, so just for fun.".into()),
            (Prize::FirstStar, FlownBy::Practice) => {
                Some("You made it! Fly it in one go for the other stars.".into())
            }
            (Prize::FirstStar, _) => Some("Landed with assists. The first star is yours.".into()),
            _ if !self.ranks => Some("Stars count here. Bests are set on the mission's own flight.".into()),
            _ => before
                .and_then(|record| Figure::best(&record, &replay.config))
                .map(|best| format!("Your best is {best}.")),
        };
        let sentences: Vec<String> = [record, race].into_iter().flatten().collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}
