use super::*;
use crate::pilot::{Autopilot, Pilot};

fn config(pairs: &[&str]) -> Config {
    Config::default().with(pairs).unwrap()
}

fn total_reward(episode: &mut Episode, mut pilot: impl Pilot) -> f64 {
    let mut total = 0.0;
    while episode.flight().verdict().is_none() {
        let controls = pilot.controls(episode.flight());
        total += episode.step(controls);
    }
    total
}

#[test]
fn an_episode_is_the_games_own_flight_and_allocates_nothing() {
    let (config, controls) = (config(&["rocket.steering=tilt"]), Controls::new(0.2, 0.01));
    let mut episode = Episode::new(&config, 5);
    let allocations = allocation_counter::measure(|| _ = total_reward(&mut episode, |_: &Flight| controls));
    let verdict = crate::pilot::fly(&mut Flight::new(&config, 5), &mut |_: &Flight| controls);
    assert_eq!((episode.flight().verdict(), allocations.count_total), (Some(verdict), 0));
    assert_eq!(episode.step(controls), 0.0);
}

#[test]
fn a_softer_crash_earns_more_and_a_landing_most() {
    let start = Episode::new(&Config::default(), 1);
    let crash = |throttle| total_reward(&mut start.clone(), |_: &Flight| Controls::new(throttle, 0.0));
    let mut landing = start.clone();
    let mut autopilot = Autopilot::new(start.flight());
    let landed = total_reward(&mut landing, |flight: &Flight| autopilot.controls(flight));
    assert_eq!(landing.flight().verdict().unwrap().outcome, Outcome::Landed);
    assert!(crash(0.0) < crash(0.1) && crash(0.1) < crash(0.2) && crash(0.2) + 100.0 < landed);
    assert_eq!(landing.features()[6..8], [1.0, 1.0]);
}

#[test]
fn a_stop_on_the_way_is_rewarded_though_the_next_target_is_far() {
    let pads = "pads=[{name='a',x=500,y=200,width=60},{name='b',x=1200,y=100,width=60}]";
    let mut episode =
        Episode::new(&config(&[pads, "landing.route=['a','b']", "start.x=500", "start.y=225"]), 1);
    let rewards: Vec<_> = (0..30).map(|_| episode.step(Controls::NONE)).collect();
    assert!(rewards.contains(&ENDING_POINTS) && rewards.iter().all(|&reward| reward > -5.0), "{rewards:?}");
}

#[test]
fn the_room_is_measured_to_ground_edges_decks_and_rocks() {
    // The rocket is 18 m by 48 m, and sees 180 m.
    let room = |pairs: &[&str]| {
        let ground = ["terrain.points=[[0,300],[100,300],[101,0]]", "boat.x=800", "sea.wave_height=0"];
        let episode = Episode::new(&config(&[&ground, pairs].concat()), 1);
        [15, 16, 17, 18].map(|index| episode.features()[index] * 180.0)
    };
    let roof = "rocks=[{points=[[400,300],[600,300],[600,320],[400,320]]}]";
    let cases: [(&[&str], [f64; 4]); 6] = [
        (&["start.x=640", "start.y=600"], [180.0; 4]),
        (&["start.x=150", "start.y=184"], [100.0, 40.0, 180.0, 180.0]),
        (&["start.x=1251", "start.y=184"], [100.0, 180.0, 20.0, 180.0]),
        (&["start.x=800", "start.y=98"], [10.0, 180.0, 180.0, 180.0]),
        (&["start.x=500", "start.y=226", roof], [142.0, 180.0, 180.0, 50.0]),
        (&["start.x=500", "start.y=400", "pads=[{x=569,y=400,width=60}]"], [180.0, 180.0, 30.0, 180.0]),
    ];
    for (pairs, expected) in cases {
        let found = room(pairs);
        assert!(found.iter().zip(expected).all(|(found, metres)| (found - metres).abs() < 3.0), "{found:?}");
    }
}

#[test]
fn features_and_rewards_stay_finite_in_odd_configs() {
    let odd: [&[&str]; 3] = [
        &["rocket.thrust=0", "rocket.fuel=0", "rocket.turn_rate=0"],
        &["world.gravity=0", "world.height=70", "world.time_limit=2"],
        &["start.y=900000", "start.vx=-1000"],
    ];
    for pairs in odd {
        let mut episode = Episode::new(&config(pairs), 1);
        while episode.flight().verdict().is_none() {
            assert!(episode.step(Controls::new(1.0, -1.0)).is_finite());
            assert!(episode.features().iter().all(|feature| feature.abs() <= FEATURE_LIMIT));
        }
    }
}

#[test]
fn a_time_out_costs_nothing() {
    let rewards = ["world.time_limit=1", "world.time_limit=2"].map(|limit| {
        let mut episode = Episode::new(&config(&[limit]), 1);
        ((0..30).map(|_| episode.step(Controls::NONE)).sum::<f64>(), episode.flight().verdict().is_some())
    });
    assert_eq!(rewards, [(rewards[1].0, true), (rewards[1].0, false)]);
}
