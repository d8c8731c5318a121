//! What holds for any bump, any motion and any load.

use std::f64::consts::{PI, TAU};

use hoverslam::collision::is_simulation_over;
use hoverslam::flight::{Controls, DeckId, Flight, Outcome, TICK_S};
use proptest::prelude::*;

use crate::common::any::{rock, seeded};
use crate::common::case::{Case, hold};

/// A motion in the form that the config takes, and the same motion worked out here from the manual's formulas.
#[derive(Clone, Copy, Debug)]
enum Motion {
    ToAndFro { by: [f64; 2], period: f64, phase: f64 },
    Once { by: [f64; 2], time: f64 },
    Spin { spin: f64, about: [f64; 2] },
}

impl Motion {
    fn pairs(self) -> String {
        match self {
            Self::ToAndFro { by: [x, y], period, phase } => {
                format!("by=[{x},{y}] period={period} phase={phase}")
            }
            Self::Once { by: [x, y], time } => format!("by=[{x},{y}] time={time}"),
            Self::Spin { spin, about: [x, y] } => format!("spin={spin} about=[{x},{y}]"),
        }
    }

    fn moved(self, [x, y]: [f64; 2], t: f64) -> [f64; 2] {
        let slid = |by: [f64; 2], angle: f64| [0, 1].map(|i| [x, y][i] + by[i] * (1.0 - angle.cos()) / 2.0);
        match self {
            Self::ToAndFro { by, period, phase } => slid(by, TAU * (t / period + phase)),
            Self::Once { by, time } => slid(by, PI * t.min(time) / time),
            Self::Spin { spin, about } => {
                let ((sin, cos), dx, dy) = ((spin * t).to_radians().sin_cos(), x - about[0], y - about[1]);
                [about[0] + dx * cos + dy * sin, about[1] - dx * sin + dy * cos]
            }
        }
    }
}

fn sliding() -> impl Strategy<Value = Motion> {
    let by = || (-60.0..60.0, -60.0..60.0).prop_map(<[f64; 2]>::from);
    prop_oneof![
        (by(), 3.0..20.0, 0.0..1.0).prop_map(|(by, period, phase)| Motion::ToAndFro { by, period, phase }),
        (by(), 2.0..9.0).prop_map(|(by, time)| Motion::Once { by, time }),
    ]
}

fn any_motion() -> impl Strategy<Value = Motion> {
    let spinning = (-40.0..40.0, 150.0..250.0, 250.0..350.0);
    prop_oneof![2 => sliding(), 1 => spinning.prop_map(|(spin, x, y)| Motion::Spin { spin, about: [x, y] })]
}

prop_compose! {
    /// Rough ground under rocks that may move, between two walls and under a roof, so that nothing can leave.
    fn closed_cave()(
        hills in prop::collection::vec(60.0..200.0, 9),
        rocks in prop::collection::vec((rock(60.0..340.0, 180.0..400.0, 50.0), prop::option::of(any_motion())), 0..5),
        (width, height) in (2.0..12.0, 2.0..20.0),
    ) -> Case {
        let height_at = |x: usize| hills[x / 50] + (hills[x / 50 + 1] - hills[x / 50]) * (x % 50) as f64 / 50.0;
        let case = (0..400).fold(Case::sea(), |case, x| case.ground(x..x + 1, height_at(x)));
        let case = case.ground(0..10, 700.0).ground(390..400, 700.0).roof(0.0..400.0, 600.0);
        let case = rocks.iter().fold(case, |case, (points, motion)| match motion {
            Some(motion) => case.rock(points).motion(&motion.pairs()),
            None => case.rock(points),
        });
        case.pad("top", 200.0, 700.0, 40.0).set(&format!(
            "boat.present=false world.gravity=6 rocket.width={width} rocket.height={height} world.time_limit=40"
        ))
    }
}

fn keys() -> impl Strategy<Value = Vec<Controls>> {
    let controls = (prop_oneof![3 => Just(0.0), 1 => Just(1.0)], -1..=1i32);
    prop::collection::vec(
        controls.prop_map(|(throttle, steer)| Controls::new(throttle, f64::from(steer))),
        1..9,
    )
}

/// Holds each of the keys for half a second, and goes round again.
fn pressed(keys: &[Controls], flight: &Flight) -> Controls {
    keys[flight.tick() as usize / 60 % keys.len()]
}

fn line_length(flight: &Flight) -> Option<f64> {
    flight.load().map(|load| f64::hypot(load.x - flight.rocket().x, load.y - flight.rocket().y))
}

fn is_inside(polygon: &[[f64; 2]], [x, y]: [f64; 2]) -> bool {
    let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crosses = |([x0, y0], [x1, y1]): &(&[f64; 2], &[f64; 2])| {
        (*x0 < x) != (*x1 < x) && y0 + (y1 - y0) * (x - x0) / (x1 - x0) > y
    };
    sides.filter(crosses).count() % 2 == 1
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_moving_rock_or_pad_is_hit_where_a_still_one_in_its_place_would_be(
        (points, motion) in (rock(120.0..280.0, 250.0..350.0, 80.0), any_motion()),
        (pad_x, pad_motion) in (120.0..280.0, sliding()),
        (time, tilt) in (0.0..30.0, prop_oneof![Just(0.0), -180.0..180.0]),
        places in prop::collection::vec((60.0..340.0, 180.0..740.0), 150),
    ) {
        let case = || Case::sea().tilted(tilt).rocket(200.0, 2000.0).set("boat.present=false");
        let moving = case().rock(&points).motion(&motion.pairs()).pad("a", pad_x, 660.0, 50.0);
        let [x, y] = pad_motion.moved([pad_x, 660.0], time);
        let placed: Vec<_> = points.iter().map(|&point| motion.moved(point, time)).collect();
        let flights = [moving.motion(&pad_motion.pairs()), case().rock(&placed).pad("a", x, y, 50.0)].map(|case| case.flight());
        for place in places {
            let [moving, still] = flights.each_ref().map(|flight| {
                let mut scene = flight.scene();
                (scene.time, (scene.rocket.x, scene.rocket.y)) = (time, place);
                is_simulation_over(&scene)
            });
            prop_assert_eq!(moving, still, "at {:?}", place);
        }
    }

    #[test]
    fn a_thin_thing_at_1000_metres_a_second_never_jumps_over_the_rocket(
        angle in 0.0..TAU,
        (shape, is_head_on, stagger) in (0..3, any::<bool>(), -4.0..4.0),
    ) {
        // Half-way along its 100 m, the thing passes through 200.5, 300 at its top speed.
        let (dx, dy, time) = (f64::cos(angle), f64::sin(angle), PI * 100.0 / 2000.0);
        let (x, y) = (200.5 - (50.0 + stagger) * dx, 300.0 - (50.0 + stagger) * dy);
        let (case, outcome) = match shape {
            0 => (Case::sea().pad("a", x, y + 0.5, 1.0), Outcome::CrashedOnDeck),
            1 => (Case::sea().rock(&[[x - 9.0, y], [x + 9.0, y], [x + 9.0, y + 0.001]]), Outcome::HitGround),
            _ => (Case::sea().rock(&[[x - 0.6, y - 9.0], [x + 0.6, y - 9.0], [x, y + 9.0]]), Outcome::HitGround),
        };
        let speed = if is_head_on { 1000.0 } else { 0.0 };
        let case = case.motion(&format!("by=[{},{}] time={time}", 100.0 * dx, 100.0 * dy));
        let aimed = case.rocket(200.5 + speed * dx * time / 2.0, 300.0 + speed * dy * time / 2.0);
        let small = aimed.moving(-speed * dx, -speed * dy).set("rocket.width=2 rocket.height=2 world.time_limit=1");
        prop_assert_eq!(small.outcome(), outcome);
    }

    #[test]
    fn one_touch_of_any_slope_is_one_bump_that_costs_its_closing_speed(
        (slope, along, closing) in (-75.0..75.0f64, -25.0..25.0, 1.0..20.0f64),
        (is_ground, tilt) in (any::<bool>(), prop_oneof![Just(0.0), -180.0..180.0]),
    ) {
        let (sin, cos) = slope.to_radians().sin_cos();
        let [left, right] = [-195.0, 195.0].map(|across: f64| [200.0 + across, 900.0 + across * sin / cos]);
        let case = Case::sea().pad("top", 200.0, 3000.0, 9.0).set("boat.present=false rocket.width=6 rocket.height=8");
        let case = if is_ground {
            case.outline(&[left, right])
        } else {
            case.rock(&[left, [5.0, 60.0], [395.0, 60.0], right])
        };
        let (vx, vy) = (along * cos + closing * sin, along * sin - closing * cos);
        let case = case.tilted(tilt).rocket(200.0 - 7.0 * sin, 900.0 + 7.0 * cos).moving(vx, vy).hull(99.0);
        let verdict = case.set("world.time_limit=6").verdict();
        prop_assert_eq!(verdict.bumps, 1);
        prop_assert!((99.0 - verdict.hull_left - closing).abs() < 1e-6, "{:?}", verdict);
    }

    #[test]
    fn a_line_never_stretches_and_never_adds_energy(
        (mass, line, gravity) in (prop_oneof![1.0..100.0, 100.0..90_000.0], 3.0..60.0, 0.0..10.0),
        (angle, reach, vx, vy) in (0.0..TAU, 0.0..0.99, -15.0..15.0, -15.0..15.0),
    ) {
        let (x, y) = (200.0 + line * reach * f64::cos(angle), 3000.0 + line * reach * f64::sin(angle));
        let case = Case::sea().load("core", x, y, "boat").with(&format!("mass={mass} line={line}"));
        let case = case.route(&["core", "boat"]).rocket(200.0, 3000.0).moving(vx, vy);
        let mut flight = case.set(&format!("world.gravity={gravity}")).after(TICK_S, Controls::NONE);
        let energy = |flight: &Flight| {
            let (rocket, load) = (flight.rocket(), flight.load()?);
            let of = |y: f64, vx: f64, vy: f64| gravity * (y - 3000.0) + (vx * vx + vy * vy) / 2.0;
            let rocket_mass = flight.config().rocket.dry_mass + rocket.fuel;
            let total = rocket_mass * of(rocket.y, rocket.vx, rocket.vy) + mass * of(load.y, load.vx, load.vy);
            Some(total / (rocket_mass + mass))
        };
        prop_assume!(flight.load().is_some());
        for _ in 0..600 {
            let before = energy(&flight).unwrap();
            flight.step(Controls::NONE);
            prop_assert!(line_length(&flight).unwrap() <= line + 1e-9);
            prop_assert!(energy(&flight).unwrap() <= before + 1e-9, "{} rose to {:?}", before, energy(&flight));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_bump_leaves_the_rocket_inside_nothing_and_the_bumps_come_to_an_end(
        (case, keys, hull) in (closed_cave(), keys(), 1.0..400.0),
        (vx, vy, tilt) in (-60.0..60.0, -60.0..60.0, prop::option::of(-180.0..180.0)),
    ) {
        let case = case.rocket(200.0, 570.0).moving(vx, vy).hull(hull);
        let mut flight = tilt.into_iter().fold(case, Case::tilted).flight();
        while !flight.step(pressed(&keys, &flight)).ended {
            prop_assert!(!is_simulation_over(&flight.scene()), "inside something at {:?}", flight.rocket());
        }
        let verdict = flight.verdict().unwrap();
        prop_assert!(verdict.hull_left >= 0.0 && f64::from(verdict.bumps) <= hull - verdict.hull_left + 1e-9);
        prop_assert!(matches!(verdict.outcome, Outcome::HitGround | Outcome::TimedOut), "{:?}", verdict);
    }

    #[test]
    fn a_load_passes_through_nothing_and_its_line_holds(
        (case, keys) in (closed_cave(), keys()),
        (size, mass, line) in (1.0..9.0, 50.0..9000.0, 12.0..50.0),
        (vx, vy) in (-200.0..200.0, -200.0..0.0),
    ) {
        let case = case.load("core", 200.0, 562.0, "top").with(&format!("size={size} mass={mass} line={line}"));
        let mut flight = case.route(&["core", "top"]).rocket(200.0, 570.0).moving(vx, vy).hull(9999.0).flight();
        while !flight.step(pressed(&keys, &flight)).ended {
            let (world, load) = (flight.world(), flight.load().unwrap());
            prop_assert!(line_length(&flight).unwrap() <= line + 0.05);
            prop_assert!(load.y > world.ground()[load.x as usize] - 1.5 && load.y < 600.0, "{:?}", load);
            let is_in_a_rock = world.rocks(flight.clock()).any(|rock| is_inside(&rock, [load.x, load.y]));
            prop_assert!(!is_in_a_rock, "{:?} at {}", load, flight.clock());
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_rocket_stands_for_minutes_on_a_moving_pad(motion in sliding(), tilts: bool) {
        let steering = if tilts { "tilt" } else { "thrusters" };
        let case = Case::sea().pad("lift", 150.0, 300.0, 30.0).motion(&motion.pairs()).route(&["boat"]);
        let settings = format!("rocket.steering={steering} world.gravity=3 rocket.drag=0.3 wind.gusts=30");
        let mut flight = case.standing_on("lift").set(&settings).flight();
        for _ in 0..240 {
            hold(&mut flight, 1.0, Controls::NONE);
            let (rocket, [x, y]) = (flight.rocket(), motion.moved([150.0, 324.0], flight.clock()));
            prop_assert_eq!((flight.verdict(), rocket.standing), (None, Some(DeckId::Pad(0))));
            prop_assert!(f64::hypot(rocket.x - x, rocket.y - y) < 1e-6, "{:?}", rocket);
        }
    }

    #[test]
    fn a_rocket_that_is_carried_up_into_rock_is_crushed(
        (across, period, lean) in (-30.0..30.0, 2.0..30.0, -30.0..30.0),
    ) {
        let roof = [[20.0, 380.0 - lean], [280.0, 380.0 + lean], [280.0, 500.0], [20.0, 500.0]];
        let lift = Case::sea().rock(&roof).pad("lift", 150.0, 300.0, 60.0);
        let case = lift.motion(&format!("by=[{across},120] period={period}")).route(&["boat"]).standing_on("lift");
        let verdict = case.hull(9999.0).set("world.gravity=9").verdict();
        prop_assert_eq!(verdict.outcome, Outcome::HitGround);
        prop_assert!(verdict.time < period / 2.0 && verdict.y < 380.0, "{:?}", verdict);
    }
}
