//! What the campaign as a whole promises.

use rayon::prelude::*;

use super::tests::landings;
use super::*;
use crate::config::Craft;
use crate::flight::{Controls, Flight, Outcome};
use crate::pilot::{self, Autopilot, PlayerModel, Recorder};

/// The number of modelled players that may try for a mission's stars.
const PLAYERS: u64 = 200;
/// The later chapters' difficulty is measured on this many seeds.
const SEEDS: u64 = 200;

fn campaign() -> Vec<Mission> {
    Mission::campaign().collect()
}

/// The missions after the Coast.
fn later_missions() -> Vec<Mission> {
    campaign().into_iter().filter(|mission| mission.chapter != Some(Chapter::Coast)).collect()
}

/// Returns the stars that one modelled player earns on the mission's own seed.
/// If a star asks for a certain deck, the player aims for that deck.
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
    recorder.fly_with(&mut model);

    let mut flight = Flight::new(config, seed);
    pilot::fly(&mut flight, &mut recorder.into_parts().1);
    goals.stars(&flight)
}

#[test]
fn every_mission_s_three_stars_can_be_earned_in_one_flight_on_keys() {
    let is_out_of_reach = |mission: &&Mission| {
        let goals = Goals::new(&mission.config, mission.data().map(|data| data.par_fuel));
        !(0..PLAYERS).any(|player| stars_on_keys(mission, &goals, player).count() == 3)
    };
    let missions = campaign();
    let missed: Vec<_> = missions.par_iter().filter(is_out_of_reach).map(|mission| &mission.id).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn each_later_mission_has_its_chapter_s_prefix_and_craft_and_its_own_stars() {
    for mission in later_missions() {
        let (id, about) = (&mission.id, &mission.config.mission);
        let (prefix, craft): (_, &[Craft]) = match mission.chapter.unwrap() {
            Chapter::Moon => ("moon-", &[Craft::Lander]),
            Chapter::Mars => ("mars-", &[Craft::Hauler]),
            Chapter::Europa => ("europa-", &[Craft::Hopper]),
            _ => ("open-sea-", &[Craft::Ship, Craft::Booster]),
        };
        assert!(id.starts_with(prefix), "{id}");
        assert!(craft.contains(&mission.config.look.craft.unwrap_or_default()), "{id}");
        assert!(about.name.is_some() && about.briefing.is_some() && about.seed.is_some(), "{id}");
        assert!(about.second_star.is_some() && about.third_star.is_some(), "{id}");
        assert_eq!(mission.config.warnings(), [""; 0], "{id}");
    }
}

#[test]
fn the_campaign_has_rocks_routes_currents_and_choices() {
    let missions = campaign();
    let count = |has: fn(&Config) -> bool| missions.iter().filter(|mission| has(&mission.config)).count();
    assert!(count(|config| !config.rocks.is_empty()) >= 10);
    assert!(count(|config| !config.landing.route.is_empty()) >= 10);
    assert!(count(|config| !config.currents.is_empty()) >= 5);
    let offers_a_choice = |config: &Config| {
        let pads = config.pads.iter().filter(|pad| Some(&pad.name) != config.start.on.as_ref());
        let bonuses: Vec<_> = pads.map(|pad| pad.bonus).chain(config.has_boat().then_some(1.0)).collect();
        config.landing.route.is_empty() && bonuses.iter().any(|&bonus| bonus != bonuses[0])
    };
    assert!(count(offers_a_choice) >= 4);
}

/// Returns the missions that can be landed by holding one setting of the controls from the start.
fn landed_by_one_setting(missions: &[Mission], throttles: u32, seeds: u64) -> Vec<&str> {
    let is_landed = |mission: &&Mission| {
        let settings = (0..=throttles).flat_map(|step| {
            [-1.0, 0.0, 1.0].map(|steer| Controls::new(f64::from(step) / f64::from(throttles), steer))
        });
        let seeds = || (1..=seeds).chain(mission.config.mission.seed);
        let starts: Vec<_> = seeds().map(|seed| Flight::new(&mission.config, seed)).collect();
        settings.into_iter().any(|held| {
            let outcome = |start: &Flight| pilot::fly(&mut start.clone(), &mut |_: &Flight| held).outcome;
            starts.iter().any(|start| outcome(start) == Outcome::Landed)
        })
    };
    missions.par_iter().filter(is_landed).map(|mission| &*mission.id).collect()
}

#[test]
fn no_held_key_lands_a_mission_s_own_flight() {
    assert_eq!(landed_by_one_setting(&campaign(), 1, 0), [""; 0]);
}

#[test]
#[ignore = "long sweep"]
fn sweep_no_fixed_throttle_lands_a_mission() {
    assert_eq!(landed_by_one_setting(&campaign(), 100, 0), [""; 0]);
    assert_eq!(landed_by_one_setting(&later_missions(), 20, 2), [""; 0]);
}

#[test]
#[ignore = "long sweep"]
fn sweep_the_later_chapters_are_fair_and_get_harder() {
    let mut faults = Vec::new();
    for mission in later_missions() {
        let (id, config) = (&*mission.id, &mission.config);
        let percent = |landed: usize| 100.0 * landed as f64 / SEEDS as f64;
        let autopilot = percent(landings(config, SEEDS, Autopilot::new));
        let model = percent(landings(config, SEEDS, PlayerModel::new));
        let chapter = || mission.chapter.unwrap().ids();
        let wanted = match Some(id) {
            first if first == chapter().next() => 85.0..=100.0,
            // This cave is long rather than tight, and the model does not tire.
            Some("europa-keystone") => 15.0..=85.0,
            last if last == chapter().last() => 15.0..=60.0,
            _ => 15.0..=100.0,
        };
        if autopilot < 95.0 || !wanted.contains(&model) {
            faults.push(format!("{id}: the autopilot lands {autopilot}%, and the model {model}%"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
