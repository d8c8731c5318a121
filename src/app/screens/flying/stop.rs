//! The stops of a route: what each gave, and the way back to the last.

use crate::app::screens::hud::deck_title;
use crate::app::ui::thousands;
use crate::flight::{Flight, Outcome};

/// How many stops had been made at the last one that the rocket could leave.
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

/// What the deck that the rocket stands on has given it, in words.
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
