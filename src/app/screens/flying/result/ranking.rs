//! What a flight's score means: against its ghost, and for the records.

use crate::app::job::Job;
use crate::app::paint::Color;
use crate::app::screens::hud::Rival;
use crate::app::ui::thousands;
use crate::files::RecordUpdate;
use crate::replay::FlownBy;

pub(crate) struct Ranking {
    /// The flight's score, which is 0 after a crash.
    pub score: u32,
    pub flown_by: FlownBy,
    pub rival: Option<Rival>,
    /// Whether this config and seed can set a best score.
    pub ranks: bool,
    /// Whether the flight won three stars on a mission with the coach on, and the player no longer needs hints.
    pub is_near_ace: bool,
    pub recording: Job<RecordUpdate>,
}

impl Ranking {
    fn is_new_best(&self) -> bool {
        self.recording.result().is_some_and(|recorded| recorded.is_new_best)
    }

    /// Whether the flight set a new best score or won a race.
    pub fn is_triumph(&self) -> bool {
        self.is_new_best() || self.race().is_some_and(|rival| self.score > rival.score)
    }

    /// The rival, if the flight counts as a race. The player must have flown all of it, and a crash against
    /// their own ghost is not worth mentioning.
    fn race(&self) -> Option<Rival> {
        self.rival.filter(|rival| self.flown_by == FlownBy::PLAYER && (self.score > 0 || !rival.is_own))
    }

    pub fn color(&self) -> Color {
        if self.is_triumph() { Color::ATTENTION } else { Color::DIM }
    }

    /// A tip on how to earn the ace, for a player who lacks only that.
    pub fn tip(&self) -> Option<String> {
        let lacks_ace = !self.recording.result()?.previous?.ace;
        (self.is_near_ace && lacks_ace).then(|| "Do that with the coach off to earn the ace.".into())
    }

    pub fn words(&self) -> Option<String> {
        let race = self.race().map(|rival| race_words(self.score, rival));
        if self.score == 0 {
            return race;
        }
        let before = self.recording.result().map(|recorded| recorded.previous);
        let record = match (self.flown_by, before) {
            _ if self.is_new_best() => Some("New best!".into()),
            (FlownBy::PLAYER, _) if race.is_some() => None,
            (FlownBy::PLAYER, None) => None,
            (FlownBy::PLAYER, Some(None)) => Some("Your own rules, so just for fun.".into()),
            (FlownBy::PLAYER, Some(Some(_))) if !self.ranks => {
                Some("Stars count here. Best scores are set on the mission's own flight.".into())
            }
            (FlownBy::PLAYER, Some(Some(record))) => {
                Some(format!("Your best is {}.", thousands(record.best_score)))
            }
            (FlownBy::Practice, _) => Some("Good practice. Now fly it from the start.".into()),
            (FlownBy::Assisted | FlownBy::Alone(_), _) => Some("Fly it all yourself to win stars.".into()),
        };
        let sentences: Vec<String> = [record, race].into_iter().flatten().collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

fn race_words(score: u32, rival: Rival) -> String {
    let (name, gap) = (rival.name, thousands(score.abs_diff(rival.score)));
    match score.cmp(&rival.score) {
        std::cmp::Ordering::Greater => format!("You beat {name} by {gap}."),
        std::cmp::Ordering::Equal if score == 0 => format!("You and {name} both crashed."),
        std::cmp::Ordering::Equal => format!("You tied with {name}."),
        std::cmp::Ordering::Less => format!("You lost to {name} by {gap}."),
    }
}
