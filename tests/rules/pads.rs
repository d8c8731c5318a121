//! Pads, and worlds with no boat.

use hoverslam::collision::is_simulation_over;
use hoverslam::flight::{Controls, DeckId, Fault, Outcome, Phase};

use crate::common::case::{Case, assert_near, hold};
use crate::support::new_flight;

/// A sea with one pad, which spans x = 120 to 180 m and has its top at 200 m.
fn ledge() -> Case {
    Case::sea().pad("ledge", 150.0, 200.0, 60.0)
}

#[test]
fn a_pad_is_judged_and_scored_as_the_boat_is() {
    for (offset, vx, vy) in [(0.0, 0.0, -4.0), (9.0, 3.0, -9.0), (0.0, 7.0, -11.0), (22.0, 0.0, -4.0)] {
        let on_pad = ledge().rocket(150.0 + offset, 225.0).moving(vx, vy).verdict();
        let on_boat = ledge().rocket(320.0 + offset, 79.0).moving(vx, vy).verdict();
        let [on_pad, on_boat] = [on_pad, on_boat].map(|end| (end.outcome, end.faults, end.score));
        assert_eq!(on_pad, on_boat);
    }
}

#[test]
fn a_bonus_multiplies_the_score() {
    let score = |bonus| ledge().with(bonus).rocket(150.0, 225.0).moving(0.0, -4.0).verdict().score;
    assert_eq!([score("bonus=1"), score("bonus=1.5"), score("bonus=10")], [1850, 2775, 18_500]);
}

#[test]
fn a_pad_is_a_metre_thick_and_touching_counts() {
    let over = |y| ledge().rocket(150.0, y).is_over();
    assert_eq!([over(224.001), over(224.0), over(175.0), over(174.999)], [false, true, true, false]);
}

#[test]
fn a_pad_covers_the_columns_whose_middles_it_spans() {
    let over = |left: f64| Case::sea().pad("a", left + 10.0, 200.0, 20.0).rocket(91.2, 223.5).is_over();
    assert_eq!([over(100.5), over(100.6)], [true, false]);
}

#[test]
fn coming_from_the_side_or_from_below_is_off_the_edge() {
    assert_eq!(ledge().rocket(100.0, 200.0).moving(2.0, 0.0).faults(), [Fault::OffEdge]);
    assert_eq!(ledge().rocket(150.0, 170.0).moving(0.0, 2.0).faults(), [Fault::OffEdge]);
    assert_eq!(ledge().rocket(150.0, 170.0).moving(0.0, 2.0).outcome(), Outcome::CrashedOnDeck);
}

#[test]
fn a_pad_s_legs_are_only_drawn() {
    assert_eq!(ledge().rocket(50.0, 120.0).moving(30.0, 0.0).outcome(), Outcome::OutOfBounds);
}

#[test]
fn touching_a_pad_counts_before_touching_the_ground_that_it_lies_on() {
    let flush = ledge().ground(100..200, 200.0).moving(0.0, -4.0);
    assert_eq!(flush.clone().rocket(150.0, 230.0).outcome(), Outcome::Landed);
    assert_eq!(flush.rocket(175.0, 230.0).faults(), [Fault::OffEdge]);
}

#[test]
fn left_out_a_pad_is_numbered_and_lies_on_the_ground_or_stands_over_the_water() {
    let pads = "pads=[{x=50,width=20},{x=150,width=20},{x=200,width=20}]";
    let flight =
        Case::sea().ground(45..46, 97.0).ground(60..61, 150.0).ground(195..196, 52.0).set(pads).flight();
    let pads: Vec<_> = flight.world().pads().iter().map(|pad| (&*pad.name, pad.y, pad.bonus)).collect();
    assert_eq!(pads, [("pad-1", 97.0, 1.0), ("pad-2", 60.0, 1.0), ("pad-3", 52.0, 1.0)]);
}

#[test]
fn generated_land_is_levelled_under_a_pad_and_no_shore_moves() {
    let styles = ["coast", "craters", "mesas", "ridges"];
    for (style, seed) in styles.into_iter().flat_map(|style| (0..20).map(move |seed| (style, seed))) {
        let pads = "pads=[{x=200,width=41},{x=245,width=30},{x=420,width=20,y=65},{x=760,width=40}]";
        let flight = new_flight(&format!("terrain.style={style} terrain.land_share=0.6 {pads}"), seed);
        let ground = flight.world().ground();
        assert!(ground[..768].iter().all(|&y| y >= 60.0) && ground[768..].iter().all(|&y| y < 60.0));
        for pad in flight.world().pads() {
            let under =
                &ground[(pad.x - pad.width / 2.0) as usize..((pad.x + pad.width / 2.0) as usize).min(768)];
            assert!(under.iter().all(|&y| y == under[0] && y <= pad.y), "{style} {seed} {}", pad.name);
        }
        assert_eq!(flight.world().pads()[0].y, ground[200]);
    }
}

#[test]
fn each_style_is_its_own_land_and_coast_is_the_usual_one() {
    let ground = |style: &str, seed| new_flight(style, seed).world().ground().to_vec();
    assert_eq!(ground("terrain.style=coast", 1), ground("", 1));
    for style in ["terrain.style=craters", "terrain.style=mesas", "terrain.style=ridges"] {
        assert!(ground(style, 1) != ground("", 1) && ground(style, 1) != ground(style, 2), "{style}");
    }
}

#[test]
fn the_boost_keeps_clear_of_pads() {
    for pads in [
        "{x=110,width=60}",
        "{x=110,width=200,y=300}",
        "{x=300,width=200,y=560}",
        "{x=40,width=80},{x=430,width=90,y=500}",
    ] {
        for seed in 0..10 {
            let mut flight = new_flight(&format!("pads=[{pads}]"), seed);
            assert_eq!(flight.phase(), Phase::Boost);
            while flight.phase() == Phase::Boost {
                flight.step(Controls::NONE);
                assert_eq!(flight.scene().solid_touches().next(), None, "{pads} {seed}");
            }
            assert!(!is_simulation_over(&flight.scene()));
        }
    }
}

#[test]
fn the_boat_treats_pads_and_low_rocks_as_shore() {
    let leftmost = |case: Case| {
        let flight = case.set("boat.speed=-8").flight();
        (0..400).map(|time| flight.world().boat(f64::from(time)).x - 30.0).fold(f64::INFINITY, f64::min)
    };
    assert!(leftmost(ledge()) >= 180.0);
    assert!(leftmost(Case::sea().roof(120.0..180.0, 54.0)) >= 180.0);
    assert!(leftmost(Case::sea().roof(120.0..180.0, 54.1)) < 40.0);
}

#[test]
fn a_world_with_no_boat_needs_no_water_and_its_target_stands_in_for_the_boat() {
    let dry = "boat.present=false terrain.land_share=1 pads=[{x=300,width=60},{x=700,width=60}]";
    let flight = new_flight(dry, 1);
    assert_eq!((flight.phase(), flight.target()), (Phase::Landing, DeckId::Pad(1)));
    assert_eq!(flight.boat(), flight.world().deck(DeckId::Pad(1), 0.0));
    let where_the_boat_was = ledge().set("boat.present=false").rocket(320.0, 100.0).moving(0.0, -4.0);
    assert_eq!(where_the_boat_was.outcome(), Outcome::HitWater);
}

#[test]
fn with_no_route_the_first_safe_touch_is_a_landing_and_takes_nothing_on() {
    let case = ledge().with("fuel=500 cargo=900").rocket(150.0, 230.0).moving(0.0, -4.0);
    let mut flight = case.after(0.1, Controls::new(0.1, 0.0));
    let fuel = flight.rocket().fuel;
    assert!(flight.stops().is_empty());
    hold(&mut flight, 5.0, Controls::NONE);
    assert_eq!(flight.verdict().unwrap().outcome, Outcome::Landed);
    assert_eq!(flight.stop_names(), ["ledge"]);
    assert_eq!((flight.rocket().fuel, flight.rocket().cargo), (fuel, 0.0));
}

#[test]
fn the_target_is_the_deck_nearest_to_where_the_rocket_is_heading() {
    let two = Case::sea().pad("a", 50.0, 60.0, 40.0).pad("b", 180.0, 60.0, 40.0).set("world.gravity=9.81");
    let target = |vx| two.clone().rocket(60.0, 300.0).moving(vx, 0.0).flight().target();
    assert_eq!([target(0.0), target(18.0), target(40.0)], [DeckId::Pad(0), DeckId::Pad(1), DeckId::Boat]);
    assert_eq!(two.clone().standing_on("a").flight().target(), DeckId::Pad(1));
    assert_eq!(two.route(&["boat", "a"]).rocket(50.0, 300.0).flight().target(), DeckId::Boat);
}

#[test]
fn the_target_does_not_flicker_but_does_follow() {
    let two =
        Case::sea().pad("a", 50.0, 60.0, 40.0).pad("b", 180.0, 60.0, 40.0).set("rocket.side_thrust=30000");
    let mut flight = two.rocket(115.0, 300.0).flight();
    let first = flight.target();
    for _ in 0..20 {
        for steer in [1.0, -1.0, -1.0, 1.0] {
            hold(&mut flight, 0.3, Controls::new(0.0, steer));
            assert_eq!(flight.target(), first);
        }
    }
    hold(&mut flight, 5.0, Controls::new(0.0, if first == DeckId::Pad(0) { 1.0 } else { -1.0 }));
    assert_ne!(flight.target(), first);
}

#[test]
fn the_miss_is_from_the_feet_to_the_middle_of_the_target() {
    assert_near(ledge().route(&["ledge"]).rocket(120.0, 264.0).flight().miss(), 50.0, 1e-9);
}
