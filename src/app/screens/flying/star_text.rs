//! What the result says beside each star: what earned it, or what would.

use crate::app::widgets::{speed, thousands};
use crate::flight::Flight;
use crate::mission::Goals;

pub(super) struct Star {
    /// Whether the flight did what this star asks.
    pub earned: bool,
    pub words: String,
}

pub(super) fn stars(flight: &Flight, goals: &Goals) -> [Star; 3] {
    let (earned, approach) = (goals.stars(flight), flight.approach());
    let used = flight.config().rocket.fuel - flight.rocket().fuel;
    let precise = match (earned.precise, approach.descent > goals.descent) {
        (true, _) => "Soft, and in the middle".into(),
        (_, true) if approach.offset.abs() > goals.offset => {
            format!(
                "Next: under {} m/s, within {} m of the middle",
                speed(goals.descent),
                speed(goals.offset)
            )
        }
        (_, true) => format!("Next: touch down at {} m/s or less", speed(goals.descent)),
        (_, false) => format!("Next: touch down within {} m of the middle", speed(goals.offset)),
    };
    let thrifty = match goals.par_fuel {
        Some(par) if earned.thrifty => {
            format!("{} kg of fuel, within the par of {}", thousands(used), thousands(par))
        }
        Some(par) => format!(
            "Next: save {} kg. You used {}, and par is {}",
            thousands((used - par).ceil()),
            thousands(used),
            thousands(par)
        ),
        None => format!("{} kg of fuel, where the autopilot fails", thousands(used)),
    };
    [
        Star { earned: earned.landed, words: "Landed".into() },
        Star { earned: earned.precise, words: precise },
        Star { earned: earned.thrifty, words: thrifty },
    ]
}
