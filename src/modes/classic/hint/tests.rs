use super::*;
use crate::random::{Random, Stream};

/// Finds the least fuel that lands the craft, by trying every sequence of burns.
fn least_fuel(craft: SpaceCraft) -> Option<f64> {
    let choices: &[f64] = if craft.fuel > 0.0 { &[0.0, BURN_KG] } else { &[0.0] };
    let cost = |&kg: &f64| {
        let mut next = craft;
        let rest = match next.turn(kg) {
            Status::InFlight => least_fuel(next)?,
            Status::Landed => 0.0,
            Status::Crashed => return None,
        };
        Some(craft.fuel - next.fuel + rest)
    };
    choices.iter().filter_map(cost).min_by(f64::total_cmp)
}

/// Returns the fuel that a landing uses when the player follows the hint at every turn.
fn follow_hints(start: SpaceCraft) -> Option<f64> {
    let mut craft = start;
    loop {
        let LandingHint::Possible(plan) = hint(&craft) else { return None };
        if craft.turn(plan.next_burn) == Status::Landed {
            return Some(start.fuel - craft.fuel);
        }
    }
}

#[test]
fn the_hint_agrees_with_flying_every_sequence_of_answers() {
    let mut random = Random::new(1, Stream::Land);
    let mut whole = |low, high| random.between(low, high).floor();
    let mut landings = 0;
    for case in 0..1500 {
        let (altitude, velocity, fuel) = (whole(0.0, 200.0), whole(-40.0, 15.0), whole(0.0, 55.0));
        let mass = whole(4.0, 25.0) * 100.0;
        // A light craft gets more gravity, or its flights would be too long to try them all.
        let gravity = whole(5000.0 / mass, 7000.0 / mass + 8.0) + whole(0.0, 4.0) / 4.0;
        let craft = SpaceCraft { altitude, velocity, mass, fuel, gravity, counts_fuel_mass: case % 2 == 0 };
        match (least_fuel(craft), hint(&craft)) {
            (None, LandingHint::Impossible) => {}
            (Some(fuel), LandingHint::Possible(plan)) if plan.fuel == fuel => {
                assert_eq!(follow_hints(craft), Some(fuel), "{craft:?}");
                landings += 1;
            }
            differing => panic!("{craft:?}: {differing:?}"),
        }
    }
    assert!((300..1200).contains(&landings), "{landings}");
}

#[test]
fn the_hints_land_long_games() {
    let usual = SpaceCraft::default();
    let high = SpaceCraft { altitude: 100_000.0, fuel: 5000.0, ..usual };
    let light = SpaceCraft { altitude: 2530.0, fuel: 1840.0, mass: 353.0, gravity: 6.64, ..usual };
    let weightless = SpaceCraft { gravity: 0.0, velocity: -45.0, ..usual };
    let moon = SpaceCraft { gravity: 1.62, ..usual };
    for craft in [usual, usual.counting_fuel_mass(true), moon, high, light, weightless] {
        let LandingHint::Possible(plan) = hint(&craft) else { panic!("{craft:?}") };
        assert_eq!(follow_hints(craft), Some(plan.fuel), "{craft:?}");
    }
}

#[test]
fn the_hint_tells_a_proof_from_a_search_cut_short() {
    let usual = SpaceCraft::default();
    assert_eq!(hint(&SpaceCraft { mass: 1e9, fuel: 1e9, ..usual }), LandingHint::Impossible);
    assert_eq!(hint(&SpaceCraft { gravity: 0.0, velocity: -15.0, ..usual }), LandingHint::Impossible);
    assert_eq!(hint(&SpaceCraft { altitude: 1e9, fuel: 1e9, ..usual }), LandingHint::Unknown);
}
