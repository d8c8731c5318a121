//! The planner's flight in each mission of the campaign. A search takes seconds, so they are kept as codes.

use super::{Shared, open};
use crate::budget::Budget;
use crate::mission::Mission;
use crate::replay::Replay;

/// A line for each mission: its id and a code. docs/playing/missions.md says how to make them again.
const FLIGHTS: &str = include_str!("../../assets/planned-flights.txt");

/// `None` outside the campaign.
pub(crate) fn planned_flight(mission: &Mission) -> Option<Replay> {
    let id = mission.campaign_id?;
    let (_, code) =
        FLIGHTS.lines().filter_map(|line| line.split_once(' ')).find(|&(known, _)| known == id)?;
    match open(code, &Budget::unlimited()).ok()? {
        Shared::Flight(mut replay) => {
            replay.mission = Some(mission.id.clone());
            Some(*replay)
        }
        Shared::Mission(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use super::*;
    use crate::flight::Outcome;
    use crate::mission::Chapter;
    use crate::pilot::PilotKind;
    use crate::replay::FlownBy;

    fn campaign() -> impl Iterator<Item = Mission> {
        let ids = Chapter::ALL.into_iter().flat_map(Chapter::ids);
        ids.map(|id| Mission::built_in(id, UNIX_EPOCH.into()).unwrap())
    }

    #[test]
    fn each_mission_has_a_planned_landing_of_its_own_flight() {
        for mission in campaign() {
            let (id, replay) = (&mission.id, planned_flight(&mission).expect(&mission.id));
            assert!(replay.config.has_same_challenge(&mission.config), "{id}");
            assert_eq!(
                (Some(replay.seed), replay.flown_by, replay.verdict.outcome),
                (mission.config.mission.seed, FlownBy::Alone(PilotKind::Planner), Outcome::Landed),
                "{id}"
            );
        }
    }
}
