//! What help a flight has had, and what it can still win.

use crate::pilot::PilotKind;
use crate::replay::FlownBy;

/// What a landing can win, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Prize {
    Nothing,
    FirstStar,
    Everything,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Help {
    /// Who has flown so far. It is `None` until a tick of the landing phase has been flown.
    pub flown_by: Option<FlownBy>,
    pub prize: Prize,
}

impl Help {
    pub const NONE: Self = Self { flown_by: None, prize: Prize::Everything };
    /// A flight that the player has rewound to a moment of their choice.
    pub const REWOUND: Self = Self { flown_by: Some(FlownBy::Practice), prize: Prize::Nothing };

    /// The help after one more tick, which `pilot` flew with or without assists.
    pub fn after_tick(self, pilot: PilotKind, is_assisted: bool) -> Self {
        let is_player = pilot == PilotKind::Player;
        let flown_by = match self.flown_by.unwrap_or(FlownBy::Alone(pilot)) {
            so_far if so_far == FlownBy::Alone(pilot) && !(is_player && is_assisted) => so_far,
            FlownBy::Practice if is_player && !is_assisted => FlownBy::Practice,
            _ => FlownBy::Assisted,
        };
        let prize = match (is_player, is_assisted) {
            (false, _) => Prize::Nothing,
            (true, true) => Prize::FirstStar,
            (true, false) => Prize::Everything,
        };
        Self { flown_by: Some(flown_by), prize: self.prize.min(prize) }
    }

    /// The help once the player has bent time, which leaves at most `prize` to win.
    pub fn as_practice(self, prize: Prize) -> Self {
        match self.flown_by {
            None => self,
            Some(FlownBy::PLAYER) => Self { flown_by: Some(FlownBy::Practice), prize },
            Some(_) => Self { prize: self.prize.min(prize), ..self },
        }
    }
}
