//! What the voyage's screens call things.

use crate::app::ui::thousands;
use crate::modes::voyage::{Card, Destination, Reward, Upgrade, Upgrades};

pub(super) fn place(place: Destination) -> &'static str {
    match place {
        Destination::Coast => "Coast",
        Destination::Craters => "Craters",
        Destination::Canyon => "Canyon",
        Destination::Cave => "Cave",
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
            Upgrade::Legs => "Stronger legs",
            Upgrade::Tank => "Bigger tank",
            Upgrade::Engine => "Stronger engine",
            Upgrade::Nozzle => "Lean engine",
            Upgrade::Jets => "Stronger jets",
        }
        .into(),
    }
}

/// Describes what a reward would do for a craft with the upgrades `before`.
pub(super) fn effect(reward: Reward, before: Upgrades) -> String {
    let after = reward.fitted_to(before);
    let change = |of: fn(Upgrades) -> f64| format!("{:+.0}%", 100.0 * (of(after) / of(before) - 1.0));
    let Reward::Upgrade { part, .. } = reward else {
        return if matches!(reward, Reward::Fuel(_)) {
            "as far as the tank holds"
        } else {
            "a bonus for landing here"
        }
        .into();
    };
    match part {
        Upgrade::Legs => format!("land at {} m/s, not {}", after.max_descent(), before.max_descent()),
        Upgrade::Tank => {
            format!("+{} kg, landings earn {}", after.tank() - before.tank(), change(Upgrades::earnings))
        }
        Upgrade::Engine | Upgrade::Nozzle => {
            format!("thrust {}, thirst {}", change(Upgrades::thrust), change(Upgrades::thirst))
        }
        Upgrade::Jets => format!("sideways push {}", change(Upgrades::side_thrust)),
    }
}

/// Lists the craft's upgrades, such as `legs +2   tank +1`.
pub(super) fn upgrades(craft: Upgrades) -> String {
    let name = |part| match part {
        Upgrade::Legs => "legs",
        Upgrade::Tank => "tank",
        Upgrade::Engine => "engine",
        Upgrade::Nozzle => "lean",
        Upgrade::Jets => "jets",
    };
    let changed = Upgrade::ALL.into_iter().filter(|&part| craft.level(part) > 0);
    changed.map(|part| format!("{} +{}", name(part), craft.level(part))).collect::<Vec<_>>().join("   ")
}
