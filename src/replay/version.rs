//! The versions of the replay format. A replay is written in the oldest that can hold it, so that as many
//! releases as possible open it, and the others say that it is newer and not that it is damaged.

use super::{FlownBy, Replay};
use crate::config::Sky;
use crate::pilot::PilotKind;

pub(super) const NEWEST: u32 = 2;

/// The config keys that each version after the first added.
const ADDED_KEYS: [(u32, &[&str]); 1] = [(
    2,
    &[
        "mission.second_star",
        "mission.third_star",
        "mission.hints",
        "mission.picture_height",
        "mission.picture_time",
        "look.craft",
        "look.vessel",
        "terrain.style",
        "boat.present",
        "landing.route",
        "start.spread",
        "start.speed_spread",
        "start.on",
        "mission.seed",
        "pads",
        "rocks",
        "currents",
    ],
)];

pub(super) fn oldest_for(replay: &Replay) -> u32 {
    let for_pilot = match replay.flown_by {
        FlownBy::Assisted | FlownBy::Practice => 1,
        FlownBy::Alone(PilotKind::Player | PilotKind::Autopilot | PilotKind::Outside) => 1,
        FlownBy::Alone(PilotKind::Nobody | PilotKind::Model | PilotKind::Planner | PilotKind::Bred) => 2,
    };
    let for_sky = match replay.config.look.sky {
        Sky::Dusk | Sky::Dawn | Sky::Day | Sky::Night | Sky::Storm | Sky::Titan => 1,
        Sky::Moon | Sky::Mars | Sky::Europa => 2,
    };
    replay.config.given_keys().into_iter().map(first_with_key).fold(u32::max(for_pilot, for_sky), u32::max)
}

fn first_with_key(key: &str) -> u32 {
    ADDED_KEYS.iter().find(|(_, keys)| keys.contains(&key)).map_or(1, |&(version, _)| version)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    #[test]
    fn every_key_added_since_version_1_has_its_version() {
        let in_version_1 = Config::all_keys().filter(|key| first_with_key(key) == 1).count();
        assert_eq!(in_version_1, 52, "list the new key in ADDED_KEYS, under a version that is not released");
    }
}
