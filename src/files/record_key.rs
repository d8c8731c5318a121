//! The key that says which record a flight counts towards.

use crate::modes::mission::{ChallengeId, Mission};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RecordKey {
    FreeFlight,
    /// A built-in mission is identified by its id, so that the player keeps their stars when the mission changes.
    BuiltIn(String),
    /// A player's mission is identified by its contents, so it can never affect a built-in mission's record.
    Own(ChallengeId),
}

impl RecordKey {
    pub fn of(mission: Option<&Mission>) -> Self {
        match mission {
            None => Self::FreeFlight,
            Some(mission) if mission.is_built_in => Self::BuiltIn(mission.id.clone()),
            Some(mission) => Self::Own(mission.challenge),
        }
    }
}
