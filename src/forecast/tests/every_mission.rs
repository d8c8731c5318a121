//! Many flights by careless pilots, on every mission.

use crate::flight::{Controls, Flight, Outcome, PlayerInput};
use crate::forecast::Debrief;
use crate::mission::Mission;
use crate::pilot::{Autopilot, Pilot, PlayerModel};
use crate::random::{Random, Stream};

use super::record;

fn mashing(seed: u64) -> impl Pilot {
    let (mut random, mut player_input) = (Random::new(seed, Stream::Player), PlayerInput::default());
    move |flight: &Flight| {
        if random.between(0.0, 40.0) < 1.0 {
            let thrust = f64::from(random.between(0.0, 1.0) < 0.3);
            player_input = PlayerInput {
                thrust,
                steer: random.between(-1.3, 1.3).round(),
                cut: random.between(0.0, 1.0) < 0.1,
            };
        }
        player_input.controls(flight)
    }
}

/// A good pilot whose keys do what they did a while ago.
fn sluggish(flight: &Flight, ticks: usize) -> impl Pilot + use<> {
    let mut pilot = Autopilot::on_keys(flight);
    let mut queue = std::collections::VecDeque::from(vec![Controls::NONE; ticks]);
    move |flight: &Flight| {
        queue.push_back(pilot.controls(flight));
        queue.pop_front().unwrap()
    }
}

#[test]
fn every_debrief_has_one_sentence_with_a_number_and_every_save_lands() {
    check_debriefs(4);
}

#[test]
#[ignore = "long sweep"]
fn sweep_every_debrief_has_one_sentence_with_a_number_and_every_save_lands() {
    check_debriefs(1);
}

fn check_debriefs(one_mission_in: usize) {
    let (mut crashes, mut saves) = (0, 0);
    for (seed, id) in (1..).zip(Mission::built_in_ids().filter(|&id| id != "daily")).step_by(one_mission_in) {
        let config = Mission::built_in(id, std::time::UNIX_EPOCH.into()).unwrap().config;
        let start = Flight::new(&config, seed);
        let pilots: [(&str, Box<dyn Pilot>); 8] = [
            ("idle", Box::new(|_: &Flight| Controls::NONE)),
            ("held", Box::new(|_: &Flight| Controls::new(1.0, 0.0))),
            ("right", Box::new(|_: &Flight| Controls::new(0.0, 1.0))),
            ("hover", Box::new(|flight: &Flight| Controls::new(f64::from(flight.rocket().vy < -2.0), 0.0))),
            ("mashing", Box::new(mashing(seed))),
            ("slow", Box::new(sluggish(&start, 25))),
            ("slower", Box::new(sluggish(&start, 60))),
            ("model", Box::new(PlayerModel::new(&start))),
        ];
        for (name, mut pilot) in pilots {
            let replay = record(&config, seed, |flight| pilot.controls(flight));
            let debrief = Debrief::of(&replay);
            let (advice, plot) = (&debrief.advice, &debrief.plot);
            assert!(advice.contains(|c: char| c.is_ascii_digit()) && advice.ends_with('.'), "{advice}");
            assert!(advice.len() <= 110 && !advice.contains(". ") && !advice.contains("NaN"), "{advice}");
            assert!((debrief.fuel.total() - replay.verdict.fuel_used).abs() < 1e-6, "{id} {name}");
            for line in [&plot.player, &plot.autopilot, &plot.boundary] {
                assert!(line.len() <= 200 && line.iter().all(|at| (at.height + at.descent).is_finite()));
            }

            crashes += u32::from(replay.verdict.outcome != Outcome::Landed);
            let Some(last) = debrief.last_chance else { continue };
            saves += 1;
            assert_eq!(last.save.verify().0.verdict.outcome, Outcome::Landed, "{id} {name}");
            assert!((0..last.landing_tick).all(|tick| last.save.inputs.at(tick) == replay.inputs.at(tick)));
            for (controls, _) in last.save.inputs.runs() {
                let is_keyed =
                    [0.0, 0.001, 1.0].contains(&controls.throttle()) && controls.steer() % 1.0 == 0.0;
                assert!(is_keyed, "{id} {name}: {controls:?}");
            }
        }
    }
    assert!(
        crashes as usize * one_mission_in >= 50 && saves == crashes,
        "{saves} saves of {crashes} crashes"
    );
}
