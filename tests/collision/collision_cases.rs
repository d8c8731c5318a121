//! Plain collision cases. Add yours here or to `collision.csv`, and run
//! `cargo test --no-default-features --test collision`.

use hoverslam::collision::is_simulation_over;
use hoverslam::flight::{Controls, Fault, Outcome, TICK_S};

use crate::case::{Case, assert_near};

/// Each row of `collision.csv` puts the rocket at rest somewhere, and says how `is_simulation_over` must judge it.
#[test]
fn every_row_of_the_table() {
    let rows =
        include_str!("collision.csv").lines().zip(1..).skip(1).filter(|(row, _)| !row.trim().is_empty());
    assert!(rows.clone().count() >= 28);
    let wrong: Vec<_> = rows
        .filter_map(|(row, line)| {
            Some(format!("tests/collision/collision.csv:{line}: {}\n    {row}", check_row(row).err()?))
        })
        .collect();
    assert!(
        wrong.is_empty(),
        "\n{}\nIf you have changed the rules on purpose, change these rows.",
        wrong.join("\n")
    );
}

/// Says what is wrong with a row, or with the rules' answer to it.
fn check_row(row: &str) -> Result<(), String> {
    let fields: Vec<_> = row.split(',').map(str::trim).collect();
    let [_name, phase, x, y, tilt, over, outcome, faults] = fields[..] else {
        return Err("a row needs eight fields: case,phase,x,y,tilt,over,outcome,faults".into());
    };
    let number = |text: &str| text.parse::<f64>().map_err(|_| format!("`{text}` is not a number"));
    let mut case = Case::sea().ground(0..100, 100.0).ground(200..201, 90.0).rocket(number(x)?, number(y)?);
    if number(tilt)? != 0.0 {
        case = case.tilted(number(tilt)?);
    }
    match phase.to_lowercase().as_str() {
        "boost" => case = case.boosting(),
        "landing" => {}
        _ => return Err(format!("the phase is `{phase}`, and must be `boost` or `landing`")),
    }

    let mut answer = format!("{},,", case.is_over());
    if case.is_over() {
        assert_eq!(case.verdict().time, TICK_S, "a start that touches ends on the first tick: {row}");
        let verdict = serde_json::to_value(case.verdict()).unwrap();
        let faults: Vec<String> = serde_json::from_value(verdict["faults"].clone()).unwrap();
        answer = format!("true,{},{}", verdict["outcome"].as_str().unwrap(), faults.join(" "));
    }
    let is_right = answer.eq_ignore_ascii_case(&format!("{over},{outcome},{faults}"));
    if is_right { Ok(()) } else { Err(format!("by the rules, this row should end in `{answer}`")) }
}

/// Flights skip `is_simulation_over` wherever `is_plainly_clear` says that nothing can happen. This catches a new rule
/// that has a step in the first but none in the second.
#[test]
fn no_flight_goes_on_through_a_place_where_it_should_end() {
    for (vx, vy) in [(0.0, 1000.0), (40.0, 400.0), (-40.0, 400.0), (30.0, 0.0), (-30.0, 0.0), (0.0, -30.0)] {
        let mut flight = Case::sea().moving(vx, vy).flight();
        while flight.time() < 60.0 && flight.verdict().is_none() {
            assert!(
                !is_simulation_over(&flight.scene()),
                "a flight went on at {:.0}, {:.0}. Does each rule have a step in `is_plainly_clear` too?",
                flight.rocket().x,
                flight.rocket().y
            );
            flight.step(Controls::NONE);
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
