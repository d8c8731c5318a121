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
        Reward::Repair => "A new hull".into(),
        Reward::Upgrade { part, .. } => names(part)[0].into(),
    }
}

/// An upgrade's name on a card, and its name in the list of what the craft has.
fn names(part: Upgrade) -> [&'static str; 2] {
    match part {
        Upgrade::Legs => ["Stronger legs", "legs"],
        Upgrade::Tank => ["Bigger tank", "tank"],
        Upgrade::Engine => ["Stronger engine", "engine"],
        Upgrade::Nozzle => ["Lean engine", "lean"],
        Upgrade::Jets => ["Stronger jets", "jets"],
        Upgrade::Skids => ["Skids", "skids"],
        Upgrade::AirBrakes => ["Air brakes", "brakes"],
        Upgrade::Gyro => ["Gyro", "gyro"],
        Upgrade::Scoop => ["Fuel scoop", "scoop"],
        Upgrade::Bumpers => ["Bumpers", "bumpers"],
    }
}

/// Describes what a reward would do for a craft with the upgrades `before`.
pub(super) fn effect(reward: Reward, before: Upgrades) -> String {
    let after = reward.fitted_to(before);
    let change = |of: fn(Upgrades) -> f64| format!("{:+.0}%", 100.0 * (of(after) / of(before) - 1.0));
    let part = match reward {
        Reward::Fuel(_) => return "as far as the tank holds".into(),
        Reward::Points(_) => return "a bonus for landing here".into(),
        Reward::Repair => return "every dent is gone".into(),
        Reward::Upgrade { part, .. } => part,
    };
    match part {
        Upgrade::Legs => format!("land at {} m/s, not {}", after.max_descent(), before.max_descent()),
        Upgrade::Tank => {
            format!("+{} kg, landings earn {}", after.tank() - before.tank(), change(Upgrades::earnings))
        }
        Upgrade::Engine | Upgrade::Nozzle => {
            format!("thrust {}, thirst {}", change(Upgrades::thrust), change(Upgrades::thirst))
        }
        Upgrade::Jets => format!("steering {}", change(Upgrades::steering)),
        Upgrade::Skids => "slide in fast, at a slant".into(),
        Upgrade::AirBrakes => "let go, and you slow down".into(),
        Upgrade::Gyro => "stay upright, and slide sideways".into(),
        Upgrade::Scoop => "cans are twice as big".into(),
        Upgrade::Bumpers => "dents mend after every leg".into(),
    }
}

/// Lists the craft's upgrades, such as `legs +2   tank +1`.
pub(super) fn upgrades(craft: Upgrades) -> String {
    let name = |part: Upgrade| match part.is_gadget() {
        true => names(part)[1].into(),
        false => format!("{} +{}", names(part)[1], craft.level(part)),
    };
    Upgrade::ALL.into_iter().filter(|&part| craft.has(part)).map(name).collect::<Vec<_>>().join("   ")
}
