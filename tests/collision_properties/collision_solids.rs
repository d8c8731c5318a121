//! Rocks and pads against a plain reference that looks at every column and every side.

use std::f64::consts::TAU;

use hoverslam::collision::{Scene, is_simulation_over};
use hoverslam::flight::{Controls, DeckId, Flight, Outcome};
use proptest::prelude::*;

use crate::collision_surface::{corners, depth, underside};
use crate::common::any::seeded;
use crate::common::any_case::caves;
use crate::common::case::{Case, hold};

/// Each range of heights that a rock or a pad fills at `x`.
fn filled(scene: &Scene, x: f64) -> Vec<[f64; 2]> {
    let pads = scene.world.pads().iter().filter(|pad| (x - pad.x).abs() <= pad.width / 2.0);
    let mut ranges: Vec<_> = pads.map(|pad| [pad.y - 1.0, pad.y]).collect();
    for rock in &scene.world.config().rocks {
        let mut crossings = Vec::new();
        for (index, &[x0, y0]) in rock.points.iter().enumerate() {
            let [x1, y1] = rock.points[(index + 1) % rock.points.len()];
            if (x0 < x) != (x1 < x) {
                crossings.push(y0 + (y1 - y0) * (x - x0) / (x1 - x0));
            }
        }
        crossings.sort_by(f64::total_cmp);
        ranges.extend(crossings.chunks(2).map(|pair| [pair[0], pair[1]]));
    }
    ranges
}

fn meets_a_solid(scene: &Scene) -> bool {
    let upright = corners(scene);
    let flipped = upright.map(|(x, y)| (x, -y));
    (0..scene.world.config().world.width).map(f64::from).any(|column| {
        let (low, high) = (underside(&upright, column), -underside(&flipped, column));
        low <= high && filled(scene, column + 0.5).iter().any(|&[bottom, top]| low <= top && high >= bottom)
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn one_position_is_judged_as_the_reference_judges_it(
        case in caves(),
        places in prop::collection::vec((0.0..400.0, 100.0..640.0), 60),
    ) {
        let flight = case.flight();
        let mut scene = flight.scene();
        for place in places {
            (scene.rocket.x, scene.rocket.y) = place;
            let expected = depth(&scene) >= 0.0 || meets_a_solid(&scene);
            prop_assert_eq!(is_simulation_over(&scene), expected, "at {:?}", place);
        }
    }

    #[test]
    fn a_flight_ends_at_its_first_contact_in_any_direction(
        case in caves(),
        (x, y) in (40.0..360.0, 150.0..640.0),
        (speed, angle) in (prop_oneof![Just(1000.0), 100.0..1000.0], 0.0..TAU),
    ) {
        let (vx, vy) = (speed * f64::cos(angle), speed * f64::sin(angle));
        let limit = format!("world.time_limit={}", 100.0 / speed);
        let mut flight = case.rocket(x, y).moving(vx, vy).set(&limit).flight();
        let start = flight.clone();
        while !flight.step(Controls::NONE).ended {}
        let end = flight.scene();
        let is_touching = meets_a_solid(&end) || depth(&end) > -1e-9;
        prop_assert_eq!(is_touching, flight.verdict().unwrap().outcome != Outcome::TimedOut);
        let mut scene = start.scene();
        while scene.time < flight.clock() - 1e-6 {
            (scene.rocket.x, scene.rocket.y) = (x + vx * scene.time, y + vy * scene.time);
            // The sweep looks every 2 cm, so only a graze shorter than that may pass.
            let mut later = scene;
            (later.rocket.x, later.rocket.y) = (later.rocket.x + 0.03 * vx / speed, later.rocket.y + 0.03 * vy / speed);
            prop_assert!(!(meets_a_solid(&scene) && meets_a_solid(&later)), "through something at {:?}", scene.rocket);
            scene.time += 0.7 / speed;
        }
    }

    #[test]
    fn nothing_tunnels_through_a_thin_rock_or_pad(angle in 0.0..TAU, distance in 30.0..90.0, shape in 0..3) {
        let (vx, vy) = (1000.0 * f64::cos(angle), 1000.0 * f64::sin(angle));
        let (case, outcome) = match shape {
            0 => (Case::sea().pad("a", 150.5, 300.5, 1.0), Outcome::CrashedOnDeck),
            1 => (Case::sea().rock(&[[140.0, 300.0], [160.0, 300.0], [160.0, 300.001]]), Outcome::HitGround),
            _ => (Case::sea().rock(&[[150.499, 290.0], [150.501, 290.0], [150.5, 310.0]]), Outcome::HitGround),
        };
        let aimed = case.rocket(150.5 - distance * vx / 1000.0, 300.0 - distance * vy / 1000.0).moving(vx, vy);
        let verdict = aimed.set("rocket.width=1 rocket.height=1 world.time_limit=1").verdict();
        prop_assert_eq!(verdict.outcome, outcome);
        prop_assert!(f64::hypot(verdict.x - 150.5, verdict.y - 300.0) < 12.0);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_rocket_stands_for_minutes_on_a_rolling_turning_boat(
        (waves, period, speed) in (2.0..12.0, 4.0..9.0, 4.0..20.0),
        offset in -15.0..15.0,
        tilts: bool,
    ) {
        let steering = if tilts { "tilt" } else { "thrusters" };
        let case = Case::sea().route(&["boat", "boat"]).rocket(320.0 + offset, 90.0).moving(speed, -60.0).set(&format!(
            "sea.wave_height={waves} sea.wave_period={period} boat.speed={speed} rocket.steering={steering} \
             world.gravity=9.81 landing.max_descent=99 landing.max_drift=99 landing.max_tilt=90 rocket.drag=0.3 wind.gusts=30"
        ));
        let mut flight = case.after(0.6, Controls::NONE);
        let along = |flight: &Flight| flight.approach().offset / flight.boat().tilt().to_radians().cos();
        let (first, mut headings) = (along(&flight), [false; 2]);
        for _ in 0..2400 {
            hold(&mut flight, 0.1, Controls::new(0.0, 1.0));
            let (approach, rocket) = (flight.approach(), flight.rocket());
            prop_assert_eq!((flight.verdict(), rocket.standing), (None, Some(DeckId::Boat)));
            prop_assert!((along(&flight) - first).abs() < 1e-6 && approach.height.abs() < 1e-6, "{:?}", approach);
            prop_assert!(approach.descent.abs() + approach.drift.abs() < 1e-9, "{:?}", approach);
            let lean = if tilts { approach.tilt } else { rocket.tilt };
            prop_assert_eq!(lean, 0.0);
            headings[usize::from(rocket.vx > 0.0)] = true;
        }
        prop_assert_eq!(headings, [true; 2]);
    }
}
