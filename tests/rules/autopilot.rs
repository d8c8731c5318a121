//! What the autopilot promises: how often it lands, on how little fuel, and from how late.

use hoverslam::config::Config;
use hoverslam::flight::{Controls, Flight, Outcome, TICK_S, Verdict};
use hoverslam::pilot::{Autopilot, Pilot, PlayerModel};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::common::any::{config_from, seeded, settings};
use crate::common::case::{config, hold};
use crate::support::{STEERINGS, finish, misses, new_flight};

const COVE: &str = "boat.x=780 boat.speed=3 terrain.points=\
    [[0,130],[200,130],[260,0],[620,0],[650,300],[680,0],[880,0],[910,330],[940,0]]";
const STORM: &str = "wind.speed=-12 wind.gusts=12 sea.wave_height=8 sea.wave_period=8";
const TITAN: &str = "world.gravity=1.35 rocket.drag=0.15 rocket.thrust=150000 rocket.side_thrust=60000 \
    wind.speed=3 wind.gusts=3 landing.max_descent=4 landing.max_drift=3";
const HOVERSLAM: &str = "rocket.dry_mass=25600 rocket.fuel=3000 rocket.min_throttle=0.57 rocket.ignitions=1 \
    boat.length=91 boat.speed=2 boat.x=760 start.x=600 start.y=1200 start.vx=15 start.vy=-120";
/// The feet start at `start.y - 88` above a still deck, straight below.
const DROP: &str = "rocket.drag=0 sea.wave_height=0 boat.speed=0 boat.x=800 start.x=800";

/// Draws the next value of `strategy` from the runner's seeded generator.
fn draw<S: Strategy>(runner: &mut TestRunner, strategy: S) -> S::Value {
    strategy.new_tree(runner).unwrap().current()
}

#[test]
fn lands_999_of_1000_default_flights() {
    for steering in STEERINGS {
        let missed = misses(&config(steering), 1000, Autopilot::new);
        assert!(missed.len() <= 1, "{steering}: {missed:?}");
    }
}

#[test]
fn lands_99_of_100_hard_flights_and_nearly_as_many_on_keys() {
    for hard in [COVE, "rocket.fuel=2300", STORM, TITAN, HOVERSLAM] {
        for steering in STEERINGS {
            let config = config(&format!("{hard} {steering}"));
            let missed = misses(&config, 100, Autopilot::new);
            assert!(missed.len() <= 1, "{hard} {steering}: {missed:?}");
            let missed = misses(&config, 20, Autopilot::on_keys);
            assert!(missed.len() <= 2, "on keys, {hard} {steering}: {missed:?}");
        }
    }
}

#[test]
fn lands_95_in_100_sane_configs() {
    fly_sane_configs(200);
}

#[test]
#[ignore = "long sweep"]
fn sweep_lands_95_in_100_sane_configs() {
    fly_sane_configs(1000);
}

fn fly_sane_configs(count: u64) {
    let runner = &mut TestRunner::new(seeded(0));
    let mut missed = Vec::new();
    for seed in 0..count {
        let gravity = draw(runner, prop_oneof![Just(1.62), Just(3.71), Just(9.81), 1.0..12.0]);
        let size = draw(runner, prop_oneof![Just(0.1), Just(1.0), 0.1..1.5]);
        let (power, side) = draw(runner, (0.7..1.5, 0.7..1.5));
        let (length, speed) = draw(runner, (45.0..160.0, 0.0..15.0));
        let (wind, gusts, waves) = draw(runner, (-22.0..22.0, 0.0..10.0, 0.0..5.0));
        let width = draw(runner, prop_oneof![Just(1280), Just(2560)]);
        let pairs = format!(
            "world.gravity={gravity} world.width={width} boat.length={length} boat.speed={speed} \
             wind.speed={wind} wind.gusts={gusts} sea.wave_height={waves} rocket.width={} rocket.height={} \
             rocket.dry_mass={} rocket.fuel={} rocket.thrust={} rocket.side_thrust={} {}",
            18.0 * size,
            48.0 * size,
            22_000.0 * size,
            8000.0 * size,
            845_000.0 * size * power,
            200_000.0 * size * side,
            STEERINGS[seed as usize % 2],
        );
        let verdict = finish(new_flight(&pairs, seed), Autopilot::new);
        if verdict.outcome != Outcome::Landed {
            missed.push(format!("{:?} with seed {seed}: {pairs}", verdict.outcome));
        }
    }
    println!("missed {} of {count}: {missed:#?}", missed.len());
    assert!(missed.len() as u64 * 20 <= count);
}

#[test]
fn takes_over_from_awkward_states() {
    let states = [
        ("climbing", "start.x=700 start.y=300 start.vy=80"),
        ("upside down", "start.x=700 start.y=600 start.tilt=175"),
        ("below the deck", "boat.deck_height=30 boat.x=800 start.x=690 start.y=90"),
        ("heading away", "boat.x=500 start.x=1050 start.y=300 start.vx=30 start.vy=20 start.tilt=40"),
        ("skimming the waves", "boat.x=700 start.x=400 start.y=87 start.vx=-10"),
        ("inland", "boat.x=700 start.x=60 start.y=260"),
        ("behind a sea stack", &format!("{COVE} start.x=560 start.y=120")),
    ];
    for (name, state) in states {
        for steering in STEERINGS {
            let missed = misses(&config(&format!("{state} {steering}")), 20, Autopilot::new);
            assert!(missed.is_empty(), "{name}, {steering}: {missed:?}");
        }
    }
}

#[test]
fn takes_over_from_a_pilot_who_flails() {
    let runner = &mut TestRunner::new(seeded(0));
    for steering in STEERINGS {
        let config = config(steering);
        for seed in 0..200 {
            let mut flight = Flight::new(&config, seed);
            flight.skip_boost();
            for (throttle, steer) in draw(runner, prop::collection::vec((0.0..0.8, -1.0..1.0), 1..4)) {
                hold(&mut flight, 1.0, Controls::new(throttle, steer));
            }
            assert_eq!(finish(flight, Autopilot::new).outcome, Outcome::Landed, "{steering}, seed {seed}");
        }
    }
}

#[test]
fn lands_from_nearly_any_moment_of_a_flight_that_a_player_lands() {
    for steering in STEERINGS {
        let (config, mut tried, mut missed) = (config(steering), 0, 0);
        for seed in 0..40 {
            let mut flight = Flight::new(&config, seed);
            flight.skip_boost();
            let (mut player, mut moments) = (PlayerModel::new(&flight), Vec::new());
            while flight.verdict().is_none() {
                moments.extend(flight.tick().is_multiple_of(40).then(|| flight.clone()));
                flight.step(player.controls(&flight));
            }
            if flight.verdict().is_some_and(|verdict| verdict.outcome == Outcome::Landed) {
                tried += moments.len();
                let outcomes = moments.into_iter().map(|moment| finish(moment, Autopilot::new).outcome);
                missed += outcomes.filter(|&outcome| outcome != Outcome::Landed).count();
            }
        }
        assert!(tried > 800 && missed * 500 <= tried, "{steering}: {missed} of {tried}");
    }
}

/// The best that can be done in a drop from rest: a free fall, then a full burn that arrives at the limit.
struct Ideal {
    ignition_time: f64,
    fuel: f64,
}

impl Ideal {
    /// Bisects the burn time until the fall and the burn, by the rocket equation, together cover `height`.
    fn of(config: &Config, height: f64) -> Self {
        let (spec, gravity, limit) = (&config.rocket, config.world.gravity, config.landing.max_descent);
        let (mass, flow) = (spec.dry_mass + spec.fuel, spec.thrust / spec.exhaust_speed);
        let gain = |time: f64| spec.exhaust_speed * (mass / (mass - flow * time)).ln();
        let lit_at = |time: f64| limit + gain(time) - gravity * time;
        let (mut short, mut long) = (0.0, spec.fuel / flow);
        for _ in 0..60 {
            let time = (short + long) / 2.0;
            let pushed = spec.exhaust_speed * time - (mass / flow - time) * gain(time);
            let burnt_over = lit_at(time) * time + gravity * time * time / 2.0 - pushed;
            let is_short = lit_at(time).powi(2) / (2.0 * gravity) + burnt_over < height;
            *(if is_short { &mut short } else { &mut long }) = time;
        }
        Self { ignition_time: lit_at(short) / gravity, fuel: flow * short }
    }
}

fn drops() -> impl Iterator<Item = (String, Config, Ideal)> {
    let rockets = [
        "",
        "rocket.steering=tilt",
        "world.gravity=1.62",
        "world.gravity=3.71",
        "rocket.thrust=450000",
        "rocket.min_throttle=0.57 rocket.ignitions=1",
    ];
    rockets.into_iter().flat_map(|rocket| {
        [40.0, 100.0, 200.0, 450.0, 1000.0, 3000.0].map(|height| {
            let name = format!("{rocket} start.y={}", 88.0 + height);
            let config = config(&format!("{DROP} {name}"));
            let ideal = Ideal::of(&config, height);
            (name, config, ideal)
        })
    })
}

#[test]
fn a_vertical_drop_takes_at_most_a_tenth_more_than_the_least_fuel() {
    for (name, config, ideal) in drops() {
        let verdict = finish(Flight::new(&config, 1), Autopilot::new);
        let ratio = verdict.fuel_used / ideal.fuel;
        println!("{name}: {ratio:.3} at {:.1} m/s", verdict.descent);
        assert_eq!(verdict.outcome, Outcome::Landed, "{name}");
        assert!((0.999..=1.1).contains(&ratio), "{name}: {ratio}");
    }
}

#[test]
fn lands_a_drop_with_two_in_a_hundred_of_fuel_to_spare() {
    let mut tight = config(&format!("{DROP} start.y=538"));
    for _ in 0..4 {
        tight = tight.with([format!("rocket.fuel={}", 1.02 * Ideal::of(&tight, 450.0).fuel)]).unwrap();
    }
    assert_eq!(finish(Flight::new(&tight, 1), Autopilot::new).outcome, Outcome::Landed);
}

#[test]
fn rescues_a_drop_from_any_moment_until_the_last() {
    for (name, config, ideal) in drops() {
        let last = (ideal.ignition_time / TICK_S).floor() * TICK_S;
        for early in [0.0, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0] {
            let mut flight = Flight::new(&config, 1);
            hold(&mut flight, last - early, Controls::NONE);
            for pilot in [Autopilot::new, Autopilot::on_keys] {
                let verdict = finish(flight.clone(), pilot);
                assert_eq!(verdict.outcome, Outcome::Landed, "{name}, {early} s early: {verdict:?}");
            }
        }
    }
}

#[test]
fn burns_once_and_smoothly_to_a_soft_touch_in_the_middle() {
    for steering in STEERINGS {
        let config = config(steering);
        for seed in 0..100 {
            let mut flight = Flight::new(&config, seed);
            flight.skip_boost();
            let mut pilot = Autopilot::new(&flight);
            let (mut ignitions, mut throttle_travel) = (0, 0.0);
            while flight.verdict().is_none() {
                let before = flight.rocket().throttle;
                ignitions += u32::from(flight.step(pilot.controls(&flight)).ignited);
                throttle_travel += (flight.rocket().throttle - before).abs();
            }
            let approach = flight.approach();
            assert_eq!(ignitions, 1, "{steering}, seed {seed}");
            assert!(throttle_travel < 3.0, "{steering}, seed {seed}: {throttle_travel}");
            let is_soft_and_central = approach.descent < 5.0 && approach.offset.abs() < 5.0;
            assert!(is_soft_and_central, "{steering}, seed {seed}: {approach:?}");
        }
    }
}

#[test]
fn cannot_tell_the_gusts_to_come() {
    // The autopilot's first move is the same whether the present wind is a gust or a steady wind.
    let gusty = config(&format!("{DROP} rocket.drag=0.1 start.x=700 wind.gusts=20"));
    for seed in 0..20 {
        let flight = Flight::new(&gusty, seed);
        let steady =
            gusty.with(["wind.gusts=0".to_owned(), format!("wind.speed={}", flight.wind())]).unwrap();
        let [in_gusts, in_steady_wind] =
            [flight, Flight::new(&steady, seed)].map(|flight| Autopilot::new(&flight).controls(&flight));
        assert_eq!(in_gusts, in_steady_wind);
    }
}

fn assert_finite(verdict: Verdict) {
    let Verdict { x, y, vx, vy, tilt, fuel_left, .. } = verdict;
    assert!([x, y, vx, vy, tilt, fuel_left].iter().all(|value| value.is_finite()), "{verdict:?}");
}

/// Debug builds also assert that each of the autopilot's commands is finite, before `Controls` could hide a NaN.
#[test]
fn stays_finite_when_it_cannot_win() {
    let hopeless =
        ["world.gravity=0", "rocket.thrust=0", "rocket.thrust=100000", "rocket.fuel=0", "rocket.ignitions=0"];
    for pairs in hopeless {
        for steering in STEERINGS {
            for start in ["", "start.x=640"] {
                let config = config(&format!("{pairs} {steering} {start} world.time_limit=60"));
                assert_finite(finish(Flight::new(&config, 1), Autopilot::new));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn stays_finite_in_any_config(settings in settings(&["world.time_limit"]), seed: u64) {
        let config = config_from(&settings).with(["world.time_limit=10"]).unwrap();
        assert_finite(finish(Flight::new(&config, seed), Autopilot::new));
        assert_finite(finish(Flight::new(&config, seed), Autopilot::on_keys));
        assert_finite(finish(Flight::new(&config, seed), PlayerModel::new));
    }
}

#[test]
fn no_tick_in_open_air_allocates_among_machinery_and_gates_or_with_a_load() {
    let mut flight = new_flight(
        "start.x=300 start.y=500 start.vx=20 world.gravity=0 world.time_limit=9 landing.route=['gate-1','load-1','boat'] \
         gates=[{x=340,y=500}] loads=[{x=370,y=485,to='boat'}] \
         rocks=[{points=[[380,560],[420,560],[400,600]],motion={spin=90,about=[400,580]}}]",
        1,
    );
    let counted = allocation_counter::measure(|| while !flight.step(Controls::NONE).ended {});
    assert_eq!((counted.count_total, flight.stops().len()), (0, 2));
}

#[test]
fn no_tick_allocates() {
    let caves = "pads=[{x=100,width=60}] start.on=pad-1 rocks=[{points=[[150,400],[400,400],[300,200]]}] \
                 currents=[{x=100,y=200,width=90,height=90,vy=9}]";
    // Among rocks the autopilot searches for a course, which allocates during one tick.
    for (pairs, searches) in [("", 0), ("rocket.steering=tilt", 0), (COVE, 0), (STORM, 0), (caves, 1)] {
        let mut flight = new_flight(pairs, 1);
        let mut pilot = Autopilot::new(&flight);
        let (mut by_flight, mut by_pilot) = (0, 0);
        while flight.verdict().is_none() {
            let mut controls = Controls::default();
            by_pilot += allocation_counter::measure(|| controls = pilot.controls(&flight)).count_total.min(1);
            by_flight += allocation_counter::measure(|| _ = flight.step(controls)).count_total;
        }
        assert_eq!((by_flight, by_pilot), (0, searches), "{pairs}");
    }
}
