//! The collision code against a plain reference that looks at every column and takes no short cut.

use hoverslam::collision::{Scene, is_simulation_over};
use hoverslam::flight::{Controls, Outcome, TICK_S};
use proptest::prelude::*;

use crate::common::any::seeded;
use crate::common::any_case::seascape;
use crate::common::case::Case;

type Corner = (f64, f64);

pub fn corners(scene: &Scene) -> [Corner; 4] {
    let (rocket, size) = (scene.rocket, &scene.world.config().rocket);
    let (sin, cos) = rocket.tilt.to_radians().sin_cos();
    [(-3.0, -1.0), (3.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(across, along)| {
        let (across, along) = (across * size.width / 6.0, along * size.height / 2.0);
        (rocket.x + across * cos + along * sin, rocket.y + along * cos - across * sin)
    })
}

/// Cuts each side of the outline to the column, and takes the lowest end of what is left.
pub fn underside(corners: &[Corner; 4], column: f64) -> f64 {
    let mut lowest = f64::INFINITY;
    for side in 0..4 {
        let ((x0, y0), (x1, y1)) = (corners[side], corners[(side + 1) % 4]);
        let (left, right) = (x0.min(x1).max(column), x0.max(x1).min(column + 1.0));
        if left < right {
            let height = |x: f64| y0 + (y1 - y0) * (x - x0) / (x1 - x0);
            lowest = lowest.min(height(left)).min(height(right));
        }
    }
    lowest
}

/// How far the rocket is past an edge or into a surface, in metres. It is negative when the rocket is clear.
pub fn depth(scene: &Scene) -> f64 {
    let (world, config, corners) = (scene.world, scene.world.config(), corners(scene));
    let boat = world.boat(scene.time);
    let half_deck = config.boat.length / 2.0 * boat.tilt().to_radians().cos();
    let past_edge = corners.map(|(x, _)| (-x).max(x - f64::from(config.world.width)));
    let into_surface = world.ground().iter().zip(0..).map(|(&ground, column)| {
        let (underside, middle) = (underside(&corners, f64::from(column)), f64::from(column) + 0.5);
        if underside.is_infinite() {
            f64::NEG_INFINITY
        } else if (middle - boat.x).abs() <= half_deck {
            boat.deck_y(middle) - underside
        } else if ground < config.terrain.water_level {
            ground.max(world.water(middle, scene.time)) - underside
        } else {
            ground - underside
        }
    });
    into_surface.chain(past_edge).fold(f64::NEG_INFINITY, f64::max)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn one_position_is_judged_as_the_reference_judges_it(
        case in seascape(),
        places in prop::collection::vec((-10.0..410.0, 40.0..130.0, 0.0..100.0), 40),
    ) {
        let flight = case.flight();
        let mut scene = flight.scene();
        for place in places {
            (scene.rocket.x, scene.rocket.y, scene.time) = place;
            prop_assert_eq!(is_simulation_over(&scene), depth(&scene) >= 0.0, "at {:?}", place);
        }
    }

    #[test]
    fn a_flight_ends_at_its_first_contact_at_any_speed(
        case in seascape(),
        (x, y) in (40.0..360.0, 70.0..200.0),
        (vx, vy) in (-1000.0..1000.0, prop_oneof![-1000.0..0.0, -60.0..20.0]),
    ) {
        let mut flight = case.rocket(x, y).moving(vx, vy).set("world.time_limit=0.5").flight();
        let start = flight.clone();
        while !flight.step(Controls::NONE).ended {}
        if flight.verdict().unwrap().outcome != Outcome::TimedOut {
            prop_assert!(depth(&flight.scene()) > -1e-9, "it ended in mid-air");
        }
        // The sweep looks every 2 cm, so only a graze shorter than that may pass.
        let mut scene = start.scene();
        let mut last_touched = false;
        let step_s = (0.1 / f64::hypot(vx, vy)).min(TICK_S);
        while scene.time < flight.clock() - 1e-6 {
            (scene.rocket.x, scene.rocket.y) = (x + vx * scene.time, y + vy * scene.time);
            let touches = depth(&scene) > 0.0;
            prop_assert!(!(touches && last_touched), "it flew through something at {:?}", scene.rocket);
            (last_touched, scene.time) = (touches, scene.time + step_s);
        }
    }

    #[test]
    fn no_speed_takes_a_thin_rocket_through_a_spike(
        column in 100..280usize,
        x in 1.0..90.0,
        speed in 50.0..=1000.0,
    ) {
        let case = Case::sea().ground(column..column + 1, 90.0).set("rocket.width=1 rocket.height=1");
        let verdict = case.rocket(x, 90.4).moving(speed, 0.0).verdict();
        prop_assert_eq!(verdict.outcome, Outcome::HitGround);
        prop_assert!((verdict.x + 0.5 - column as f64).abs() < 1e-4);
    }
}
