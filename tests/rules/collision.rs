//! Collision cases. `cargo test --no-default-features collision` runs these and the other `collision_*.rs` files.

use hoverslam::flight::{Fault, Outcome};

use crate::case::{Case, assert_near};

#[test]
fn every_row_of_the_table() {
    let rows: Vec<_> = include_str!("collision.csv").lines().skip(1).collect();
    assert!(rows.len() >= 28);
    for row in rows {
        let [name, phase, x, y, tilt, over, outcome, faults] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("`{row}` must have eight fields");
        };
        let coast = Case::sea().ground(0..100, 100.0).ground(200..201, 90.0);
        let mut case = coast.rocket(x.parse().unwrap(), y.parse().unwrap());
        if tilt != "0" {
            case = case.tilted(tilt.parse().unwrap());
        }
        if phase == "boost" {
            case = case.boosting();
        }
        assert_eq!(case.is_over().to_string(), over, "{name}");
        if case.is_over() {
            let line = serde_json::to_value(case.verdict()).unwrap();
            assert_eq!(line["outcome"], outcome, "{name}");
            assert_eq!(
                line["faults"],
                serde_json::json!(Vec::from_iter(faults.split_whitespace())),
                "{name}"
            );
            assert_eq!(line["time"], 1.0 / 120.0, "{name}: a start that touches ends on the first tick");
        }
    }
}

#[test]
fn a_foot_clips_a_sea_stack() {
    let stack = Case::sea().ground(200..205, 120.0);
    assert!(!stack.clone().rocket(191.0, 140.0).is_over());
    assert_eq!(stack.rocket(191.5, 140.0).outcome(), Outcome::HitGround);
}

#[test]
fn the_fastest_rocket_cannot_jump_a_one_column_spike() {
    let case = Case::sea().ground(200..201, 90.0).set("rocket.width=1").rocket(20.0, 100.0);
    let verdict = case.moving(1000.0, 0.0).verdict();
    assert_eq!(verdict.outcome, Outcome::HitGround);
    assert_near(verdict.x, 199.5, 1e-4);
}

#[test]
fn the_first_of_two_contacts_in_one_tick_counts() {
    let case = Case::sea().ground(398..399, 90.0).set("rocket.width=1").rocket(396.0, 100.0);
    assert_eq!(case.moving(1000.0, 0.0).outcome(), Outcome::HitGround);
}

#[test]
fn the_fastest_impact_stops_at_the_deck_and_is_not_survived() {
    let verdict = Case::sea().rocket(320.0, 500.0).moving(0.0, -1000.0).verdict();
    assert_eq!((verdict.outcome, verdict.descent), (Outcome::CrashedOnDeck, 1000.0));
    assert_near(verdict.y, 78.0, 1e-4);
}

#[test]
fn a_rocket_can_skim_the_deck_and_leave_by_the_edge() {
    let case = Case::sea().rocket(20.0, 78.01).moving(300.0, 0.0);
    assert_eq!(case.outcome(), Outcome::OutOfBounds);
}

#[test]
fn flying_into_the_hull_is_off_the_edge() {
    let case = Case::sea().rocket(250.0, 76.0).moving(2.0, 0.0);
    assert_eq!(case.faults(), [Fault::OffEdge]);
}

#[test]
fn a_start_down_in_the_boat_has_hit_the_hull() {
    let start_at = |y| Case::sea().rocket(320.0, y);
    assert_eq!(start_at(77.75).outcome(), Outcome::Landed);
    assert_eq!(start_at(77.74).faults(), [Fault::OffEdge]);
    assert_eq!(start_at(0.0).faults(), [Fault::OffEdge]);
    assert_eq!(start_at(0.0).verdict().score, 0);
    assert_eq!(start_at(78.0).tilted(5.0).faults(), [Fault::OffEdge], "the low foot is 0.7 m in");
    assert_eq!(start_at(70.0).moving(0.0, -30.0).faults(), [Fault::TooFast, Fault::OffEdge]);
}

#[test]
fn the_boat_can_run_down_a_hovering_rocket() {
    let case = Case::sea().set("boat.speed=-5").rocket(200.0, 76.0);
    assert_eq!(case.faults(), [Fault::OffEdge]);
}

#[test]
fn a_crest_can_reach_a_hovering_rocket() {
    let case = Case::sea().set("sea.wave_height=10").rocket(100.0, 77.0);
    assert_eq!(case.outcome(), Outcome::HitWater);
}

#[test]
fn the_nose_hits_when_the_rocket_is_upside_down() {
    let spike = Case::sea().ground(155..156, 100.0).tilted(180.0);
    assert!(!spike.clone().rocket(150.0, 120.0).is_over(), "the nose is only 6 m wide");
    assert!(spike.rocket(153.0, 120.0).is_over());
}

#[test]
fn a_leaning_nose_can_be_past_the_edge() {
    let case = Case::sea().rocket(380.0, 300.0);
    assert!(!case.is_over());
    assert_eq!(case.tilted(90.0).outcome(), Outcome::OutOfBounds);
}

#[test]
fn the_boat_counts_before_the_land_and_the_land_before_the_water() {
    let quay = Case::sea().ground(270..290, 54.0);
    assert_eq!(quay.rocket(290.0, 78.0).outcome(), Outcome::CrashedOnDeck);
    let beach = Case::sea().ground(0..100, 50.0);
    assert_eq!(beach.rocket(100.0, 74.0).outcome(), Outcome::HitGround);
}

#[test]
fn a_deck_level_with_the_water_can_be_landed_on() {
    let case = Case::sea().set("boat.deck_height=0").rocket(320.0, 80.0).moving(0.0, -3.0);
    assert_eq!(case.outcome(), Outcome::Landed);
}
