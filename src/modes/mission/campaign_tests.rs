//! What the campaign as a whole promises.

use rayon::prelude::*;

use super::*;
use crate::budget::Budget;
use crate::config::{Craft, Motion, RankedBy, Sky, Steering};
use crate::flight::{Airflow, Controls, Flight, Outcome, Rocket, TICK_S};
use crate::pilot::{self, Pilot, PlayerModel};

/// The model of a player flies each mission on this many seeds.
const SEEDS: u64 = 100;

fn campaign() -> Vec<Mission> {
    Mission::campaign().collect()
}

/// The missions after the Coast.
fn later_missions() -> Vec<Mission> {
    campaign().into_iter().filter(|mission| mission.chapter != Some(Chapter::Coast)).collect()
}

#[test]
fn each_mission_has_its_words_and_its_chapter_s_prefix_and_craft() {
    for mission in campaign() {
        let (id, about) = (&mission.id, &mission.config.mission);
        let (prefix, craft) = match mission.chapter.unwrap() {
            Chapter::Coast => ("", Craft::Booster),
            Chapter::Moon => ("moon-", Craft::Lander),
            Chapter::Mars => ("mars-", Craft::Hauler),
            Chapter::Europa => ("europa-", Craft::Hopper),
            Chapter::OpenSea => ("open-sea-", Craft::Ship),
        };
        assert!(id.starts_with(prefix), "{id}");
        assert_eq!(mission.config.look.craft.unwrap_or_default(), craft, "{id}");
        assert!(about.name.is_some() && about.briefing.is_some() && about.seed.is_some(), "{id}");
        assert_eq!(mission.config.warnings(), [""; 0], "{id}");
    }
}

#[test]
fn the_campaign_has_plenty_of_each_kind_of_thing() {
    let missions = campaign();
    let count = |has: fn(&Config) -> bool| missions.iter().filter(|mission| has(&mission.config)).count();
    fn motions(config: &Config) -> impl Iterator<Item = &Motion> {
        let of_pads = config.pads.iter().filter_map(|pad| pad.motion.as_ref());
        config.rocks.iter().filter_map(|rock| rock.motion.as_ref()).chain(of_pads)
    }
    assert!(count(|config| motions(config).count() > 0) >= 12);
    assert!(count(|config| motions(config).any(|motion| matches!(motion, Motion::Once { .. }))) >= 5);
    assert!(count(|config| !config.gates.is_empty()) >= 10);
    assert!(count(|config| !config.loads.is_empty()) >= 6);
    assert!(count(|config| !config.currents.is_empty()) >= 5);
    assert!(count(|config| config.rocket.hull > 0.0) >= 24);
    assert!(count(|config| config.ranked_by() == RankedBy::Time) >= 16);
}

#[test]
fn tilt_is_taught_in_daylight_and_then_stays() {
    let missions = campaign();
    let tilts = |mission: &Mission| mission.config.rocket.steering == Steering::Tilt;
    let lesson = missions.iter().position(tilts).unwrap();
    assert!(lesson > 0 && missions[lesson..].iter().all(tilts));
    assert_eq!(missions[lesson].config.look.sky, Sky::Day);
}

#[test]
fn every_later_craft_but_apollo_s_makes_a_quarter_turn_within_a_second() {
    for mission in later_missions().into_iter().filter(|mission| mission.id != "moon-eagle") {
        let (config, mut seconds) = (&mission.config, 0.0);
        let mut rocket = Rocket { tilt: 0.0, standing: None, ..*Flight::new(config, 1).rocket() };
        while rocket.tilt < 90.0 && seconds <= 1.0 {
            (rocket, seconds) = (
                rocket.step(config, Controls::new(0.0, 1.0), Airflow { vx: 0.0, vy: 0.0, drag: 0.0 }),
                seconds + TICK_S,
            );
        }
        assert!(seconds <= 1.0, "{}", mission.id);
    }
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

/// How the model of a player does on a mission. The times are medians over its landings, in seconds.
#[derive(Debug)]
struct Trial {
    /// The percentages of flights that land, and that land with no bump.
    landed: usize,
    clean: usize,
    time: f64,
    /// The longest time in a flight for which no key is held.
    idle: f64,
    first_key: f64,
}

impl Trial {
    fn of(config: &Config) -> Self {
        let fly = |seed| {
            let mut flight = Flight::new(config, seed);
            flight.skip_boost();
            let (mut model, mut keys) = (PlayerModel::new(&flight), Vec::new());
            let verdict = pilot::fly(&mut flight, &mut |flight: &Flight| {
                let controls = model.controls_within(flight, &Budget::unlimited());
                keys.push(controls != Controls::NONE);
                controls
            });
            let pauses: Vec<_> =
                keys.split(|&is_held| is_held).map(|ticks| ticks.len() as f64 * TICK_S).collect();
            let times = [verdict.time, pauses.iter().copied().fold(0.0, f64::max), pauses[0]];
            (verdict.outcome == Outcome::Landed).then_some((times, flight.action().bumps))
        };
        let landings: Vec<_> = (1..=SEEDS).into_par_iter().filter_map(fly).collect();
        let [time, idle, first_key] = [0, 1, 2].map(|index| {
            let mut times: Vec<_> = landings.iter().map(|(times, _)| times[index]).collect();
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        });
        let percent = |flights: usize| 100 * flights / SEEDS as usize;
        let clean = landings.iter().filter(|(_, bumps)| *bumps == 0).count();
        Self { landed: percent(landings.len()), clean: percent(clean), time, idle, first_key }
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_the_campaign_is_quick_and_fair_and_gets_harder() {
    let missions = campaign();
    let trials: Vec<_> = missions.iter().map(|mission| Trial::of(&mission.config)).collect();
    missions.iter().zip(&trials).for_each(|(mission, trial)| println!("{} {trial:.1?}", mission.id));
    for (Mission { id, config, .. }, trial) in missions.iter().zip(&trials) {
        assert!(trial.landed >= 40 && trial.first_key <= 2.0 && trial.idle < 3.0, "{id}");
        let route = &config.landing.route;
        let is_a_stop = |pad: &&String| config.loads.iter().all(|load| load.to != **pad);
        let mut stops = config.pads.iter().map(|pad| &pad.name).filter(is_a_stop);
        let has_checkpoint = stops.any(|pad| route.contains(pad) && route.last() != Some(pad));
        assert!(trial.time <= if has_checkpoint { 100.0 } else { 50.0 }, "{id}");
        if config.ranked_by() == RankedBy::Time {
            let stars = [&config.mission.second_star, &config.mission.third_star];
            let [second, third] = stars.map(|star| star.as_ref().unwrap().max_time.unwrap() / trial.time);
            assert!((0.9..1.1).contains(&second) && third < 0.92, "{id}: {second:.2} and {third:.2}");
        }
    }
    assert!(trials.iter().filter(|trial| (15.0..=45.0).contains(&trial.time)).count() >= 30);
    assert!(trials.iter().filter(|trial| trial.time > 50.0).count() <= 6);

    let clean = Chapter::ALL.map(|chapter| {
        let own = missions.iter().zip(&trials).filter(|(mission, _)| mission.chapter == Some(chapter));
        let own: Vec<_> = own.map(|(_, trial)| trial.clean).collect();
        let mean = own.iter().sum::<usize>() as f64 / own.len() as f64;
        assert!(own[0] as f64 > mean && mean > own[own.len() - 1] as f64, "{chapter:?}: {own:?}");
        mean
    });
    println!("landings with no bump, by chapter: {clean:.1?}");
    assert!(
        clean.is_sorted_by(|earlier, later| earlier > later),
        "each chapter must be harder than the last"
    );
}
