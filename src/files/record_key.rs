//! Whose record a flight counts for.

use crate::modes::mission::{ChallengeId, Mission};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RecordKey {
    FreeFlight,
    /// A built-in mission goes by its id, so that its stars outlast any change to it.
    BuiltIn(String),
    /// A player's mission goes by what is in its file. It cannot reach a built-in mission's record.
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
