//! Says what the rocket got at a stop.

use crate::app::screens::hud::deck_title;
use crate::app::ui::thousands;
use crate::flight::Flight;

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
