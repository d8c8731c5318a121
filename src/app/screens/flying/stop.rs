//! The stops of a route: what the rocket got at each one, and which one the player can restart from.

use crate::app::screens::hud::deck_title;
use crate::app::ui::thousands;
use crate::flight::{Flight, Outcome};

/// The number, counted from 1, of the last stop that the rocket could lift off from. A landed flight has none.
pub(super) fn last_to_leave(flight: &Flight) -> Option<usize> {
    let made = match flight.verdict().map(|verdict| verdict.outcome) {
        Some(Outcome::Landed) => 0,
        Some(Outcome::Stranded) if flight.ended_on() == flight.stops().last().copied() => {
            flight.stops().len().saturating_sub(1)
        }
        _ => flight.stops().len(),
    };
    (made > 0).then_some(made)
}

/// Describes the cargo and the fuel that the rocket got at its last stop.
pub(super) fn news(flight: &Flight) -> Option<String> {
    let touchdown = flight.last_touchdown()?;
    let cargo = match touchdown.cargo {
        0.0 => None,
        loaded @ 0.0.. => Some(format!("{} kg loaded", thousands(loaded))),
        unloaded => Some(format!("{} kg delivered", thousands(-unloaded))),
    };
    let gains: Vec<_> =
        cargo.into_iter().chain((touchdown.fuel >= 1.0).then(|| "refuelled".into())).collect();
    let name = deck_title(flight.world(), touchdown.deck);
    match (gains.is_empty(), touchdown.stop) {
        (true, None) => None,
        (true, Some(_)) => Some(format!("{name}: done")),
        (false, _) => Some(format!("{name}: {}", gains.join(", "))),
    }
}
