//! What the voyage's screens call things.

use crate::app::widgets::thousands;
use crate::voyage::{Card, Craft, Part, Place, Reward};

pub(super) fn place(place: Place) -> &'static str {
    match place {
        Place::Coast => "Coast",
        Place::Craters => "Craters",
        Place::Canyon => "Canyon",
        Place::Cave => "Cave",
    }
}

pub(super) fn hazards(card: &Card) -> String {
    let names: Vec<_> = card.site.hazards.iter().map(|hazard| hazard.name()).collect();
    if names.is_empty() { "no hazards".into() } else { names.join(", ") }
}

pub(super) fn reward(reward: Reward) -> String {
    match reward {
        Reward::Fuel(kg) => format!("+{} kg fuel", thousands(kg)),
        Reward::Points(points) => format!("+{} points", thousands(points)),
        Reward::Upgrade { part, .. } => match part {
            Part::Legs => "Stronger legs",
            Part::Tank => "Bigger tank",
            Part::Engine => "Stronger engine",
            Part::Nozzle => "Lean engine",
            Part::Jets => "Stronger jets",
        }
        .into(),
    }
}

/// What a reward would do for this craft.
pub(super) fn effect(reward: Reward, before: Craft) -> String {
    let after = reward.fitted_to(before);
    let change = |of: fn(Craft) -> f64| format!("{:+.0}%", 100.0 * (of(after) / of(before) - 1.0));
    let Reward::Upgrade { part, .. } = reward else {
        return if matches!(reward, Reward::Fuel(_)) {
            "as far as the tank holds"
        } else {
            "a bonus for landing here"
        }
        .into();
    };
    match part {
        Part::Legs => format!("land at {} m/s, not {}", after.max_descent(), before.max_descent()),
        Part::Tank => {
            format!("+{} kg, landings earn {}", after.tank() - before.tank(), change(Craft::earnings))
        }
        Part::Engine | Part::Nozzle => {
            format!("thrust {}, thirst {}", change(Craft::thrust), change(Craft::thirst))
        }
        Part::Jets => format!("sideways push {}", change(Craft::side_thrust)),
    }
}

/// The parts that have been changed, such as `legs +2   tank +1`.
pub(super) fn upgrades(craft: Craft) -> String {
    let name = |part| match part {
        Part::Legs => "legs",
        Part::Tank => "tank",
        Part::Engine => "engine",
        Part::Nozzle => "lean",
        Part::Jets => "jets",
    };
    let changed = Part::ALL.into_iter().filter(|&part| craft.level(part) > 0);
    changed.map(|part| format!("{} +{}", name(part), craft.level(part))).collect::<Vec<_>>().join("   ")
}
