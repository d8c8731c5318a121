//! The hint for the game in which the player chooses how much to burn.
//!
//! Gravity adds the same speed in every turn, so the quickest landing is the cheapest: fall for as long as possible,
//! then brake all at once. The plan is checked on a real [`SpaceCraft`] before it is given.

use super::{BurnPlan, LandingHint};
use crate::modes::classic::{LONGEST_COAST_TURNS, NEWTONS_PER_KG, SAFE_SPEED, SpaceCraft, Status};

pub(crate) fn measured_hint(start: &SpaceCraft) -> LandingHint {
    let mut craft = *start;
    let mut first_burn = None;
    for turns in 1..=LONGEST_COAST_TURNS as u32 + 1 {
        let kg = late_burn(&craft);
        let next_burn = *first_burn.get_or_insert(kg);
        match craft.turn(kg) {
            Status::InFlight => {}
            Status::Landed => {
                return LandingHint::Possible(BurnPlan { next_burn, fuel: start.fuel - craft.fuel, turns });
            }
            Status::Crashed => {
                return if lacks_fuel(start) { LandingHint::Impossible } else { LandingHint::Unknown };
            }
        }
    }
    LandingHint::Unknown
}

/// The fuel to burn this turn, in kg. It is 0 until the next move would crash. Then it is enough for a safe touchdown,
/// or else for a stop just above the ground.
fn late_burn(craft: &SpaceCraft) -> f64 {
    let status_after = |kg: f64| { *craft }.turn(kg);
    if status_after(0.0) != Status::Crashed {
        return 0.0;
    }
    // Burns are rounded to a power of ten of a kilogram, so that they can be typed. One step is worth at most 0.01 m/s.
    let kg_per_speed = craft.pushed_mass() / NEWTONS_PER_KG;
    let steps_per_kg = libm::exp10(libm::log10(100.0 / kg_per_speed).ceil().max(0.0));
    let kg_to_sink_at = |speed: f64, extra_steps: f64| {
        let kg = (craft.gravity - craft.velocity - speed) * kg_per_speed;
        (((kg * steps_per_kg).round() + extra_steps) / steps_per_kg).min(craft.fuel)
    };
    let touchdowns = [0.0, 1.0].map(|extra_steps| kg_to_sink_at(SAFE_SPEED, extra_steps));
    touchdowns.into_iter().find(|&kg| status_after(kg) == Status::Landed).unwrap_or_else(|| {
        let stop_height = (craft.altitude - SAFE_SPEED).clamp(0.02, SAFE_SPEED / 2.0);
        kg_to_sink_at(craft.altitude - stop_height, 0.0).max(0.0)
    })
}

/// Whether all the craft's fuel, burnt in the best way, is too little even for the soonest possible landing.
fn lacks_fuel(start: &SpaceCraft) -> bool {
    let ratio = start.fuel / start.mass;
    let most_gain = NEWTONS_PER_KG * if start.counts_fuel_mass { libm::log1p(ratio) } else { ratio };
    // A safe last move starts at most `SAFE_SPEED` metres up, and nothing gets that low sooner than a free fall.
    let mut faller = *start;
    while faller.altitude > SAFE_SPEED {
        faller.turn(0.0);
    }
    faller.apply_gravity();
    faller.velocity + most_gain < -SAFE_SPEED
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Stream};

    #[test]
    fn the_usual_game_takes_50_kg_and_no_less() {
        let with_fuel = |fuel| measured_hint(&SpaceCraft { fuel, ..SpaceCraft::default() });
        // The craft cannot land on turn 10, from 50 m up. Eleven turns of gravity, less the safe 10 m/s, leave 100 m/s.
        assert_eq!(
            with_fuel(50.0),
            LandingHint::Possible(BurnPlan { next_burn: 0.0, fuel: 50.0, turns: 11 })
        );
        assert_eq!(with_fuel(49.0), LandingHint::Impossible);
    }

    #[test]
    fn with_fuel_enough_it_lands_from_anywhere() {
        let mut random = Random::new(2, Stream::Land);
        for case in 0..2000 {
            let mut between = |low, high| random.between(low, high);
            let mass = between(1.0, 5000.0);
            let craft = SpaceCraft::new(between(0.0, 900.0), between(-90.0, 90.0), mass, mass).unwrap();
            let craft = craft.with_gravity(between(0.1, 30.0)).unwrap().counting_fuel_mass(case % 2 == 0);
            assert!(matches!(measured_hint(&craft), LandingHint::Possible(_)), "{craft:?}");
        }
    }
}
