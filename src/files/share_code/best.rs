//! The best flight of each campaign mission. Finding one takes seconds, so the flights are built in as share codes.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::{DecodedCode, open};
use crate::budget::Budget;
use crate::modes::mission::{Date, Mission};
use crate::pilot::{PilotKind, Recording};
use crate::replay::{FlownBy, Replay};

/// Returns `None` for a mission that is not in the campaign.
pub(crate) fn best_flight(mission: &Mission) -> Option<Replay> {
    match open(mission.data()?.best_flight, &Budget::unlimited()).ok()? {
        DecodedCode::Flight(mut replay) => {
            // The flight is kept when only the mission's words or its look change.
            (replay.mission, replay.config) = (Some(mission.id.clone()), mission.config.for_replay());
            Some(*replay)
        }
        DecodedCode::Mission(_) | DecodedCode::Pack(_) => None,
    }
}

/// Whether a replay is called the best flight. Any flight of the racer's is, and so is a stored one by the model.
pub(crate) fn is_best_flight(replay: &Replay) -> bool {
    // Decoding a flight means flying it, so each mission's is decoded only once.
    static STORED: Mutex<BTreeMap<String, Option<Recording>>> = Mutex::new(BTreeMap::new());
    let is_stored = |id: &String| {
        let decode = || Some(best_flight(&Mission::built_in(id, Date::from_days(0))?)?.inputs);
        let mut stored = STORED.lock().unwrap_or_else(PoisonError::into_inner);
        stored.entry(id.clone()).or_insert_with(decode).as_ref() == Some(&replay.inputs)
    };
    match replay.flown_by {
        FlownBy::Alone(PilotKind::Racer) => true,
        FlownBy::Alone(PilotKind::Model) => replay.mission.as_ref().is_some_and(is_stored),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::RankedBy;
    use crate::flight::Flight;
    use crate::modes::mission::Goals;
    use crate::pilot;

    #[test]
    fn each_mission_has_a_best_flight_on_keys_that_earns_its_three_stars() {
        for mission in Mission::campaign() {
            let (id, mut replay) = (&mission.id, best_flight(&mission).expect(&mission.id));
            assert_eq!((replay.mission.as_ref(), Some(replay.seed)), (Some(id), mission.config.mission.seed));
            assert!(replay.config.has_same_challenge(&mission.config) && is_best_flight(&replay), "{id}");
            if mission.config.ranked_by() == RankedBy::Time {
                assert_eq!(replay.flown_by, FlownBy::Alone(PilotKind::Racer), "{id}");
            }
            let (mut flight, inputs) = (Flight::new(&mission.config, replay.seed), &mut replay.inputs);
            pilot::fly(&mut flight, &mut |flight: &Flight| {
                let controls = inputs.at(flight.landing_tick());
                // An engine that cannot be relit idles at the least throttle when its key is let go.
                let is_on_keys =
                    [0.0, 0.001, 1.0].contains(&controls.throttle()) && controls.steer().fract() == 0.0;
                assert!(is_on_keys, "{id}: {controls:?}");
                controls
            });
            let goals = Goals::new(&mission.config, mission.data().map(|data| data.par_fuel));
            assert_eq!(goals.stars(&flight).count(), 3, "{id}");
        }
    }
}
