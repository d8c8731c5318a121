//! Rocks, currents, and starts in a world that has them.

use hoverslam::collision::is_simulation_over;
use hoverslam::flight::{Controls, Flight, Outcome, Phase, TICK_S};

use crate::common::case::{Case, assert_near, config};
use crate::support::new_flight;

#[test]
fn a_rocket_touches_a_roof_with_its_top() {
    let cave = Case::sea().roof(100.0..200.0, 300.0);
    assert!(!cave.clone().rocket(150.0, 275.999).is_over());
    assert_eq!(cave.rocket(150.0, 276.0).outcome(), Outcome::HitGround);
}

#[test]
fn a_rock_is_solid_all_through_in_either_direction() {
    let mut points = [[20.0, 100.0], [280.0, 100.0], [280.0, 500.0], [20.0, 500.0]];
    assert!(Case::sea().rock(&points).is_over());
    points.reverse();
    assert!(Case::sea().rock(&points).is_over());
    assert!(Case::sea().rock(&points).rock(&points).is_over(), "two rocks in one place do not cancel");
}

#[test]
fn a_small_rock_between_the_underside_and_the_top_is_met() {
    assert!(Case::sea().rock(&[[149.0, 300.0], [151.0, 300.0], [150.0, 300.5]]).is_over());
}

#[test]
fn a_rock_fills_a_column_only_where_it_holds_the_middle() {
    let over = |left| Case::sea().roof(left..120.0, 200.0).rocket(91.2, 233.0).is_over();
    assert_eq!([over(100.5), over(100.6)], [true, false]);
}

#[test]
fn a_rocket_flies_inside_a_hollow() {
    let hollow = [
        [50.0, 200.0],
        [250.0, 200.0],
        [250.0, 260.0],
        [90.0, 260.0],
        [90.0, 340.0],
        [250.0, 340.0],
        [250.0, 400.0],
        [50.0, 400.0],
    ];
    let verdict = Case::sea().rock(&hollow).moving(-10.0, 0.0).verdict();
    assert_eq!(verdict.outcome, Outcome::HitGround);
    assert_near(verdict.x, 99.0, 1e-4);
    assert_eq!(Case::sea().rock(&hollow).flight().world().roof_above(150.0, 300.0), Some(340.0));
}

#[test]
fn a_world_with_rocks_has_no_boost_and_starts_clear_of_everything() {
    let blocks = [
        "[[600,500],[700,500],[700,600],[600,600]]",
        "[[0,300],[1280,300],[1280,2000],[0,2000]]",
        "[[600,0],[700,0],[700,900],[600,900]]",
    ];
    let starts = ["", "start.x=650", "start.spread=200"];
    for (points, start) in blocks.into_iter().flat_map(|points| starts.map(|start| (points, start))) {
        for seed in 0..10 {
            let flight = new_flight(&format!("rocks=[{{points={points}}}] {start}"), seed);
            assert_eq!(flight.phase(), Phase::Landing);
            assert!(!is_simulation_over(&flight.scene()), "{points} {start}");
        }
    }
    let under_a_roof = new_flight(&format!("rocks=[{{points={}}}]", blocks[1]), 1);
    assert!(under_a_roof.rocket().y < 300.0);
    let beside = new_flight(&format!("rocks=[{{points={}}}] start.y=550", blocks[0]), 1);
    assert!(beside.rocket().y == 550.0 && !is_simulation_over(&beside.scene()));
}

#[test]
fn the_seed_spreads_a_start_within_its_limits() {
    let config = config("start.x=700 start.y=400 start.vx=10 start.spread=50 start.speed_spread=5");
    let starts: Vec<_> = (0..200).map(|seed| *Flight::new(&config, seed).rocket()).collect();
    for (axis, most) in [50.0, 50.0, 5.0, 5.0].into_iter().enumerate() {
        let fractions =
            starts.iter().map(|at| [at.x - 700.0, at.y - 400.0, at.vx - 10.0, at.vy][axis] / most);
        let (low, high) = (fractions.clone().fold(0.0, f64::min), fractions.fold(0.0, f64::max));
        assert!((-1.0..-0.9).contains(&low) && (0.9..=1.0).contains(&high), "{axis}: {low} to {high}");
    }
    assert_eq!(*Flight::new(&config, 7).rocket(), starts[7]);
}

/// A sea with one current, which spans x = 100 to 200 m and y = 200 to 400 m.
fn geyser(fields: &str) -> Case {
    Case::sea().set(&format!("currents=[{{x=150,y=300,width=100,height=200,{fields}}}]"))
}

#[test]
fn a_current_blows_in_full_in_its_middle_and_fades_smoothly_to_its_edge() {
    let flight = geyser("vx=3,vy=40").set("wind.speed=5").flight();
    let air = |x, y| flight.world().air(x, y, 0.0);
    assert_near(air(189.99, 379.99)[1], 40.0, 1e-9);
    assert_eq!(air(150.0, 300.0), [8.0, 40.0]);
    assert_eq!([air(200.0, 300.0), air(150.0, 200.0)], [[5.0, 0.0]; 2]);
    assert_near(air(195.0, 300.0)[1], 20.0, 1e-9);
    assert!(air(199.9, 300.0)[1] < 0.02 && air(190.1, 300.0)[1] > 39.98);
}

#[test]
fn a_current_grips_with_the_greater_of_its_drag_and_the_rocket_s() {
    let gain = |own: f64, rocket: f64| {
        let case = geyser(&format!("vy=40,drag={own}")).set(&format!("rocket.drag={rocket}"));
        case.after(TICK_S, Controls::NONE).rocket().vy / TICK_S
    };
    for (own, rocket, expected) in [(0.0, 0.0, 0.0), (0.3, 0.0, 12.0), (0.3, 0.1, 12.0), (0.3, 0.5, 20.0)] {
        assert_near(gain(own, rocket), expected, 1e-9);
    }
    let beside = geyser("vy=40,drag=1").rocket(201.0, 300.0).moving(0.0, 3.0);
    assert_eq!(beside.after(1.0, Controls::NONE).rocket().vy, 3.0, "only the centre counts");
}

#[test]
fn a_current_with_a_period_blows_for_the_first_half_and_eases_on_and_off() {
    let flight = geyser("vy=40,period=8").flight();
    let blown =
        [0.0, 0.25, 0.5, 3.5, 3.75, 4.0, 7.9, 10.0].map(|time| flight.world().air(150.0, 300.0, time)[1]);
    assert_eq!(blown, [0.0, 20.0, 40.0, 40.0, 20.0, 0.0, 0.0, 40.0]);
}
