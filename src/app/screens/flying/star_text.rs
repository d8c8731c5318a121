//! What the result says beside each star: what earned it, or what would.

use crate::app::widgets::{speed, thousands};
use crate::flight::Flight;
use crate::mission::{Condition, Goal, Goals};

pub(super) struct Star {
    /// Whether the flight did what this star asks.
    pub earned: bool,
    pub words: String,
}

pub(super) fn stars(flight: &Flight, goals: &Goals) -> [Star; 3] {
    let earned = goals.stars(flight);
    [
        Star { earned: earned.landed, words: "Landed".into() },
        Star { earned: earned.second, words: words(goals.second, flight) },
        Star { earned: earned.third, words: words(goals.third, flight) },
    ]
}

fn words(goal: Goal, flight: &Flight) -> String {
    let unmet: Vec<_> = goal.conditions(flight).filter(|condition| !condition.is_met(flight)).collect();
    match unmet[..] {
        [] => sentence(goal.conditions(flight).map(|condition| praise(condition, flight)).collect()),
        [only] => format!("Next: {}", advice(only, flight)),
        _ => format!("Next: {}", unmet.into_iter().map(short_advice).collect::<Vec<_>>().join(", ")),
    }
}

/// `A, b, and c`.
fn sentence(mut phrases: Vec<String>) -> String {
    if let [_, .., last] = &mut phrases[..] {
        last.insert_str(0, "and ");
    }
    let mut sentence = phrases.join(", ");
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

fn praise(condition: Condition, flight: &Flight) -> String {
    let used = thousands(flight.fuel_used());
    match condition {
        Condition::MaxDescent(_) => "soft".into(),
        Condition::MaxDrift(_) => "steady".into(),
        Condition::MaxOffset(_) => "in the middle".into(),
        Condition::MaxTime(_) => format!("down in {} s", speed(flight.time())),
        Condition::MinFuelLeft(_) => format!("{} kg of fuel left", thousands(flight.rocket().fuel)),
        Condition::WithinPar(Some(par)) => format!("{used} kg of fuel, within the par of {}", thousands(par)),
        Condition::WithinPar(None) => format!("{used} kg of fuel, where the autopilot fails"),
        Condition::Deck(deck) => format!("on {}", flight.world().deck_name(deck)),
    }
}

/// For the only condition that was missed.
fn advice(condition: Condition, flight: &Flight) -> String {
    match condition {
        Condition::MaxDescent(most) => format!("touch down at {} m/s or less", speed(most)),
        Condition::MaxDrift(most) => format!("drift at {} m/s or less", speed(most)),
        Condition::MaxOffset(_) | Condition::MaxTime(_) => format!("touch down {}", short_advice(condition)),
        Condition::MinFuelLeft(least) => format!("land with {} kg of fuel left", thousands(least.ceil())),
        Condition::WithinPar(None) => short_advice(condition),
        Condition::Deck(deck) => format!("land on {}", flight.world().deck_name(deck)),
        Condition::WithinPar(Some(par)) => {
            let used = flight.fuel_used();
            let [excess, used, par] = [(used - par).ceil(), used, par].map(thousands);
            format!("save {excess} kg. You used {used}, and par is {par}")
        }
    }
}

/// For one of several that were missed.
fn short_advice(condition: Condition) -> String {
    match condition {
        Condition::MaxDescent(most) => format!("under {} m/s", speed(most)),
        Condition::MaxDrift(most) => format!("drift under {} m/s", speed(most)),
        Condition::MaxOffset(most) => format!("within {} m of the middle", speed(most)),
        Condition::MaxTime(most) => format!("within {} s", speed(most)),
        Condition::MinFuelLeft(least) => format!("{} kg left", thousands(least.ceil())),
        Condition::WithinPar(_) => "within par".into(),
        Condition::Deck(_) => "on the other deck".into(),
    }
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
            ["Soft, and in the middle", "0 kg of fuel, within the par of 1,500"]
        );
        assert_eq!(
            said("start.x=830 start.vy=-7", None),
            ["Next: under 5.0 m/s, within 16.5 m of the middle", "0 kg of fuel, where the autopilot fails"]
        );
        assert_eq!(said("start.x=800 start.vy=-7", None)[0], "Next: touch down at 5.0 m/s or less");
        assert_eq!(said("start.x=830 start.vy=-2", None)[0], "Next: touch down within 16.5 m of the middle");
    }

    #[test]
    fn a_mission_s_own_stars_have_their_own_words() {
        let own = "mission.second_star={max_drift=1,min_fuel_left=10} mission.third_star={max_time=0.5}";
        assert_eq!(
            said(&format!("start.x=800 start.vy=-7 {own}"), None),
            ["Steady, and 8,000 kg of fuel left", "Next: touch down within 0.5 s"]
        );
    }
}
