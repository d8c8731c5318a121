//! The racer's flight for each campaign mission. Finding one takes seconds, so the flights are built in as share codes.

use super::{DecodedCode, open};
use crate::budget::Budget;
use crate::modes::mission::Mission;
use crate::replay::Replay;

/// Returns `None` for a mission that is not in the campaign.
pub(crate) fn best_flight(mission: &Mission) -> Option<Replay> {
    match open(mission.data()?.best_flight, &Budget::unlimited()).ok()? {
        DecodedCode::Flight(mut replay) => {
            // The flight is kept when only the mission's words or its look change.
            (replay.mission, replay.config) = (Some(mission.id.clone()), mission.config.for_replay());
            Some(*replay)
        }
        DecodedCode::Mission(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flight::Outcome;
    use crate::pilot::PilotKind;
    use crate::replay::FlownBy;

    #[test]
    fn each_mission_has_a_best_landing_of_its_own_flight() {
        for mission in Mission::campaign() {
            let (id, replay) = (&mission.id, best_flight(&mission).expect(&mission.id));
            assert_eq!(replay.mission.as_ref(), Some(id));
            assert!(replay.config.has_same_challenge(&mission.config), "{id}");
            assert_eq!(
                (Some(replay.seed), replay.flown_by, replay.verdict.outcome),
                (mission.config.mission.seed, FlownBy::Alone(PilotKind::Racer), Outcome::Landed),
                "{id}"
            );
        }
    }
}
