//! What the campaign as a whole promises.

use std::time::UNIX_EPOCH;

use rayon::prelude::*;

use super::*;
use crate::flight::Flight;
use crate::pilot::{self, PlayerModel, Recorder};

/// So many modelled players may try for a mission's stars.
const PLAYERS: u64 = 200;

fn campaign() -> Vec<Mission> {
    let ids = Chapter::ALL.into_iter().flat_map(Chapter::ids);
    ids.map(|id| Mission::built_in(id, UNIX_EPOCH.into()).unwrap()).collect()
}

/// The stars of one modelled player on the mission's own flight. It makes for a deck that a star asks for.
fn stars_on_keys(mission: &Mission, goals: &Goals, player: u64) -> Stars {
    let (config, seed) = (&mission.config, mission.config.mission.seed.unwrap());
    let stars = [&config.mission.second_star, &config.mission.third_star];
    let deck = stars.into_iter().find_map(|star| star.as_ref()?.deck.as_ref());
    let aim =
        deck.filter(|_| config.landing.route.is_empty()).map(|deck| format!("landing.route=[{deck:?}]"));
    let mut aimed = Flight::new(&config.with(aim).unwrap(), seed);
    aimed.skip_boost();
    let mut model = PlayerModel::numbered(&aimed, player);
    let mut recorder = Recorder::new(aimed);
    recorder.fly(&mut model, |_| ());

    let mut flight = Flight::new(config, seed);
    pilot::fly(&mut flight, &mut recorder.into_parts().1);
    goals.stars(&flight)
}

#[test]
fn every_mission_s_three_stars_can_be_earned_in_one_flight_on_keys() {
    let is_out_of_reach = |mission: &&Mission| {
        let goals =
            Goals::new(&mission.config, par_fuel(&mission.config, mission.config.mission.seed.unwrap()));
        !(0..PLAYERS).any(|player| stars_on_keys(mission, &goals, player).count() == 3)
    };
    let missions = campaign();
    let missed: Vec<_> = missions.par_iter().filter(is_out_of_reach).map(|mission| &mission.id).collect();
    assert!(missed.is_empty(), "{missed:?}");
}
