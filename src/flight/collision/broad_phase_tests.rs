//! Checks that `is_plainly_clear` never passes a position that `is_simulation_over` ends.

use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;

use super::{Bounds, Scene, is_plainly_clear, is_simulation_over};
use crate::common::any::{config_from, seeded, settings};
use crate::common::any_case::{caves, seascape};
use crate::config::Config;
use crate::flight::{Flight, Phase, TICK_S};

const MISMATCH_MESSAGE: &str = "`is_plainly_clear` passes a position that `is_simulation_over` ends, so no flight \
                         would ever be asked about it. Does each rule have its step in both?";

/// The scene a `fraction` of the way along a move.
fn part_way<'a>(from: &Scene<'a>, to: &Scene<'a>, fraction: f64) -> Scene<'a> {
    let (mut scene, a, b) = (*from, from.rocket, to.rocket);
    let lerp = |from: f64, to: f64| from + (to - from) * fraction;
    let rocket = &mut scene.rocket;
    (rocket.x, rocket.y, rocket.tilt) = (lerp(a.x, b.x), lerp(a.y, b.y), lerp(a.tilt, b.tilt));
    (rocket.vx, rocket.vy) = (lerp(a.vx, b.vx), lerp(a.vy, b.vy));
    scene.time = lerp(from.time, to.time);
    scene
}

fn check_move(from: &Scene, to: &Scene) -> TestCaseResult {
    if is_plainly_clear(&Bounds::loose(from, to)) || is_plainly_clear(&Bounds::tight(from, to)) {
        for fraction in [0.0, 0.25, 0.5, 0.75, 1.0] {
            let scene = part_way(from, to, fraction);
            prop_assert!(
                !is_simulation_over(&scene),
                "{MISMATCH_MESSAGE} At {} s: {:?}",
                scene.time,
                scene.rocket
            );
        }
    }
    Ok(())
}

/// Generates zero, or a number of either sign and any order of magnitude up to `most`.
fn up_to(most: f64) -> impl Strategy<Value = f64> {
    (-most..most, 0..6).prop_map(|(value, digits)| if digits == 5 { 0.0 } else { value / 10f64.powi(digits) })
}

/// Describes one tick of the rocket's motion, apart from where it starts.
#[derive(Clone, Copy, Debug)]
struct Move {
    time: f64,
    velocity: (f64, f64),
    /// What the tick adds to the velocity, m/s.
    gain: (f64, f64),
    tilt: f64,
    spin: f64,
    fuel_fraction: f64,
    throttle: f64,
}

prop_compose! {
    fn any_move()(
        time in up_to(3600.0),
        velocity in (up_to(3000.0), up_to(3000.0)),
        gain in (up_to(50.0), up_to(50.0)),
        (tilt, spin) in (up_to(180.0), up_to(3600.0)),
        (fuel, throttle) in (up_to(1.0), up_to(1.0)),
    ) -> Move {
        Move { time: time.abs(), velocity, gain, tilt, spin, fuel_fraction: fuel.abs(), throttle: throttle.abs() }
    }
}

impl Move {
    fn starting_at(self, flight: &Flight, x: f64, y: f64) -> [Scene<'_>; 2] {
        let mut from = flight.scene();
        (from.phase, from.time) = (Phase::Landing, self.time);
        let rocket = &mut from.rocket;
        (rocket.x, rocket.y, rocket.tilt, rocket.spin) = (x, y, self.tilt, self.spin);
        (rocket.vx, rocket.vy) = self.velocity;
        (rocket.fuel, rocket.throttle) = (self.fuel_fraction * rocket.fuel, self.throttle);

        let mut to = from;
        to.time += TICK_S;
        let rocket = &mut to.rocket;
        (rocket.vx, rocket.vy) = (rocket.vx + self.gain.0, rocket.vy + self.gain.1);
        (rocket.x, rocket.y) = (x + rocket.vx * TICK_S, y + rocket.vy * TICK_S);
        rocket.tilt += self.spin * TICK_S;
        [from, to]
    }
}

/// The lowest place over `x` at which the rocket touches nothing at the start of a move, to within a millimetre.
fn lowest_free_y(flight: &Flight, x: f64, motion: Move) -> f64 {
    let halve = |(low, high): (f64, f64), _| {
        let middle = low.midpoint(high);
        let touches = motion.starting_at(flight, x, middle)[0].touches().next().is_some();
        if touches { (middle, high) } else { (low, middle) }
    };
    (0..19).fold((-50.0, 400.0), halve).1
}

#[test]
fn the_broad_phase_passes_no_place_in_the_default_world_where_a_flight_ends() {
    const GRID_M: usize = 2;
    let flight = Flight::new(&Config::default(), 1);
    let (mut scene, world) = (flight.scene(), &flight.config().world);
    scene.phase = Phase::Landing;
    let mut passed = 0;
    for x in (0..=world.width).step_by(GRID_M) {
        for y in (0..=(1.5 * world.height) as u32).step_by(GRID_M) {
            (scene.rocket.x, scene.rocket.y) = (x.into(), y.into());
            if is_plainly_clear(&Bounds::loose(&scene, &scene)) {
                passed += 1;
                assert!(!is_simulation_over(&scene), "{MISMATCH_MESSAGE} At {x}, {y}");
            }
        }
    }
    assert!(passed > 100_000, "a broad phase that passes only {passed} places would make every flight slow");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_broad_phase_passes_no_move_in_any_world_in_which_a_flight_ends(
        settings in prop_oneof![Just(Vec::new()), settings(&[])],
        moves in prop::collection::vec((-0.05..1.05, up_to(1e6), any_move()), 100),
    ) {
        let flight = Flight::new(&config_from(&settings), 1);
        let config = flight.config();
        for (across, up, motion) in moves {
            let (x, y) = (across * f64::from(config.world.width), config.terrain.water_level + up);
            let [from, to] = motion.starting_at(&flight, x, y);
            check_move(&from, &to)?;
        }
    }

    #[test]
    fn the_broad_phase_passes_no_move_among_rocks_and_pads_in_which_a_flight_ends(
        case in caves(),
        moves in prop::collection::vec((0.0..400.0, 100.0..640.0, any_move()), 300),
    ) {
        let flight = case.flight();
        for (x, y, motion) in moves {
            let [from, to] = motion.starting_at(&flight, x, y);
            check_move(&from, &to)?;
        }
    }

    #[test]
    fn the_broad_phase_passes_no_graze_of_a_rock_a_wave_or_the_deck(
        case in seascape(),
        period in prop_oneof![Just(1.0), 1.0..12.0],
        moves in prop::collection::vec((prop_oneof![0.0..400.0, 270.0..370.0], up_to(3.0), any_move()), 100),
    ) {
        let flight = case.set(&format!("sea.wave_period={period}")).flight();
        for (x, gap, motion) in moves {
            let [from, to] = motion.starting_at(&flight, x, lowest_free_y(&flight, x, motion) + gap);
            check_move(&from, &to)?;
        }
    }
}
