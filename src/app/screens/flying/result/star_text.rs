//! What the result says under each star: what earned it, or what would.

use crate::app::screens::hud::deck_title;
use crate::app::ui::{capitalised, counted, thousands, time_gap};
use crate::flight::Flight;
use crate::modes::mission::{Condition, Goal, Goals};

/// The most conditions that fit under one star.
const MAX_NAMED: usize = 2;

pub(super) struct StarText {
    /// Whether the flight did what this star asks.
    pub earned: bool,
    pub words: String,
}

pub(super) fn stars(flight: &Flight, goals: &Goals) -> [StarText; 3] {
    let earned = goals.stars(flight);
    [
        StarText { earned: earned.landed, words: "Down safely".into() },
        StarText { earned: earned.second, words: words(goals.second, flight) },
        StarText { earned: earned.third, words: words(goals.third, flight) },
    ]
}

fn words(goal: Goal, flight: &Flight) -> String {
    let unmet: Vec<_> = goal.conditions(flight).filter(|condition| !condition.is_met(flight)).collect();
    let phrases: Vec<_> = match unmet[..] {
        [] => goal.conditions(flight).map(|condition| praise(condition, flight)).collect(),
        [only] => vec![advice(only, flight)],
        _ => unmet.into_iter().map(|condition| short_advice(condition, flight)).collect(),
    };
    capitalised(&phrases[..phrases.len().min(MAX_NAMED)].join(", "))
}

fn praise(condition: Condition, flight: &Flight) -> String {
    match condition {
        Condition::MaxDescent(_) => "soft touch".into(),
        Condition::MaxDrift(_) => "no sliding".into(),
        Condition::MaxOffset(_) => "well centred".into(),
        Condition::MaxTime(most) => format!("inside {} s", limit(most)),
        Condition::MinFuelLeft(_) => "fuel to spare".into(),
        Condition::MaxBumps(0) => "not a scratch".into(),
        Condition::MaxBumps(_) => "few bumps".into(),
        Condition::MinGates(_) => counted(flight.action().gate_count as usize, "ring"),
        Condition::WithinPar(_) => "easy on the fuel".into(),
        Condition::Deck(deck) => format!("on {}", deck_title(flight.world(), deck)),
    }
}

/// Detailed advice, for when this is the only condition that was missed.
fn advice(condition: Condition, flight: &Flight) -> String {
    let save = |kg: f64| format!("use {} kg less fuel", thousands(kg.ceil()));
    match condition {
        Condition::MaxDescent(most) => format!("land at {} m/s or less", limit(most)),
        Condition::MaxDrift(most) => format!("drift at {} m/s or less", limit(most)),
        Condition::MaxOffset(most) => format!("land within {} m of the middle", limit(most)),
        Condition::MaxTime(most) => format!("be {} quicker", time_gap(flight.time() - most)),
        Condition::MinFuelLeft(least) => save(least - flight.fuel_at_touchdown()),
        Condition::WithinPar(Some(par)) => save(flight.fuel_used() - par),
        Condition::MinGates(least) => format!("fly through {}", counted(least as usize, "ring")),
        Condition::MaxBumps(most @ 1..) => format!("keep to {}", counted(most as usize, "bump")),
        Condition::WithinPar(None) | Condition::Deck(_) | Condition::MaxBumps(0) => {
            short_advice(condition, flight)
        }
    }
}

/// Short advice, for when this is one of several conditions that were missed.
fn short_advice(condition: Condition, flight: &Flight) -> String {
    match condition {
        Condition::MaxDescent(_) => "land softer".into(),
        Condition::MaxDrift(_) => "drift less".into(),
        Condition::MaxOffset(_) => "aim for the middle".into(),
        Condition::MaxBumps(0) => "hit nothing".into(),
        Condition::MaxBumps(_) => "bump less".into(),
        Condition::MinGates(_) => "find more rings".into(),
        Condition::MaxTime(_) => "be quicker".into(),
        Condition::MinFuelLeft(_) | Condition::WithinPar(_) => "use less fuel".into(),
        Condition::Deck(deck) => format!("land on {}", deck_title(flight.world(), deck)),
    }
}

/// Rounds a limit down to a tenth, so that meeting the number shown always meets the real limit.
fn limit(most: f64) -> f64 {
    (most * 10.0 + 1e-9).floor() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::flight::Controls;

    /// The words for the second and third stars, after a glide onto a still deck.
    fn said(pairs: &str, par_fuel: Option<f64>) -> [String; 2] {
        let calm = "world.gravity=0 rocket.drag=0 sea.wave_height=0 boat.speed=0 boat.x=800 start.y=95";
        let config = Config::default().with(calm.split(' ').chain(pairs.split(' '))).unwrap();
        let mut flight = Flight::new(&config, 1);
        crate::pilot::fly(&mut flight, &mut |_: &Flight| Controls::NONE);
        let [_, second, third] = stars(&flight, &Goals::new(&config, par_fuel));
        [second.words, third.words]
    }

    #[test]
    fn the_usual_stars_say_what_earned_them_or_what_would() {
        assert_eq!(
            said("start.x=800 start.vy=-2", Some(1500.0)),
            ["Soft touch, well centred", "Easy on the fuel"]
        );
        assert_eq!(said("start.x=830 start.vy=-7", None)[0], "Land softer, aim for the middle");
        assert_eq!(said("start.x=800 start.vy=-7", None)[0], "Land at 5 m/s or less");
        assert_eq!(said("start.x=830 start.vy=-2", None)[0], "Land within 16.5 m of the middle");
    }

    #[test]
    fn a_mission_s_own_stars_have_their_own_words() {
        let own = "mission.second_star={max_drift=1,min_fuel_left=10} mission.third_star={max_time=0.55}";
        assert_eq!(
            said(&format!("start.x=800 start.vy=-7 {own}"), None),
            ["No sliding, fuel to spare", "Be 0.45 s quicker"]
        );
    }
}
