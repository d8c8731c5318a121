//! The coast, the boat, the waves and the gusts.

use hoverslam::flight::{Phase, TICK_S};

use crate::common::case::{Case, assert_near};
use crate::support::new_flight;

/// The time of each tick of five minutes.
fn ticks() -> impl Iterator<Item = f64> {
    (0..36_000).map(|tick| f64::from(tick) * TICK_S)
}

fn extremes(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| (low.min(value), high.max(value)))
}

#[test]
fn the_coast_has_land_on_the_left_and_a_flat_pad_under_the_rocket() {
    for seed in 0..50 {
        let flight = new_flight("world.width=1000 terrain.land_share=0.3 terrain.water_level=60", seed);
        let (ground, rocket) = (flight.world().ground(), flight.rocket());
        let (land, sea) = ground.split_at(300);
        assert!(land.iter().all(|&y| y >= 60.0) && sea.iter().all(|&y| y < 60.0) && sea.len() == 700);
        for &pad in &ground[rocket.x as usize - 10..rocket.x as usize + 10] {
            assert_near(pad, rocket.y - flight.config().rocket.height / 2.0, 1e-9);
        }
    }
}

#[test]
fn the_seed_shapes_the_land_the_boat_the_waves_and_the_gusts() {
    let sample = |seed| {
        let flight = new_flight("wind.gusts=5", seed);
        let world = flight.world();
        [world.ground()[10], world.boat(0.0).x, world.water(700.0, 3.0), world.wind(3.0)]
    };
    assert_eq!(sample(1), sample(1));
    assert!(sample(1).iter().zip(sample(2)).all(|(&one, two)| one != two));
}

#[test]
fn the_boat_sails_to_and_fro_smoothly_at_the_speeds_it_reports() {
    let flight = new_flight("boat.speed=12 sea.wave_height=4", 3);
    let boat = |time| flight.world().boat(time);
    for time in ticks() {
        let (now, next) = (boat(time), boat(time + TICK_S));
        assert_near((next.x - now.x) / TICK_S, (now.vx + next.vx) / 2.0, 0.01);
        assert_near((next.y - now.y) / TICK_S, (now.vy + next.vy) / 2.0, 0.01);
        assert_near(next.vx, now.vx, 5.0 * TICK_S);
        assert_near(next.tilt(), now.tilt(), 10.0 * TICK_S);
    }
    assert_eq!(extremes(ticks().map(|time| boat(time).vx)), (-12.0, 12.0));
}

#[test]
fn a_given_boat_starts_at_its_place_on_its_heading_even_near_an_edge() {
    for (x, speed) in [(200.0, 5.0), (200.0, -5.0), (360.0, 5.0), (40.0, -5.0), (360.0, -5.0)] {
        let boat = Case::sea().boat(x, 60.0).set(&format!("boat.speed={speed}")).flight().boat();
        assert_near(boat.x, x, 1e-9);
        assert_near(boat.vx, speed, 1e-9);
    }
}

#[test]
fn a_moored_boat_on_a_flat_sea_is_still() {
    let flight = Case::sea().flight();
    let boat = flight.world().boat(123.4);
    assert_eq!([boat.x, boat.y, boat.vx, boat.vy, boat.tilt()], [320.0, 54.0, 0.0, 0.0, 0.0]);
}

#[test]
fn the_boat_floats_on_the_water_under_its_whole_length() {
    let flight = Case::sea().set("sea.wave_height=6").flight();
    for time in [0.0, 1.7, 4.2, 60.0] {
        let boat = flight.world().boat(time);
        let hull = (0..600).map(|step| 290.05 + f64::from(step) / 10.0);
        let freeboard = |x: f64| boat.deck_y(x) - flight.world().water(x, time);
        assert_near(hull.clone().map(freeboard).sum::<f64>() / 600.0, 4.0, 1e-3);
        assert_near(hull.map(|x| freeboard(x) * (x - 320.0)).sum::<f64>() / 600.0, 0.0, 1e-3);
    }
}

#[test]
fn waves_have_their_height_and_period() {
    let flight = new_flight("sea.wave_height=4 sea.wave_period=10 terrain.water_level=60", 1);
    let water = |time| flight.world().water(700.0, time) - 60.0;
    let (trough, crest) = extremes(ticks().map(water));
    assert!((3.6..=4.0).contains(&(crest - trough)));
    let waves = ticks().filter(|&time| water(time) < 0.0 && water(time + TICK_S) >= 0.0).count();
    assert!((29..=31).contains(&waves), "{waves} waves in 300 s");
}

#[test]
fn gusts_are_smooth_and_stay_within_their_strength() {
    let flight = new_flight("wind.speed=10 wind.gusts=4", 1);
    let wind = |time| flight.world().wind(time);
    let (lull, gust) = extremes(ticks().map(wind));
    assert!((6.0..8.0).contains(&lull) && (12.0..=14.0).contains(&gust));
    ticks().for_each(|time| assert_near(wind(time + TICK_S), wind(time), 8.0 * TICK_S));
}

#[test]
fn any_start_key_leaves_the_boost_out() {
    for key in ["x=700", "y=400", "vx=0", "vy=0", "tilt=0"] {
        let flight = new_flight(&format!("start.{key}"), 1);
        assert_eq!((flight.phase(), flight.rocket().vx, flight.rocket().vy), (Phase::Landing, 0.0, 0.0));
        assert!(flight.approach().height > 100.0);
    }
}
